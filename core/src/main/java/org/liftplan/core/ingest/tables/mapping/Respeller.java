package org.liftplan.core.ingest.tables.mapping;

import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Layout;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.RowSink;
import org.liftplan.core.ingest.jobs.rows.Timestamps;
import org.liftplan.core.ingest.jobs.runs.RunReader;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.mapping.Notation;
import org.liftplan.core.ingest.tables.values.BadValue;
import org.liftplan.core.ingest.tables.values.Spelling;
import org.liftplan.core.task.Refusal;

/** Passes the rows of a report on as sacct would have printed them, and stops with a question if a later row raises a doubt that the first rows did not. */
final class Respeller implements RowSink {
    /** A run is priced the same without these, so a bad one is unknown and does not cost the row. */
    private static final Set<Meaning> DISPENSABLE = Set.of(
            Meaning.TIME_LIMIT, Meaning.TASKS, Meaning.REQUESTED_RESOURCES, Meaning.CPU_TIME_USED, Meaning.PEAK_MEMORY);

    /** So many run times in a row that are far from their dates are no accident. */
    private static final int MOST_FAR_IN_A_ROW = 20;

    private final Function<Blocker, Refusal> refusal;
    private final ColumnMapping mapping;
    private final RunReader runs;
    private final Spelling spelling;
    private final Row respelled;
    private final int idColumn;
    private final int taskColumn;
    private final boolean idsMayHideSteps;
    private final boolean checksRunTimes;
    private String lastJob = "";
    private boolean lastJobHasOwner;
    private int withoutUnit;
    private int farInARow;

    Respeller(ColumnMapping mapping, RunReader runs, Function<Blocker, Refusal> refusal) {
        this.refusal = refusal;
        this.mapping = mapping;
        this.runs = runs;
        spelling = new Spelling(mapping.decimalMark());
        respelled = new Row(Layout.of(
                mapping.columns().stream().map(MappedFields::respelled).toList()));
        idColumn = mapping.columnOf(Meaning.JOB_ID);
        taskColumn = mapping.columnOf(Meaning.ARRAY_TASK);
        idsMayHideSteps = respelled.has(Field.REPORT_ID)
                && mapping.columns().get(idColumn).notation() != Notation.PLAIN_ID;
        checksRunTimes = Blocker.mayContradictDates(mapping);
    }

    @Override
    public void read(Row row, long line) {
        if (runs.passesOver(row)) {
            return;
        }
        boolean hiddenStep = idsMayHideSteps && isStepOfLastJob(row);
        if (!row.hasId() && Row.isStepName(row.get(Field.JOB_NAME))) {
            throw refusal.apply(Blocker.STEPS_WITHOUT_IDS);
        }
        for (int column = 0; column < mapping.columns().size(); column++) {
            ColumnMapping.Entry entry = mapping.columns().get(column);
            String value = row.column(column).toString();
            try {
                respelled.column(column).set(spelling.of(entry, value) + (isInUtc(entry, value) ? "Z" : ""));
            } catch (BadValue bad) {
                // The first rows raised no such question, but it is still the whole file's and not this row's.
                boolean needed = !DISPENSABLE.contains(entry.meaning()) && !row.isStep() && !hiddenStep;
                if (bad.doubt() == BadValue.Doubt.UNIT
                        ? needed && ++withoutUnit > 1
                        : bad.doubt() != BadValue.Doubt.NONE) {
                    throw refusal.apply(
                            Blocker.doubt(spelling, entry, value, line).orElseThrow());
                }
                if (needed) {
                    runs.reject(line, bad.reason(entry.name(), value));
                    return;
                }
                respelled.column(column).set("");
            }
        }
        if (hiddenStep) {
            runs.readStep(respelled);
            return;
        }
        if (checksRunTimes) {
            checkRunTime(line);
        }
        if (idColumn >= 0
                && taskColumn >= 0
                && row.column(taskColumn).isDigit(0)
                && !row.id().contains('_')
                && !row.isStep()) {
            respelled.column(idColumn).set(respelled.column(idColumn) + "_" + row.column(taskColumn));
        }
        runs.read(respelled, line);
    }

    @Override
    public void reject(long line, String reason) {
        runs.reject(line, reason);
    }

    @Override
    public Reading finish() {
        return runs.finish();
    }

    /** In ids whose first rows showed no steps, a step is known by following its job. Elsewhere 12.3 is an array's task. */
    private boolean isStepOfLastJob(Row row) {
        String id = row.id().toString();
        boolean step = id.equals(lastJob)
                ? lastJobHasOwner && row.lacksOwner()
                : id.startsWith(lastJob + ".")
                        && id.substring(lastJob.length() + 1).matches("batch|extern|interactive|\\d+");
        if (!step) {
            lastJob = id;
            lastJobHasOwner = !row.lacksOwner();
        }
        return step;
    }

    private void checkRunTime(long line) {
        Durations.Comparison.of(
                        line, respelled.get(Field.ELAPSED), respelled.get(Field.START), respelled.get(Field.END))
                .ifPresent(row -> farInARow = row.isFar() ? farInARow + 1 : 0);
        if (farInARow == MOST_FAR_IN_A_ROW) {
            throw refusal.apply(Blocker.farFromDates(mapping, "In the rows up to line " + line));
        }
    }

    static boolean saysUtc(ColumnMapping.Entry entry) {
        return entry.meaning().kind() == Meaning.Kind.TIME
                && entry.name().toUpperCase(Locale.ROOT).contains("UTC");
    }

    private boolean isInUtc(ColumnMapping.Entry entry, String value) throws BadValue {
        return saysUtc(entry) && Timestamps.isLocal(Cell.of(spelling.of(entry, value)));
    }
}
