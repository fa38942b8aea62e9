package org.liftplan.core.workload.columns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.liftplan.core.support.Encoding;

/** Gives each distinct run of bytes a code, without making a string of it. */
final class TextPoolBuilder {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] bytes = new byte[64];
    private int[] ends = new int[8];
    private int[] hashes = new int[8];
    private int size = 1;
    private int last;

    /** Open addressing. The empty text never enters, so 0 marks a free slot. */
    private int[] slots = new int[16];

    int add(byte[] source, int from, int to) {
        if (from == to) {
            return 0;
        }
        // Neighbouring jobs mostly have the same user, account and state.
        if (last == 0 || !holds(last, source, from, to)) {
            last = find(source, from, to);
        }
        return last;
    }

    TextPool build() {
        return new TextPool(Arrays.copyOf(bytes, ends[size - 1]), Arrays.copyOf(ends, size));
    }

    private boolean holds(int code, byte[] source, int from, int to) {
        return ends[code] - ends[code - 1] == to - from
                && Arrays.equals(bytes, ends[code - 1], ends[code], source, from, to);
    }

    private int find(byte[] source, int from, int to) {
        long mixed = 0;
        long allBits = 0;
        for (int at = from; at < to; ) {
            boolean whole = to - at >= Long.BYTES;
            long word = whole ? (long) WORDS.get(source, at) : source[at];
            mixed = (Long.rotateLeft(mixed, 29) + word) * 0x9E37_79B9_7F4A_7C15L;
            allBits |= word;
            at += whole ? Long.BYTES : 1;
        }
        int hash = (int) (mixed >>> 32);
        int slot = firstSlot(hash);
        for (int code = slots[slot]; code != 0; code = slots[slot]) {
            if (hashes[code] == hash && holds(code, source, from, to)) {
                return code;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        // A bad byte and its spelling as \xE9, which other readers give, are one text.
        if ((allBits & 0x8080_8080_8080_8080L) != 0) {
            byte[] valid = Encoding.text(source, from, to - from).getBytes(UTF_8);
            if (!Arrays.equals(valid, 0, valid.length, source, from, to)) {
                return find(valid, 0, valid.length);
            }
        }
        slots[slot] = size;
        append(source, from, to, hash);
        if (size * 2 > slots.length) {
            widen();
        }
        return size - 1;
    }

    private void append(byte[] source, int from, int to, int hash) {
        int start = ends[size - 1];
        int end = start + to - from;
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
        }
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, size * 2);
            hashes = Arrays.copyOf(hashes, size * 2);
        }
        System.arraycopy(source, from, bytes, start, to - from);
        hashes[size] = hash;
        ends[size++] = end;
    }

    private void widen() {
        slots = new int[slots.length * 2];
        for (int code = 1; code < size; code++) {
            int slot = firstSlot(hashes[code]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = code;
        }
    }

    private int firstSlot(int hash) {
        return hash >>> (Integer.numberOfLeadingZeros(slots.length) + 1);
    }
}
