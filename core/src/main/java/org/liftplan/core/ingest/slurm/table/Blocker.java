package org.liftplan.core.ingest.slurm.table;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.ingest.NoHistory;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.slurm.rows.Amounts;
import org.liftplan.core.ingest.slurm.rows.Cell;
import org.liftplan.core.ingest.slurm.rows.Field;
import org.liftplan.core.ingest.slurm.rows.Timestamps;
import org.liftplan.core.ingest.slurm.values.BadValue;
import org.liftplan.core.ingest.slurm.values.Dates;
import org.liftplan.core.ingest.slurm.values.Spelling;
import org.liftplan.core.task.Refusal;

/**
 * What stops a table from being read.
 *
 * @param cause a sentence that suits any screen
 * @param remedy the command-line options that settle it
 * @param notAHistory whether the table may be something else altogether
 */
record Blocker(String cause, String remedy, boolean notAHistory) {
    private static final int SLACK_SECONDS = 120;

    /** The columns without which no run can be priced. */
    static Optional<Blocker> ofColumns(ColumnMapping mapping) {
        String columns = " The columns are: "
                + mapping.columns().stream()
                        .map(ColumnMapping.Entry::name)
                        .limit(30)
                        .collect(Collectors.joining(", ")) + ".";
        if (!mapping.hasAny(Meaning.RUN_TIME) && !(isDated(mapping, Meaning.START) && isDated(mapping, Meaning.END))) {
            return Optional.of(new Blocker(
                    "No column gives the run time (Elapsed, or Start and End with their dates and times), so nothing can be priced.",
                    "If one does, name it with --map \"NAME=run-time\"." + columns,
                    true));
        }
        if (!mapping.hasAny(Meaning.CPUS, Meaning.RESOURCES)) {
            return Optional.of(new Blocker(
                    "No column gives each job's CPUs (AllocCPUS or AllocTRES), so nothing can be priced.",
                    "If one does, name it with --map \"NAME=cpus\"." + columns,
                    true));
        }
        return Optional.empty();
    }

    /** The first value that can be read in two ways, or values that contradict the mapping. */
    static Optional<Blocker> ofValues(ColumnMapping mapping, List<TableRow> rows) {
        Spelling spelling = new Spelling(mapping.decimalMark());
        if (Evidence.isSacct(mapping) && rows.stream().allMatch(row -> isNative(spelling, mapping, row))) {
            return stepsWithoutIds(mapping, rows);
        }
        for (TableRow row : rows) {
            for (int column = 0; column < mapping.columns().size(); column++) {
                Optional<Blocker> doubt = doubt(spelling, mapping.columns().get(column), row.cell(column), row.line());
                if (doubt.isPresent() && !isStray(spelling, mapping.columns().get(column), rows, column)) {
                    return doubt;
                }
            }
        }
        return stepsWithoutIds(mapping, rows)
                .or(() -> sharedIds(mapping, rows))
                .or(() -> contradiction(spelling, mapping, rows));
    }

