package org.liftplan.core.ingest.slurm.table;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.slurm.rows.Amounts;
import org.liftplan.core.ingest.slurm.rows.Cell;
import org.liftplan.core.ingest.slurm.rows.Timestamps;
import org.liftplan.core.ingest.slurm.values.Dates;
import org.liftplan.core.ingest.slurm.values.Spelling;

/** A guess at a table's columns from their values, for the user to confirm. Nothing is ever read by it unasked. */
final class Proposal {
    private static final Pattern ID = Pattern.compile("\\d+(_\\d+|_\\[.*|\\+\\d+)?(\\.\\w+)?\\+?");
    private static final Pattern STATE = Pattern.compile(
            "(COMPLETED|FAILED|CANCELLED|TIMEOUT|RUNNING|PENDING|OUT_OF_ME|NODE_FAIL|PREEMPTED|REQUEUED).*");
    private static final Pattern DURATION = Pattern.compile("(\\d+-)?\\d+:\\d\\d(:\\d\\d|\\.\\d+)");
    private static final Pattern SIZE = Pattern.compile("[\\d.]+[KMGT][cn]?|0[cn?]");

    /** The looks of a column that stay the same from one month's export to the next. */
    enum Look {
        TIME,
        DURATION,
        STATE,
        RESOURCES,
        OTHER
    }

    private final List<TableRow> rows;
    private final List<TableRow> jobs;
    private final String[] names;

    private Proposal(List<TableRow> rows, int width) {
        this.rows = rows;
        this.jobs = rows.stream()
                .filter(row -> row.cells().stream().noneMatch(cell -> cell.matches("\\d[\\d_+]*\\.(batch|extern|\\d)")))
                .toList();
        this.names = new String[width];
        Arrays.fill(names, "");
    }

    static List<Look> looks(List<TableRow> rows, int width) {
        return IntStream.range(0, width).mapToObj(column -> look(rows, column)).toList();
    }

    /** sacct's name for each column, or "" where the values suggest none. */
    static List<String> fields(List<TableRow> rows, int width) {
        Proposal proposal = new Proposal(rows, width);
        proposal.nameAll(looks(rows, width));
        return List.of(proposal.names);
    }

    private void nameAll(List<Look> looks) {
        List<Integer> times = free(column -> looks.get(column) == Look.TIME);
        times.sort(Comparator.comparingLong(
                column -> times(looks).filter(other -> isLater(column, other)).count()));
        List<String> events = times.size() > 2
                ? List.of("End", "Start", "Submit")
                : times.size() == 2 ? List.of("End", "Start") : List.of("Start");
        for (int i = 0; i < Math.min(times.size(), events.size()); i++) {
            names[times.get(i == 2 ? 0 : times.size() - 1 - i)] = events.get(i);
        }
        nameFirst("State", column -> looks.get(column) == Look.STATE);
        List<Integer> lists = free(column -> looks.get(column) == Look.RESOURCES
                && share(jobs, column, value -> value.matches(".*cpu=\\d+(,.*)?")) > 0.5);
        if (!lists.isEmpty()) {
            names[lists.get(lists.size() - 1)] = "AllocTRES";
            lists.stream().filter(column -> names[column].isEmpty()).forEach(column -> names[column] = "ReqTRES");
        }
        nameFirst(
                "JobID",
                column -> mostly(rows, column, ID)
                        && rows.stream().map(row -> row.cell(column)).distinct().count() > 0.8 * rows.size());
        nameRunTime(looks);
        nameFirst(
                "TotalCPU",
                column -> looks.get(column) == Look.DURATION && share(jobs, column, value -> value.contains(".")) > 0);
        nameFirst("ReqMem", column -> mostly(jobs, column, SIZE));
        nameCounts();
        nameFirst("JobName", column -> share(rows, column, "batch"::equals) > 0);
        nameFirst("User", column -> share(jobs, column, value -> value.matches("[a-z][\\w.-]*")) > 0.8);
    }

    private static Stream<Integer> times(List<Look> looks) {
        return IntStream.range(0, looks.size())
                .filter(column -> looks.get(column) == Look.TIME)
                .boxed();
    }

