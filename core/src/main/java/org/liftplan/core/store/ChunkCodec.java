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
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.TextPool;

/** Deflates the {@link ColumnPages} of columns, and their texts. This is the stored format. */
final class ChunkCodec {
    private static final int STRETCH = 1 << 14;
    private static final int SAMPLE_STEP = 37;

    private ChunkCodec() {}

    /** Stored chunks that are lost, or that are not what was written. */
    static final class Damaged extends Refusal {
        Damaged(IOException cause) {
            super("This workload's stored data is damaged or has been deleted. Import it again.", cause);
        }

        Damaged(String fault) {
            this(new IOException(fault));
        }
    }

    static List<byte[]> encodeValues(List<byte[]> pages) {
        return pages.parallelStream().map(page -> deflate(true, page)).toList();
    }

    static int[] decodeValues(List<byte[]> chunks, int size) {
        if (chunks.size() != ColumnPages.count(size)) {
            throw new Damaged(chunks.size() + " chunks for " + size + " records");
        }
        int[] values = new int[size];
        IntStream.range(0, chunks.size()).parallel().forEach(chunk -> {
            byte[] page = inflate(chunks.get(chunk));
            if (ColumnPages.size(page) != Math.min(ColumnPages.ROWS, size - chunk * ColumnPages.ROWS)) {
                throw new Damaged(ColumnPages.size(page) + " values in chunk " + chunk);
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
                    int[] lengths = IntStream.range(from, to).map(texts::length).toArray();
                    return deflate(false, ColumnPages.pack(lengths, false), texts.bytes(from, to));
                })
                .toList();
    }

    static TextPool decodeTexts(List<byte[]> chunks) {
        if (chunks.isEmpty()) {
            throw new Damaged("no texts");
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

    static byte[] deflate(byte[] plain) {
        return deflate(false, plain);
    }

    /** Judges by a sample of neighbouring bytes, of which under half are equal in noise. */
    private static boolean isNoise(byte[] bytes, int from, int to) {
        int lead = 0;
        for (int i = from + 1; i < to; i += SAMPLE_STEP) {
            lead += bytes[i] == bytes[i - 1] ? 1 : -1;
        }
        return lead < 0;
    }

    /** The low bytes of times and measurements are noise, which would take the longest to pack and hardly shrink. */
    private static byte[] deflate(boolean skipsNoise, byte[]... parts) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            for (byte[] part : parts) {
                for (int from = 0; from < part.length; from += STRETCH) {
                    int to = Math.min(part.length, from + STRETCH);
                    boolean skipped = skipsNoise && isNoise(part, from, to);
                    deflater.setLevel(skipped ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                    out.write(part, from, to - from);
                }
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
        Inflater inflater = new Inflater();
        try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk), inflater, 1 << 16)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new Damaged(e);
        } finally {
            inflater.end();
        }
    }
}
