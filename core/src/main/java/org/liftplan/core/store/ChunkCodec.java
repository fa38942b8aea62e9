package org.liftplan.core.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.TextPool;

/**
 * Compresses columns. The bytes of the values are split into four planes, since the high ones seldom change, and
 * deflated. Ids and times, which mostly rise, are first turned into differences. This is the stored format.
 */
final class ChunkCodec {
    static final int VALUES_PER_CHUNK = 65_536;

    private static final int AS_IS = 0;
    private static final int DIFFERENCES = 1;

    private ChunkCodec() {}

    static List<byte[]> encodeValues(Column column, int[] values) {
        boolean rising = column == Column.JOB_NUMBER || column == Column.NAME || column.type() == Column.Type.TIME;
        return chunks(values.length, (from, to) -> deflate(planes(Arrays.copyOfRange(values, from, to), rising)));
    }

    static int[] decodeValues(List<byte[]> chunks, int size) {
        int[] values = new int[size];
        int offset = 0;
        for (byte[] chunk : chunks) {
            int[] part = unplanes(ByteBuffer.wrap(inflate(chunk)));
            System.arraycopy(part, 0, values, offset, part.length);
            offset += part.length;
        }
        if (offset != size) {
            throw damaged(new IOException(offset + " values for " + size + " records"));
        }
        return values;
    }

    /** A chunk of texts is their lengths, then their bytes. */
    static List<byte[]> encodeTexts(TextPool texts) {
        return chunks(
                texts.size(),
                (from, to) -> deflate(
                        planes(IntStream.range(from, to).map(texts::length).toArray(), false), texts.bytes(from, to)));
    }

    static TextPool decodeTexts(List<byte[]> chunks) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        IntStream.Builder lengths = IntStream.builder();
        for (byte[] chunk : chunks) {
            byte[] plain = inflate(chunk);
            ByteBuffer buffer = ByteBuffer.wrap(plain);
            Arrays.stream(unplanes(buffer)).forEach(lengths);
            bytes.write(plain, buffer.position(), buffer.remaining());
        }
        int[] ends = lengths.build().toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        return new TextPool(bytes.toByteArray(), ends);
    }

    private static List<byte[]> chunks(int size, BiFunction<Integer, Integer, byte[]> encode) {
        return IntStream.range(0, (size + VALUES_PER_CHUNK - 1) / VALUES_PER_CHUNK)
                .parallel()
                .mapToObj(
                        chunk -> encode.apply(chunk * VALUES_PER_CHUNK, Math.min(size, (chunk + 1) * VALUES_PER_CHUNK)))
                .toList();
    }

    private static byte[] planes(int[] values, boolean rising) {
        int previous = 0;
        for (int i = 0; rising && i < values.length; i++) {
            int difference = values[i] - previous;
            previous = values[i];
            // The sign goes to the lowest bit, so that a small step back is a small number too.
            values[i] = (difference << 1) ^ (difference >> 31);
        }
        byte[] bytes = new byte[5 + 4 * values.length];
        ByteBuffer.wrap(bytes).put((byte) (rising ? DIFFERENCES : AS_IS)).putInt(values.length);
        for (int plane = 0; plane < 4; plane++) {
            for (int i = 0; i < values.length; i++) {
                bytes[5 + plane * values.length + i] = (byte) (values[i] >> (8 * plane));
            }
        }
        return bytes;
    }

    private static int[] unplanes(ByteBuffer bytes) {
        boolean rising = bytes.get() == DIFFERENCES;
        int[] values = new int[bytes.getInt()];
        for (int plane = 0; plane < 4; plane++) {
            for (int i = 0; i < values.length; i++) {
                values[i] |= (bytes.get() & 0xFF) << (8 * plane);
            }
        }
        int previous = 0;
        for (int i = 0; rising && i < values.length; i++) {
            previous += (values[i] >>> 1) ^ -(values[i] & 1);
            values[i] = previous;
        }
        return values;
    }

    static byte[] deflate(byte[]... parts) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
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
