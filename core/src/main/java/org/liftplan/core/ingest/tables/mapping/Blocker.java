package org.liftplan.core.ingest.tables.mapping;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.AnswerNames;
import org.liftplan.core.ingest.ExportCommand;
import org.liftplan.core.ingest.NoHistory;
import org.liftplan.core.ingest.Question;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.tables.values.BadValue;
import org.liftplan.core.ingest.tables.values.Dates;
import org.liftplan.core.ingest.tables.values.Spelling;
import org.liftplan.core.task.Refusal;

/**
 * What stops a table from being read.
 *
 * @param cause a sentence that suits any screen
 * @param remedy how to settle it, in the caller's own names for the answers
 * @param notAHistory whether the table may be something else altogether
 */
record Blocker(String cause, Function<AnswerNames, String> remedy, boolean notAHistory) {
    static final Blocker STEPS_WITHOUT_IDS = new Blocker(
            "No column gives the job id, so jobs cannot be told from their steps, and would be counted twice.",
            by -> "If one does, name it with " + by.meaning("NAME", Meaning.JOB_ID) + ".",
            true);

    /** Empty unless the mapping lacks a column without which no run can be priced. */
    static Optional<Blocker> ofColumns(ColumnMapping mapping) {

        boolean timed = mapping.hasAny(Meaning.RUN_TIME) || Durations.hasDates(mapping);
        boolean counted = mapping.countsCpus();
        if (mapping.hasAny(Meaning.CPU_TIME_HELD) && (timed || counted)) {
            return Optional.empty();
        }
        if (!timed) {
            String lacking = "the run time (Elapsed, or Start and End with their dates and times)";
            return unused(mapping, Headings::mayBeLimit)
                    .filter(name -> counted)
                    .map(Blocker::mayBeLimit)
                    .or(() -> noColumn(mapping, Meaning.RUN_TIME, lacking));
        }
        return counted
                ? Optional.empty()
                : requestedCpus(mapping)
                        .or(() -> noColumn(mapping, Meaning.CPUS, "each job's CPUs (AllocCPUS or AllocTRES)"));
    }

    private static Optional<Blocker> noColumn(ColumnMapping mapping, Meaning meaning, String lacking) {
        String names = mapping.names().stream().limit(30).collect(Collectors.joining(", "));
        return Optional.of(new Blocker(
                "No column gives " + lacking + ", so nothing can be priced.",
                by -> "If one does, name it with " + by.meaning("NAME", meaning) + ". The columns are: " + names + ".",
                true));
    }

    private static Blocker mayBeLimit(String name) {
        return new Blocker(
                name
                        + " may be the time limit that each job asked for, and its values do not show that it is the run time."
                        + " A limit cannot be priced.",
                by -> "If it is the time that each job ran, say so with " + by.meaning(name, Meaning.RUN_TIME)
                        + ". Otherwise export the run time, or the start and the end.",
                false);
    }

    private static Optional<Blocker> requestedCpus(ColumnMapping mapping) {
        return mapping.columns().stream()
                .filter(entry -> Headings.isRequestedCpus(entry.name()))
                .findFirst()
                .map(Blocker::onlyRequested);
    }

    private static Blocker onlyRequested(ColumnMapping.Entry entry) {
        Meaning got = entry.meaning() == Meaning.REQUESTED_RESOURCES ? Meaning.RESOURCES : Meaning.CPUS;
        return new Blocker(
                entry.name() + " gives the CPUs that each job asked for, but no column gives those that it got,"
                        + " which are more wherever jobs are given whole nodes or cores.",
                by -> "If they are the same on your cluster, say so with " + by.meaning(entry.name(), got) + ". "
                        + ExportCommand.advice(),
                false);
    }

    private static Optional<String> unused(ColumnMapping mapping, Predicate<String> heading) {
        return mapping.columns().stream()
                .filter(entry -> entry.meaning() == Meaning.NOT_USED)
                .map(ColumnMapping.Entry::name)
                .filter(heading)
                .findFirst();
    }

    /** The first value that can be read in two ways, or values that contradict the mapping. */
    static Optional<Blocker> ofValues(ColumnMapping mapping, List<TableRow> rows) {
        Spelling spelling = new Spelling(mapping.decimalMark());
        if (MappingInference.isSacct(mapping) && areNative(spelling, mapping, rows)) {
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
                .or(() -> namesAsIds(mapping, rows))
                .or(() -> contradiction(mapping, rows));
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
            String cause = "On line " + line + ", " + bad.reason(entry.name(), value);
            return doubt == BadValue.Doubt.NONE
                    ? Optional.empty()
                    : Optional.of(new Blocker(cause, by -> remedy(doubt, entry, by), false));
        }
    }

    private static String remedy(BadValue.Doubt doubt, ColumnMapping.Entry entry, AnswerNames by) {
        Stream<String> units = entry.meaning().notations().stream().skip(1).map(Notation::key);
        return switch (doubt) {
            case NONE -> "";
            case DATE_ORDER ->
                "Say which comes first with " + by.dateOrder() + " day-first, month-first or year-first.";
            case DECIMAL_MARK ->
                "Name the decimal mark with " + by.decimalMark() + " point or " + by.decimalMark() + " comma.";
            case UNIT ->
                "Say what it is with " + by.unit(entry.name(), "UNIT") + ", where UNIT is one of "
                        + units.collect(Collectors.joining(", ")) + ".";
        };
    }

