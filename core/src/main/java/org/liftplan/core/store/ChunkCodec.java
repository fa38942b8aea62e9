package org.liftplan.core.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.TextPool;

/** Deflates the {@link ColumnPages} of columns, and their texts. This is the stored format. */
final class ChunkCodec {
    private ChunkCodec() {}

    static List<byte[]> encodeValues(Column column, List<byte[]> pages) {
        // Measurements hardly repeat, so a search for repeats would double the time and save nothing.
        int strategy = column.type() == Column.Type.MEASURE ? Deflater.HUFFMAN_ONLY : Deflater.DEFAULT_STRATEGY;
        return pages.parallelStream().map(page -> deflate(strategy, page)).toList();
    }

    static int[] decodeValues(List<byte[]> chunks, int size) {
        if (chunks.size() != ColumnPages.count(size)) {
            throw damaged(new IOException(chunks.size() + " chunks for " + size + " records"));
        }
        int[] values = new int[size];
        IntStream.range(0, chunks.size()).parallel().forEach(chunk -> {
            byte[] page = inflate(chunks.get(chunk));
            if (ColumnPages.size(page) != Math.min(ColumnPages.ROWS, size - chunk * ColumnPages.ROWS)) {
                throw damaged(new IOException(ColumnPages.size(page) + " values in chunk " + chunk));
            }
            ColumnPages.unpack(page, values, chunk * ColumnPages.ROWS);
        });
        return values;
    }

    /** A chunk of texts is a page of their lengths, then their bytes. */
    static List<byte[]> encodeTexts(TextPool texts) {
        return IntStream.range(0, ColumnPages.count(texts.size()))
                .parallel()
                .mapToObj(chunk -> {
                    int from = chunk * ColumnPages.ROWS;
                    int to = Math.min(texts.size(), from + ColumnPages.ROWS);
                    return deflate(
                            ColumnPages.pack(
                                    IntStream.range(from, to).map(texts::length).toArray(), false),
                            texts.bytes(from, to));
                })
                .toList();
    }

    static TextPool decodeTexts(List<byte[]> chunks) {
        if (chunks.isEmpty()) {
            throw damaged(new IOException("no texts"));
        }
        List<byte[]> plain = chunks.parallelStream().map(ChunkCodec::inflate).toList();
        int[] ends = new int[plain.stream().mapToInt(ColumnPages::size).sum()];
        int[] starts = IntStream.range(0, plain.size())
                .map(chunk -> ColumnPages.unpack(plain.get(chunk), ends, chunk * ColumnPages.ROWS))
                .toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        byte[] bytes = new byte[ends[ends.length - 1]];
        ByteBuffer filled = ByteBuffer.wrap(bytes);
        for (int chunk = 0; chunk < starts.length; chunk++) {
            filled.put(plain.get(chunk), starts[chunk], plain.get(chunk).length - starts[chunk]);
        }
        return new TextPool(bytes, ends);
    }

    static byte[] deflate(byte[]... parts) {
        return deflate(Deflater.DEFAULT_STRATEGY, parts);
    }

    private static byte[] deflate(int strategy, byte[]... parts) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setStrategy(strategy);
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            for (byte[] part : parts) {
                out.write(part);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    /** The stream's checksum catches a damaged chunk, which must never pass for data. */
    static byte[] inflate(byte[] chunk) {
        try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    static Refusal damaged(IOException cause) {
        return new Refusal("This workload's stored data is damaged or has been deleted. Import it again.", cause);
    }
}
