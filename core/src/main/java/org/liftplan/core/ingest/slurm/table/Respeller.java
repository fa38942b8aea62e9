package org.liftplan.core.ingest.slurm.table;

import java.util.Locale;
import java.util.Set;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.ingest.mapping.Meaning;
import org.liftplan.core.ingest.slurm.rows.Cell;
import org.liftplan.core.ingest.slurm.rows.Layout;
import org.liftplan.core.ingest.slurm.rows.Row;
import org.liftplan.core.ingest.slurm.rows.RowSink;
import org.liftplan.core.ingest.slurm.rows.Timestamps;
import org.liftplan.core.ingest.slurm.runs.RunReader;
import org.liftplan.core.ingest.slurm.values.BadValue;
import org.liftplan.core.ingest.slurm.values.Spelling;

/** Passes the rows of a report on as sacct would have printed them. */
final class Respeller implements RowSink {
    /** A run is priced the same without these, so a bad one is unknown and does not cost the row. */
    private static final Set<Meaning> DISPENSABLE =
            Set.of(Meaning.TIME_LIMIT, Meaning.TASKS, Meaning.CPU_TIME_USED, Meaning.PEAK_MEMORY);

    private final String file;
    private final ColumnMapping mapping;
    private final RunReader runs;
    private final Spelling spelling;
    private final Row respelled;
    private final int idColumn;
    private final int taskColumn;

    Respeller(String file, ColumnMapping mapping, RunReader runs) {
        this.file = file;
        this.mapping = mapping;
        this.runs = runs;
        spelling = new Spelling(mapping.decimalMark());
        respelled = new Row(
                Layout.of(mapping.columns().stream().map(Fields::respelled).toList()));
        idColumn = mapping.columnOf(Meaning.JOB_ID);
        taskColumn = mapping.columnOf(Meaning.ARRAY_TASK);
    }

    @Override
    public void read(Row row, long line) {
        if (runs.passesOver(row)) {
            return;
        }
        for (int column = 0; column < mapping.columns().size(); column++) {
            ColumnMapping.Entry entry = mapping.columns().get(column);
            String value = row.column(column).toString();
            try {
                respelled.column(column).set(spelling.of(entry, value) + (isInUtc(entry, value) ? "Z" : ""));
            } catch (BadValue bad) {
                // The first rows raised no such question, but it is still the whole file's and not this row's.
                if (bad.doubt() == BadValue.Doubt.DATE_ORDER || bad.doubt() == BadValue.Doubt.DECIMAL_MARK) {
                    throw Blocker.doubt(spelling, entry, value, line)
                            .orElseThrow()
                            .refusalOf(file);
                }
                if (!DISPENSABLE.contains(entry.meaning()) && !row.isStep()) {
                    runs.reject(line, bad.reason(entry.name(), value));
                    return;
                }
                respelled.column(column).set("");
            }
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

    static boolean saysUtc(ColumnMapping.Entry entry) {
        return entry.meaning().kind() == Meaning.Kind.TIME
                && entry.name().toUpperCase(Locale.ROOT).contains("UTC");
    }

    private boolean isInUtc(ColumnMapping.Entry entry, String value) throws BadValue {
        return saysUtc(entry) && Timestamps.isLocal(Cell.of(spelling.of(entry, value)));
    }
}
