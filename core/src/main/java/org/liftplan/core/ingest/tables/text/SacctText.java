package org.liftplan.core.ingest.tables.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.ingest.jobs.rows.Layout;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.RowSink;
import org.liftplan.core.ingest.tables.mapping.CellTable;
import org.liftplan.core.ingest.tables.mapping.TableHeader;
import org.liftplan.core.ingest.tables.mapping.TableRow;
import org.liftplan.core.ingest.tables.mapping.Tabular;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.task.Refusal;

/**
 * Unquoted, delimited text, as {@code sacct -P} prints it. It is read as a stream, with its blocks parsed on all cores.
 *
 * @param headerLine the line that comes again where exports were joined
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared.
record SacctText(
        String file,
        byte[] head,
        InputStream in,
        String delimiter,
        TableHeader header,
        String headerLine,
        int blockBytes)
        implements Tabular {
    static final int BLOCK_BYTES = 2 << 20;
    private static final int BLOCKS_IN_FLIGHT =
            Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

    private record Part(ByteBuffer block, Reading reading, int lines) {}

    @Override
    public String format() {
        return (header.names().contains("JobID") ? "sacct text" : "Text") + ", separated by "
                + TextTables.named(delimiter);
    }

    @Override
    public boolean widthIsLoose() {
        return delimiter.equals(",");
    }

    @Override
    public List<TableRow> sample(Layout layout) {
        List<TableRow> rows = new ArrayList<>();
        RecordCursor records = firstRecords(layout, profile(layout));
        while (rows.size() < CellTable.SAMPLE_ROWS && records.next()) {
            Row row = records.row();
            if (row != null) {
                rows.add(new TableRow(header.lastLine() + records.line(), row.texts()));
            }
        }
        return rows;
    }

    private RecordCursor firstRecords(Layout layout, Supplier<ColumnProfile> profile) {
        return new RecordCursor(new Splitter(layout, delimiter, profile), headerLine, head, bodyStart(), head.length);
    }

    private int bodyStart() {
        int start = 0;
        for (long line = 0; line < header.lastLine(); line++) {
            start = Lines.next(head, start, head.length);
        }
        return start;
    }

    /** Comma-separated text gets an empty profile, since its only rows without spare commas are untypical: they lack AllocTRES. */
    private Supplier<ColumnProfile> profile(Layout layout) {
        return new Lazy<>(() -> {
            List<List<String>> plain = new ArrayList<>();
            RecordCursor records = firstRecords(layout, () -> ColumnProfile.NONE);
            while (!widthIsLoose() && records.next()) {
                Row row = records.row();
                if (row != null && records.isPlain()) {
                    plain.add(row.texts());
                }
            }
            return new ColumnProfile(layout.size(), plain);
        });
    }

    @Override
    public Reading read(Layout layout, Supplier<RowSink> sinks, boolean independent) throws IOException {
        in.skipNBytes(bodyStart());
        Supplier<ColumnProfile> profile = profile(layout);
        Blocks blocks = new Blocks(file, in, new Splitter(layout, delimiter, profile), blockBytes);
        @SuppressWarnings("ByteBufferBackingArray") // Blocks wraps each array from its start.
        Function<ByteBuffer, RecordCursor> records = block ->
                new RecordCursor(new Splitter(layout, delimiter, profile), headerLine, block.array(), 0, block.limit());
        Reading reading = independent ? inParallel(blocks, records, sinks) : inOrder(blocks, records, sinks.get());
        String cutOff =
                file + " does not end with a line break, as sacct's output does. If it was cut off, its last job"
                        + " may be misread and later ones are missing.";
        return blocks.endedMidLine() ? reading.with(List.of(cutOff), List.of()) : reading;
    }

    private Reading inOrder(Blocks blocks, Function<ByteBuffer, RecordCursor> records, RowSink sink)
            throws IOException {
        long lines = header.lastLine();
        for (ByteBuffer block = blocks.next(); block.hasRemaining(); block = blocks.next()) {
            lines += parse(records.apply(block), sink, lines);
            blocks.recycle(block);
        }
        return sink.finish();
    }

    private Reading inParallel(Blocks blocks, Function<ByteBuffer, RecordCursor> records, Supplier<RowSink> sinks)
            throws IOException {
        ReadingBuilder all = new ReadingBuilder();
        // Unlike a CompletableFuture, these need no memory to tell that it ran out.
        Deque<Future<Part>> parsing = new ArrayDeque<>();
        long lines = header.lastLine();
        ExecutorService parsers = Executors.newFixedThreadPool(BLOCKS_IN_FLIGHT / 2);
        try {
            ByteBuffer block = blocks.next();
            while (block.hasRemaining() || !parsing.isEmpty()) {
                if (block.hasRemaining() && parsing.size() < BLOCKS_IN_FLIGHT) {
                    ByteBuffer taken = block;
                    parsing.add(parsers.submit(() -> part(records.apply(taken), taken, sinks.get())));
                    block = blocks.next();
                } else {
                    Part part = parsing.remove().get();
                    all.append(part.reading(), lines);
                    lines += part.lines();
                    blocks.recycle(part.block());
                }
            }
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : new CompletionException(failure.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            parsers.shutdownNow();
        }
        return all.build();
    }

    private Part part(RecordCursor records, ByteBuffer block, RowSink sink) {
        int lines = parse(records, sink, 0);
        return new Part(block, sink.finish(), lines);
    }

    /** Returns the number of lines in the block. */
    private int parse(RecordCursor records, RowSink sink, long linesBefore) {
        while (records.next()) {
            Row row = records.row();
            if (records.isAnotherHeader()) {
                throw TableHeader.secondHeader(file);
            }
            if (row == null) {
                sink.reject(linesBefore + records.line(), records.whyNotARow());
            } else {
                sink.read(row, linesBefore + records.line());
            }
        }
        return records.linesRead();
    }
}
