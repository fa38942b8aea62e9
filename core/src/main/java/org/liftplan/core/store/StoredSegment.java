package org.liftplan.core.store;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.JobNumbers;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.core.workload.yarn.YarnHistory;

/**
 * A segment in the database, or some of its pages. Nothing is read until a column is asked for.
 *
 * @param applications null where the import held nothing of YARN, not even its settings
 * @param pages the numbers of the pages that are meant, in order
 */
record StoredSegment(
        Database database, long id, int records, @Nullable Integer applications, List<Integer> pages)
        implements Segment {
    private static final String YARN = "YARN";

    static StoredSegment whole(Database database, long id, int records, @Nullable Integer applications) {
        return new StoredSegment(
                database,
                id,
                records,
                applications,
                IntStream.range(0, ColumnPages.count(records)).boxed().toList());
    }

    static void write(Database database, long id, Segment segment, Progress progress) {
        List<Column> columns = List.of(Column.values());
        for (Column column : columns) {
            progress.advance("Saving", (double) columns.indexOf(column) / columns.size());
            insert(database, id, column.name(), false, ChunkCodec.encodeValues(segment.pages(column)));
            if (column.isText()) {
                insert(database, id, column.name(), true, ChunkCodec.encodeTexts(segment.texts(column)));
            }
        }
        List<JobNumbers> numbers = JobNumbers.of(segment);
        for (int page = 0; page < numbers.size(); page++) {
            database.update(
                    "INSERT INTO job_numbers VALUES (?, ?, ?, ?)",
                    id,
                    page,
                    numbers.get(page).least(),
                    numbers.get(page).greatest());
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
    public int size() {
        return pages.stream()
                .mapToInt(page -> Math.min(ColumnPages.ROWS, records - page * ColumnPages.ROWS))
                .sum();
    }

    @Override
    public int[] values(Column column) {
        return ChunkCodec.decodeValues(
                pages.size() == ColumnPages.count(records)
                        ? chunks(column.name(), false)
                        : pages.stream()
                                .flatMap(page -> database
                                        .query(
                                                "SELECT data FROM chunk WHERE segment = ? AND column_name = ? AND holds_texts = FALSE AND ordinal = ?",
                                                row -> row.getBytes(1),
                                                id,
                                                column.name(),
                                                page)
                                        .stream())
                                .toList(),
                size());
    }

    @Override
    public TextPool texts(Column column) {
        return ChunkCodec.decodeTexts(chunks(column.name(), true));
    }

    @Override
    public YarnHistory yarn() {
        return applications == null ? YarnHistory.NONE : YarnCodec.decode(chunks(YARN, false), applications);
    }

    @Override
    public Segment narrowed(Predicate<JobNumbers> wanted) {
        List<JobNumbers> numbers = database.query(
                "SELECT least_number, greatest_number FROM job_numbers WHERE segment = ? ORDER BY ordinal",
                row -> new JobNumbers(row.getInt(1), row.getInt(2)),
                id);
        return new StoredSegment(
                database,
                id,
                records,
                applications,
                pages.stream().filter(page -> wanted.test(numbers.get(page))).toList());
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
