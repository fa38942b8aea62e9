package org.liftplan.core.ingest.tables.mapping;

import static org.liftplan.core.ingest.tables.mapping.TableRow.share;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.Cell;

/**
 * A table's columns of whole numbers, among which the nodes and the CPUs must be told from priorities and UIDs.
 *
 * @param hosts the column of the node list, or -1
 * @param users the column of the user, or -1
 */
record CountColumns(List<TableRow> jobs, List<Integer> columns, int hosts, int users) {
    /** Every cluster runs some jobs that are smaller than this, and the UIDs of people begin here. */
    private static final int SMALL = 500;

    /** Fewer rows do not show whether values repeat. */
    private static final int ENOUGH_ROWS = 20;

    private static final Pattern RANGE = Pattern.compile("[\\[,](\\d{1,9})-(\\d{1,9})");

    /** The count that a CPU time is the run time multiplied by. */
    Optional<Integer> multiplying(ToDoubleFunction<TableRow> runTime, ToDoubleFunction<TableRow> cpuTime) {
        return columns.stream()
                .filter(column -> share(
                                jobs.stream()
                                        .filter(row -> count(row, column) > 1 && runTime.applyAsDouble(row) > 0)
                                        .toList(),
                                row -> cpuTime.applyAsDouble(row) == runTime.applyAsDouble(row) * count(row, column))
                        > 0.9)
                .findFirst();
    }

    /** The count that divides a duration more often than chance allows, as the CPUs divide CPUTime. */
    Optional<Integer> dividing(ToDoubleFunction<TableRow> seconds) {
        // Many counts divide a round duration.
        List<TableRow> odd =
                jobs.stream().filter(row -> seconds.applyAsDouble(row) % 15 > 0).toList();
        ToDoubleFunction<Integer> odds = column -> odd.stream()
                .mapToDouble(row -> Math.log10(Math.max(1, count(row, column))))
                .sum();
        return columns.stream()
                .filter(column -> odds.applyAsDouble(column) > 6
                        && share(odd, row -> seconds.applyAsDouble(row) % count(row, column) == 0) > 0.95)
                .max(Comparator.comparingDouble(odds));
    }

    /** Whether a duration could be the CPU time used in a run time: a fair part of what some count held, and no more. */
    boolean isUsedIn(ToDoubleFunction<TableRow> runTime, ToDoubleFunction<TableRow> seconds) {
        return likely().stream().anyMatch(column -> {
            ToDoubleFunction<TableRow> part =
                    row -> seconds.applyAsDouble(row) / (runTime.applyAsDouble(row) * count(row, column));
            return share(jobs, row -> part.applyAsDouble(row) > 1.05) < 0.02
                    && share(jobs, row -> part.applyAsDouble(row) > 0.1) > 0.5;
        });
    }

    /** The least count, if it agrees with the node list or, without one, divides another. */
    Optional<Integer> nodes() {
        return likely().stream()
                .filter(column -> hosts >= 0
                        ? share(jobs, row -> hostsIn(row.cell(hosts)) == count(row, column)) > 0.8
                        : likely().stream()
                                .anyMatch(other -> !other.equals(column)
                                        && share(jobs, row -> count(row, other) % Math.max(1, count(row, column)) == 0)
                                                > 0.8))
                .findFirst();
    }

    /** The greatest of the other counts, unless it has a rival. One that mostly equals it, as ReqCPUS does, is none. */
    Optional<Integer> cpus() {
        Optional<Integer> nodes = nodes();
        List<Integer> others = likely().stream()
                .filter(column -> !nodes.equals(Optional.of(column)))
                .toList();
        List<Integer> varying =
                others.stream().filter(column -> !isOfUser(column)).toList();
        List<Integer> rivals = varying.isEmpty() ? others : varying;
        return rivals.stream()
                .reduce((lesser, greater) -> greater)
                .filter(column -> rivals.stream()
                        .allMatch(other -> share(jobs, row -> count(row, other) == count(row, column)) > 0.5));
    }

    /** Those that are small and that repeat, the least first. */
    private List<Integer> likely() {
        return columns.stream()
                .filter(column -> share(jobs, row -> count(row, column) < SMALL) > 0.2
                        && (jobs.size() < ENOUGH_ROWS || 2 * distinct(column, column) <= jobs.size()))
                .sorted(Comparator.comparingLong(column ->
                        jobs.stream().mapToLong(row -> count(row, column)).sum()))
                .toList();
    }

    /** Whether each user has one value throughout many jobs, as with a UID. */
    private boolean isOfUser(int column) {
        return users >= 0 && jobs.size() >= ENOUGH_ROWS && distinct(users, column) == distinct(users, users);
    }

    private long distinct(int column, int other) {
        return jobs.stream()
                .map(row -> List.of(row.cell(column), row.cell(other)))
                .distinct()
                .count();
    }

    /** {@code n[01-03,07],gpu1} has five. */
    private static long hostsIn(String list) {
        return list.split(",", -1).length
                + RANGE.matcher(list)
                        .results()
                        .mapToLong(range -> Long.parseLong(range.group(2)) - Long.parseLong(range.group(1)))
                        .sum();
    }

    private static int count(TableRow row, int column) {
        return Amounts.count(Cell.of(row.cell(column)));
    }
}
