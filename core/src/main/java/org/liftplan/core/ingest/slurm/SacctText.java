package org.liftplan.core.ingest.slurm;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;
import org.liftplan.core.ingest.Preview;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;

/** Reads {@code sacct -P} output as a stream, parsing its blocks on all cores. */
public final class SacctText {
    private static final int HEAD_BYTES = 256 << 10;
    private static final int BLOCK_BYTES = 2 << 20;
    private static final int BLOCKS_IN_FLIGHT =
            Math.min(16, 2 * Runtime.getRuntime().availableProcessors());
    private static final int PREVIEW_ROWS = 50;

    private record Part(Reading reading, int lines) {}

    private SacctText() {}

    /** Reads a whole file, or refuses it. {@code bytesRead} hears of each block, and may throw to cancel. */
    public static Reading read(String file, InputStream source, ReadOptions options, LongConsumer bytesRead)
            throws IOException {
        return read(file, source, options, bytesRead, BLOCK_BYTES);
    }

    static Reading read(String file, InputStream source, ReadOptions options, LongConsumer bytesRead, int blockBytes)
            throws IOException {
        byte[] head = source.readNBytes(HEAD_BYTES);
        Dialect dialect = Dialect.detect(file, head, options.columns());
        InputStream body =
                new SequenceInputStream(new ByteArrayInputStream(head, dialect.bodyStart(), head.length), source);
        Blocks blocks = new Blocks(file, body, dialect, blockBytes);
        ReadingBuilder all = new ReadingBuilder();
        Deque<CompletableFuture<Part>> parsing = new ArrayDeque<>();
        long lines = dialect.linesBeforeBody();
        ExecutorService parsers = Executors.newFixedThreadPool(BLOCKS_IN_FLIGHT / 2);
        try {
            ByteBuffer block = blocks.next();
            while (block.hasRemaining() || !parsing.isEmpty()) {
                if (block.hasRemaining() && parsing.size() < BLOCKS_IN_FLIGHT) {
                    ByteBuffer taken = block;
                    parsing.add(
                            CompletableFuture.supplyAsync(() -> parse(file, dialect, options.zone(), taken), parsers));
                    bytesRead.accept(block.limit());
                    block = blocks.next();
                } else {
                    Part part = parsing.remove().join();
                    all.append(part.reading(), lines);
                    lines += part.lines();
                }
            }
        } finally {
            parsers.shutdownNow();
        }
        return requireJobs(file, all.build());
    }

    public static Preview preview(String file, InputStream source, ReadOptions options) throws IOException {
        byte[] head = source.readNBytes(HEAD_BYTES);
        Dialect dialect = Dialect.detect(file, head, options.columns());
        List<List<String>> rows = new ArrayList<>();
        boolean localTimes = false;
        Records records = new Records(dialect, head, dialect.bodyStart(), head.length);
        while (rows.size() < PREVIEW_ROWS && records.next()) {
            Row row = records.row();
            if (row != null) {
                rows.add(row.texts());
                localTimes |= Timestamps.isLocal(row.get(Field.START)) || Timestamps.isLocal(row.get(Field.END));
            }
        }
        List<Preview.Heading> headings = dialect.layout().names().stream()
                .map(name -> new Preview.Heading(name, Field.named(name).meaning()))
                .toList();
        String delimiter = dialect.delimiter().equals("\t") ? "tabs" : dialect.delimiter();
        return new Preview(file, "sacct text, separated by " + delimiter, headings, rows, localTimes);
    }

    private static Part parse(String file, Dialect dialect, ZoneId zone, ByteBuffer block) {
        RunReader runs = new RunReader(file, zone);
        @SuppressWarnings("ByteBufferBackingArray") // Blocks wraps each array from its start.
        Records records = new Records(dialect, block.array(), 0, block.limit());
        while (records.next()) {
            Row row = records.row();
            if (row == null) {
                runs.reject(records.line(), records.whyNotARow());
            } else {
                runs.read(row, records.line());
            }
        }
        return new Part(runs.finish(), records.linesRead());
    }

    private static Reading requireJobs(String file, Reading reading) {
        if (reading.records().size() > 0) {
            return reading;
        }
        throw ExportCommand.refuse(
                file,
                reading.problems().stream()
                        .findFirst()
                        .map(first -> "has no row that can be read. Line " + first.line() + ": " + first.reason())
                        .orElse("has a header but no jobs."));
    }
}
