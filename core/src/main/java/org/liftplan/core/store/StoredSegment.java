package org.liftplan.core.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.TextPool;
import org.liftplan.core.workload.yarn.YarnHistory;

/**
 * A segment in the database. Nothing is read until a column is asked for.
 *
 * @param applications null where the import held nothing of YARN, not even its settings
 */
record StoredSegment(
        Database database, long id, int size, @Nullable Integer applications) implements Segment {
    private static final String YARN = "YARN";

    static void write(Database database, long id, Segment segment, Progress progress) {
        List<Column> columns = List.of(Column.values());
        for (Column column : columns) {
            progress.advance("Saving", (double) columns.indexOf(column) / columns.size());
            insert(database, id, column.name(), false, ChunkCodec.encodeValues(column, segment.values(column)));
            if (column.isText()) {
                insert(database, id, column.name(), true, ChunkCodec.encodeTexts(segment.texts(column)));
            }
        }
        if (!segment.yarn().isEmpty()) {
            insert(database, id, YARN, false, YarnCodec.encode(segment.yarn()));
            database.update(
                    "UPDATE segment SET applications = ? WHERE id = ?",
                    segment.yarn().applications().size(),
                    id);
        }
    }

    @Override
    public YarnHistory yarn() {
        return applications == null ? YarnHistory.NONE : YarnCodec.decode(chunks(YARN, false), applications);
    }

    @Override
    public int[] values(Column column) {
        return ChunkCodec.decodeValues(chunks(column.name(), false), size);
    }

    @Override
    public TextPool texts(Column column) {
        return ChunkCodec.decodeTexts(chunks(column.name(), true));
    }

    private List<byte[]> chunks(String column, boolean texts) {
        return database.query(
                "SELECT data FROM chunk WHERE segment = ? AND column_name = ? AND holds_texts = ? ORDER BY ordinal",
                row -> row.getBytes(1),
                id,
                column,
                texts);
    }

    private static void insert(Database database, long id, String column, boolean texts, List<byte[]> chunks) {
        for (int i = 0; i < chunks.size(); i++) {
            database.update("INSERT INTO chunk VALUES (?, ?, ?, ?, ?)", id, column, texts, i, chunks.get(i));
        }
    }
}