    /** A bare number among values that carry their unit, such as a sum, is a bad row and no reason to stop. */
    private static boolean isStray(Spelling spelling, ColumnMapping.Entry entry, List<TableRow> rows, int column) {
        Stream<TableRow> doubted = rows.stream()
                .filter(row ->
                        doubt(spelling, entry, row.cell(column), row.line()).isPresent());
        return entry.meaning().kind() != Meaning.Kind.TIME
                && rows.size() > 10
                && doubted.limit(2).count() == 1
                && rows.stream().map(row -> row.cell(column)).noneMatch(value -> value.matches("\\d{1,3}[.,]\\d{3}"));
    }

    private static Optional<Blocker> stepsWithoutIds(ColumnMapping mapping, List<TableRow> rows) {
        if (mapping.hasAny(Meaning.JOB_ID, Meaning.RAW_JOB_ID)) {
            return Optional.empty();
        }
        int name = mapping.columnOf(Meaning.JOB_NAME);
        boolean namedSteps = rows.stream()
                .anyMatch(row -> (name >= 0 && Set.of("batch", "extern").contains(row.cell(name)))
                        || row.cells().stream().anyMatch(cell -> cell.matches("\\S+\\.(batch|extern)")));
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
        return namedSteps || (sacctOnly && ownerless) ? Optional.of(STEPS_WITHOUT_IDS) : Optional.empty();
    }

    /** A column in which most values come again holds names, and would make different jobs count as one. */
    private static Optional<Blocker> namesAsIds(ColumnMapping mapping, List<TableRow> rows) {
        int column = mapping.columnOf(Meaning.JOB_ID);
        if (column < 0
                || MappingInference.isSacct(mapping)
                || mapping.hasAny(Meaning.ARRAY_TASK)
                || repeatsJobs(mapping)) {
            return Optional.empty();
        }
        Set<List<String>> distinct = rows.stream()
                .filter(row -> !row.cell(column).isEmpty())
                .map(TableRow::cells)
                .collect(Collectors.toSet());
        long ids = distinct.stream().map(cells -> cells.get(column)).distinct().count();
        return 3 * ids >= 2L * distinct.size() ? Optional.empty() : Optional.of(sharedId(mapping, "a value"));
    }

    /** Whether the user has said that rows with one id are one job. */
    static boolean repeatsJobs(ColumnMapping mapping) {
        return mapping.columns().stream().anyMatch(entry -> entry.notation() == Notation.REPEATED_ID);
    }

    static Blocker sharedId(ColumnMapping mapping, String value) {
        String name = mapping.column(Meaning.JOB_ID).name();
        return new Blocker(
                "Several rows share " + value + " of " + name
                        + ", so it cannot tell jobs apart. They may be one job listed again, or"
                        + " the tasks of an array, which count separately if " + name + " is not used.",
                by -> "If every row is a job, use " + by.meaning(name, Meaning.NOT_USED)
                        + "; if another column numbers the tasks, " + by.meaning("NAME", Meaning.ARRAY_TASK)
                        + "; if they are one job, " + by.unit(name, Notation.REPEATED_ID.key()) + ".",
                false);
    }

    /** The run time is trusted over the dates, so one in the wrong unit, or one that is really a limit, must be caught here. */
    private static Optional<Blocker> contradiction(ColumnMapping mapping, List<TableRow> rows) {
        List<Durations.Comparison> compared =
                mayContradictDates(mapping) ? Durations.compare(mapping, rows) : List.of();
        List<Durations.Comparison> far =
                compared.stream().filter(Durations.Comparison::isFar).toList();
        // Suspension shortens a run time, but nothing makes one longer than its dates.
        long longer = far.stream().filter(row -> row.seconds() > row.span()).count();
        boolean most = 2 * far.size() > compared.size() && (far.size() >= 3 || longer > 0);
        return most || (longer >= 3 && 5 * longer > compared.size())
                ? Optional.of(farFromDates(
                        mapping, "In many rows, such as line " + far.get(0).line()))
                : Optional.empty();
    }

    /** sacct's own Elapsed is short of the dates wherever jobs were suspended, as under gang scheduling. */
    static boolean mayContradictDates(ColumnMapping mapping) {
        if (!mapping.hasAny(Meaning.RUN_TIME) || !Durations.hasDates(mapping)) {
            return false;
        }
        ColumnMapping.Entry runTime = mapping.column(Meaning.RUN_TIME);
        return !MappingInference.isSacct(mapping)
                || Field.named(runTime.name()) != MappedFields.asWritten(runTime)
                || (runTime.notation() != Notation.AUTOMATIC && runTime.notation() != Notation.SECONDS);
    }

    static Blocker farFromDates(ColumnMapping mapping, String where) {
        String name = mapping.column(Meaning.RUN_TIME).name();
        return new Blocker(
                where + ", " + name
                        + " is far from the time between the start and the end, so it may be a time limit or in another unit.",
                by -> "Give its unit with " + by.unit(name, "UNIT") + ", or set it or the end aside with "
                        + by.meaning("NAME", Meaning.NOT_USED) + ".",
                false);
    }

    private static boolean areNative(Spelling spelling, ColumnMapping mapping, List<TableRow> rows) {
        return IntStream.range(0, mapping.columns().size()).allMatch(column -> {
            ColumnMapping.Entry entry = mapping.columns().get(column);
            Field field = MappedFields.asWritten(entry);
            return rows.stream().allMatch(row -> spelling.isNative(entry, field, row.cell(column)));
        });
    }

    Refusal refusalOf(String file, @Nullable AnswerNames names) {
        String reason = "cannot be read. " + cause + (names == null ? "" : " " + remedy.apply(names));
        return notAHistory ? new NoHistory(file, reason) : new Question(file + " " + reason);
    }
}
