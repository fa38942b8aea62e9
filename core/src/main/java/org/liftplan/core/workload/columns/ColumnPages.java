package org.liftplan.core.workload.columns;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Packs a column into pages of {@link #ROWS} values, which is how it is held in memory until needed and, deflated, how it
 * is stored. A page splits its values into four planes of bytes, and leaves out a plane that never changes, as the
 * high ones seldom do. Ids and times, which mostly rise, are first turned into differences.
 */
public final class ColumnPages {
    public static final int ROWS = 65_536;

    /** A byte of flags, the count, and the first value as it is. */
    private static final int HEADER = 9;

    /** The four flags below this one say which planes change. */
    private static final int DIFFERENCES = 16;

    private ColumnPages() {}

    public static List<byte[]> pack(Column column, int[] values) {
        return IntStream.range(0, count(values.length))
                .mapToObj(page -> pack(
                        Arrays.copyOfRange(values, page * ROWS, Math.min(values.length, (page + 1) * ROWS)),
                        rises(column)))
                .toList();
    }

    /** One page of at least one value. The array is overwritten. */
    public static byte[] pack(int[] values, boolean rising) {
        int first = values[0];
        int previous = first;
        int changing = 0;
        for (int i = 0; i < values.length; i++) {
            int difference = values[i] - previous;
            previous = values[i];
            // The sign goes to the lowest bit, so that a small step back is a small number too.
            values[i] = rising ? (difference << 1) ^ (difference >> 31) : values[i] ^ first;
            changing |= values[i];
        }
        int planes = 0;
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            planes |= ((changing >>> (8 * plane)) & 0xFF) == 0 ? 0 : 1 << plane;
        }
        byte[] page = new byte[HEADER + Integer.bitCount(planes) * values.length];
        ByteBuffer.wrap(page)
                .put((byte) (planes | (rising ? DIFFERENCES : 0)))
                .putInt(values.length)
                .putInt(first);
        for (int plane = 0, at = HEADER; plane < Integer.BYTES; plane++) {
            if ((planes >> plane & 1) == 1) {
                split(values, 8 * plane, page, at);
                at += values.length;
            }
        }
        return page;
    }

    /** Reads a page into zeroes, and returns the number of its bytes. */
    public static int unpack(byte[] page, int[] values, int offset) {
        int size = size(page);
        int at = HEADER;
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            if ((page[0] >> plane & 1) == 1) {
                join(page, at, size, 8 * plane, values, offset);
                at += size;
            }
        }
        int previous = ByteBuffer.wrap(page).getInt(5);
        boolean rising = (page[0] & DIFFERENCES) != 0;
        for (int i = offset; i < offset + size; i++) {
            values[i] = rising ? previous + ((values[i] >>> 1) ^ -(values[i] & 1)) : values[i] ^ previous;
            previous = rising ? values[i] : previous;
        }
        return at;
    }

    /** The number of values in a page. */
    public static int size(byte[] page) {
        return ByteBuffer.wrap(page).getInt(1);
    }

    /** The number of pages that some values fill. */
    public static int count(int values) {
        return (values + ROWS - 1) / ROWS;
    }

    static boolean rises(Column column) {
        return column == Column.JOB_NUMBER || column == Column.NAME || column.type() == Column.Type.TIME;
    }

    private static void split(int[] values, int shift, byte[] page, int at) {
        for (int i = 0; i < values.length; i++) {
            page[at + i] = (byte) (values[i] >> shift);
        }
    }

    private static void join(byte[] page, int at, int size, int shift, int[] values, int offset) {
        for (int i = 0; i < size; i++) {
            values[offset + i] |= (page[at + i] & 0xFF) << shift;
        }
    }
}
