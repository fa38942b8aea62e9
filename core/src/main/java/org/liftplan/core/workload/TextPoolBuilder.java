package org.liftplan.core.workload;

import java.util.Arrays;

/** Gives each distinct run of bytes a code, without making a string of it. */
final class TextPoolBuilder {
    private byte[] bytes = new byte[256];
    private int[] ends = new int[16];
    private int size = 1;

    /** Open addressing. The empty text never enters, so 0 marks a free slot. */
    private int[] slots = new int[32];

    int add(byte[] source, int from, int to) {
        if (from == to) {
            return 0;
        }
        int slot = find(source, from, to);
        if (slots[slot] != 0) {
            return slots[slot];
        }
        append(source, from, to);
        slots[slot] = size - 1;
        if (size * 2 > slots.length) {
            slots = new int[slots.length * 2];
            for (int code = 1; code < size; code++) {
                slots[find(bytes, ends[code - 1], ends[code])] = code;
            }
        }
        return size - 1;
    }

    TextPool build() {
        return new TextPool(Arrays.copyOf(bytes, ends[size - 1]), Arrays.copyOf(ends, size));
    }

    private int find(byte[] source, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + source[i];
        }
        int slot = Hashing.slot(hash, slots.length);
        for (int code = slots[slot]; code != 0; code = slots[slot]) {
            if (Arrays.equals(bytes, ends[code - 1], ends[code], source, from, to)) {
                break;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void append(byte[] source, int from, int to) {
        int start = ends[size - 1];
        int end = start + to - from;
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
        }
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, size * 2);
        }
        System.arraycopy(source, from, bytes, start, to - from);
        ends[size++] = end;
    }
}