    static Optional<Blocker> doubt(Spelling spelling, ColumnMapping.Entry entry, String value, long line) {
        try {
            spelling.of(entry, value);
            return Optional.empty();
        } catch (BadValue bad) {
            boolean ordered = entry.notation() == Notation.DAY_FIRST || entry.notation() == Notation.MONTH_FIRST;
            BadValue.Doubt doubt =
                    ordered && Dates.orderOf(value) != Notation.AUTOMATIC && !Dates.isReadable(value, entry.notation())
                            ? BadValue.Doubt.DATE_ORDER
                            : bad.doubt();
            String remedy = switch (doubt) {
                case NONE -> "";
                case DATE_ORDER -> "Say which comes first with --date-order day-first, month-first or year-first.";
                case DECIMAL_MARK -> "Name the decimal mark with --decimal point or --decimal comma.";
                case UNIT ->
                    "Say what it is with --unit \"" + entry.name() + "=UNIT\", where UNIT is one of "
                            + entry.meaning().notations().stream()
                                    .skip(1)
                                    .map(Notation::key)
                                    .collect(Collectors.joining(", "))
                            + ".";
            };
            return remedy.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            new Blocker("On line " + line + ", " + bad.reason(entry.name(), value), remedy, false));
        }
    }

    /** A bare number among values that carry their unit, such as a sum, is a bad row and no reason to stop. */
    private static boolean isStray(Spelling spelling, ColumnMapping.Entry entry, List<TableRow> rows, int column) {
        return entry.meaning().kind() != Meaning.Kind.TIME
                && rows.size() > 10
                && rows.stream()
                                .filter(row -> doubt(spelling, entry, row.cell(column), row.line())
                                        .isPresent())
                                .limit(2)
                                .count()
                        == 1
                && rows.stream().map(row -> row.cell(column)).noneMatch(value -> value.matches("\\d{1,3}[.,]\\d{3}"));
    }

    private static Optional<Blocker> stepsWithoutIds(ColumnMapping mapping, List<TableRow> rows) {
        if (mapping.hasAny(Meaning.JOB_ID, Meaning.RAW_JOB_ID)) {
            return Optional.empty();
        }
        int name = mapping.columnOf(Meaning.JOB_NAME);
        boolean namedSteps = rows.stream()
                .anyMatch(row -> (name >= 0 && Set.of("batch", "extern").contains(row.cell(name)))
                        || row.cells().stream().anyMatch(cell -> cell.matches("\\d[\\d_+]*\\.(batch|extern)")));
        List<Integer> owners = Stream.of(Meaning.USER, Meaning.PARTITION)
                .map(mapping::columnOf)
                .filter(column -> column >= 0)
                .toList();
        boolean ownerless = owners.isEmpty()
                || rows.stream()
                        .anyMatch(row -> owners.stream()
                                .allMatch(column -> row.cell(column).isEmpty()));
        boolean sacctOnly = mapping.columns().stream()
                .anyMatch(entry -> Set.of("alloccpus", "alloctres").contains(Headings.key(entry.name()))
                        || entry.name().equals("NCPUS"));
        return namedSteps || (sacctOnly && ownerless)
                ? Optional.of(new Blocker(
                        "No column gives the job id, so jobs cannot be told from their steps, and would be counted twice.",
                        "If one does, name it with --map \"NAME=job-id\".",
                        true))
                : Optional.empty();
    }

    /** Rows with one id and overlapping times count as one run, which is wrong if the column holds names, or arrays. */
    private static Optional<Blocker> sharedIds(ColumnMapping mapping, List<TableRow> rows) {
        int column = mapping.columnOf(Meaning.JOB_ID);
        if (column < 0 || Evidence.isSacct(mapping) || mapping.hasAny(Meaning.ARRAY_TASK)) {
            return Optional.empty();
        }
        Set<List<String>> distinct = rows.stream()
                .filter(row -> !row.cell(column).isEmpty())
                .map(TableRow::cells)
                .collect(Collectors.toSet());
        long ids = distinct.stream().map(cells -> cells.get(column)).distinct().count();
        String name = mapping.columns().get(column).name();
        int moment = mapping.columnOf(mapping.hasAny(Meaning.SUBMIT) ? Meaning.SUBMIT : Meaning.START);
        // Two rows of one id and time may be a job that was running and then finished. Three are tasks.
        boolean arrays = moment >= 0
                && distinct.stream()
                        .filter(cells -> moment < cells.size())
                        .collect(Collectors.groupingBy(
                                cells -> List.of(cells.get(column), cells.get(moment)), Collectors.counting()))
                        .values()
                        .stream()
                        .anyMatch(alike -> alike > 2);
        return (3 * ids >= 2L * distinct.size() && !arrays)
                ? Optional.empty()
                : Optional.of(new Blocker(
                        "Many different rows share a value of " + name + ", so it cannot tell jobs apart.",
                        "If every row is a job, use --map \"" + name
                                + "=not-used\"; if another column numbers the tasks, --map \"NAME=array-task\".",
                        false));
    }

    /** The run time is trusted over the dates, so one in the wrong unit, or one that is really a limit, must be caught here. */
    private static Optional<Blocker> contradiction(Spelling spelling, ColumnMapping mapping, List<TableRow> rows) {
        if (!mapping.hasAny(Meaning.RUN_TIME) || !isDated(mapping, Meaning.START) || !isDated(mapping, Meaning.END)) {
            return Optional.empty();
        }
        ColumnMapping.Entry runTime = mapping.columns().get(mapping.columnOf(Meaning.RUN_TIME));
        String name = runTime.name();
        // sacct's Elapsed is short of the dates wherever jobs were suspended, as under gang scheduling.
        if (Evidence.isSacct(mapping)
                && Field.named(name) == Fields.asWritten(runTime)
                && (runTime.notation() == Notation.AUTOMATIC || runTime.notation() == Notation.SECONDS)) {
            return Optional.empty();
        }
        Timestamps times = new Timestamps(ZoneOffset.UTC);
        List<TableRow> odd = new ArrayList<>();
        int compared = 0;
        for (TableRow row : rows) {
            long start = times.read(spelled(spelling, mapping, row, Meaning.START));
            long span = times.read(spelled(spelling, mapping, row, Meaning.END)) - start;
            double seconds = Amounts.duration(spelled(spelling, mapping, row, Meaning.RUN_TIME));
            if (start > 0 && span > SLACK_SECONDS && seconds > 0) {
                compared++;
                if (Math.abs(seconds - (double) span) > SLACK_SECONDS + 0.25 * (double) span) {
                    odd.add(row);
                }
            }
        }
        return odd.size() < 3 || 2 * odd.size() <= compared
                ? Optional.empty()
                : Optional.of(new Blocker(
                        "In most rows, such as line " + odd.get(0).line() + ", " + name
                                + " is far from the time between the start and the end, so it may be a time limit or in another unit.",
                        "Give its unit with --unit \"" + name
                                + "=UNIT\", or set it or the end aside with --map \"NAME=not-used\".",
                        false));
    }

    private static boolean isNative(Spelling spelling, ColumnMapping mapping, TableRow row) {
        return IntStream.range(0, mapping.columns().size()).allMatch(column -> {
            ColumnMapping.Entry entry = mapping.columns().get(column);
            return spelling.isNative(entry, Fields.asWritten(entry), row.cell(column));
        });
    }

    private static Cell spelled(Spelling spelling, ColumnMapping mapping, TableRow row, Meaning meaning) {
        int column = mapping.columnOf(meaning);
        try {
            return Cell.of(spelling.of(mapping.columns().get(column), row.cell(column)));
        } catch (BadValue bad) {
            return new Cell();
        }
    }

    private static boolean isDated(ColumnMapping mapping, Meaning meaning) {
        return mapping.hasAny(meaning)
                && mapping.columns().get(mapping.columnOf(meaning)).notation() != Notation.NO_DATE;
    }

    Refusal refusalOf(String file) {
        String reason = "cannot be read. " + cause + " " + remedy;
        return notAHistory ? new NoHistory(file, reason) : new Refusal(file + " " + reason);
    }
}
