package org.liftplan.core.store;

import java.util.List;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.TextPool;

/** A segment in the database. Nothing is read until a column is asked for. */
record StoredSegment(Database database, long id, int size) implements Segment {

    static void write(Database database, long id, Segment segment, Progress progress) {
        List<Column> columns = List.of(Column.values());
        for (Column column : columns) {
            progress.advance("Saving", (double) columns.indexOf(column) / columns.size());
            insert(database, id, column, false, ChunkCodec.encodeValues(column, segment.values(column)));
            if (column.isText()) {
                insert(database, id, column, true, ChunkCodec.encodeTexts(segment.texts(column)));
            }
        }
    }

    @Override
    public int[] values(Column column) {
        return ChunkCodec.decodeValues(chunks(column, false), size);
    }

    @Override
    public TextPool texts(Column column) {
        return ChunkCodec.decodeTexts(chunks(column, true));
    }

    private List<byte[]> chunks(Column column, boolean texts) {
        return database.query(
                "SELECT data FROM chunk WHERE segment = ? AND column_name = ? AND holds_texts = ? ORDER BY ordinal",
                row -> row.getBytes(1),
                id,
                column.name(),
                texts);
    }

    private static void insert(Database database, long id, Column column, boolean texts, List<byte[]> chunks) {
        for (int i = 0; i < chunks.size(); i++) {
            database.update("INSERT INTO chunk VALUES (?, ?, ?, ?, ?)", id, column.name(), texts, i, chunks.get(i));
        }
    }
}