    private boolean isLater(int column, int other) {
        return jobs.stream()
                        .filter(row -> time(row, column) > 0 && time(row, other) > 0)
                        .mapToLong(row -> Long.signum(time(row, column) - time(row, other)))
                        .sum()
                > 0;
    }

    private void nameRunTime(List<Look> looks) {
        int start = Arrays.asList(names).indexOf("Start");
        int end = Arrays.asList(names).indexOf("End");
        if (start < 0 || end < 0) {
            nameFirst("Elapsed", column -> looks.get(column) == Look.DURATION);
            return;
        }
        ToDoubleFunction<TableRow> span = row -> (double) (time(row, end) - time(row, start));
        nameFirst("Elapsed", column -> agrees(row -> Amounts.duration(Cell.of(row.cell(column))), span));
        nameFirst("ElapsedRaw", column -> agrees(row -> Amounts.raw(Cell.of(row.cell(column))), span));
    }

    /** AllocTRES tells which count is which. Without it, the larger of two is more likely the CPUs. */
    private void nameCounts() {
        int list = Arrays.asList(names).indexOf("AllocTRES");
        if (list >= 0) {
            nameFirst(
                    "NNodes",
                    column -> share(jobs, row -> (row.cell(list) + ",").contains("node=" + row.cell(column) + ","))
                            > 0.8);
            nameFirst(
                    "AllocCPUS",
                    column ->
                            share(jobs, row -> (row.cell(list) + ",").contains("cpu=" + row.cell(column) + ",")) > 0.8);
            return;
        }
        List<Integer> counts = free(column -> share(jobs, column, value -> value.matches("[1-9]\\d{0,3}")) > 0.8);
        counts.sort(Comparator.comparingLong(column -> jobs.stream()
                .mapToLong(row -> Amounts.count(Cell.of(row.cell(column))))
                .sum()));
        if (!counts.isEmpty()) {
            names[counts.get(0)] = "NNodes";
            names[counts.get(counts.size() - 1)] = "AllocCPUS";
        }
    }

    private boolean agrees(ToDoubleFunction<TableRow> one, ToDoubleFunction<TableRow> other) {
        return share(jobs, row -> one.applyAsDouble(row) > 0 && one.applyAsDouble(row) == other.applyAsDouble(row))
                > 0.5;
    }

    private void nameFirst(String name, IntPredicate fits) {
        free(fits).stream().findFirst().ifPresent(column -> names[column] = name);
    }

    private List<Integer> free(IntPredicate fits) {
        return IntStream.range(0, names.length)
                .filter(column -> names[column].isEmpty())
                .filter(fits)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Look look(List<TableRow> rows, int column) {
        List<TableRow> filled = rows.stream()
                .filter(row -> !Spelling.isNoValue(row.cell(column)))
                .toList();
        if (share(
                        filled,
                        column,
                        value -> value.matches("1\\d{9}")
                                || (value.contains(":")
                                        && (Dates.isReadable(value, Notation.DAY_FIRST)
                                                || Dates.isReadable(value, Notation.MONTH_FIRST))))
                > 0.8) {
            return Look.TIME;
        }
        if (share(filled, column, value -> value.matches("[\\w/:]+=.*")) > 0.8) {
            return Look.RESOURCES;
        }
        return mostly(filled, column, DURATION)
                ? Look.DURATION
                : mostly(filled, column, STATE) ? Look.STATE : Look.OTHER;
    }

    private static long time(TableRow row, int column) {
        return new Timestamps(ZoneOffset.UTC).read(Cell.of(row.cell(column)));
    }

    private static boolean mostly(List<TableRow> rows, int column, Pattern pattern) {
        return share(rows, column, pattern.asMatchPredicate()) > 0.8;
    }

    private static double share(List<TableRow> rows, int column, Predicate<String> test) {
        return share(rows, row -> test.test(row.cell(column)));
    }

    private static double share(List<TableRow> rows, Predicate<TableRow> test) {
        return (double) rows.stream().filter(test).count() / Math.max(1, rows.size());
    }
}
