package org.liftplan.core.support;

import java.util.Arrays;

/**
 * Numbers distinct keys of up to four ints from 0, in the order in which they are first seen. It sorts millions of runs
 * into groups without making an object for each.
 */
public final class Numbering {
    private static final long SPREAD = 0x9E37_79B9_7F4A_7C15L;

    /** A hash table with open addressing. A slot holds a key's number plus one, or 0. */
    private int[] slots = new int[16];

    /** Two longs for each number. */
    private long[] keys = new long[16];

    private int size;

    /** How many keys have been seen. A new key gets this number. */
    public int size() {
        return size;
    }

    public int numberOf(int first, int second, int third, int fourth) {
        return numberOf(pair(first, second), pair(third, fourth));
    }

    public int numberOf(long first, long second) {
        int slot = slotOf(first, second);
        return slots[slot] > 0 ? slots[slot] - 1 : add(slot, first, second);
    }

    private int slotOf(long first, long second) {
        int mask = slots.length - 1;
        int slot =
                (int) (((Long.rotateLeft(first * SPREAD, 32) + second) * SPREAD) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] > 0 && (keys[2 * slots[slot] - 2] != first || keys[2 * slots[slot] - 1] != second)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int add(int slot, long first, long second) {
        keys[2 * size] = first;
        keys[2 * size + 1] = second;
        slots[slot] = ++size;
        if (2 * size == slots.length) {
            slots = new int[2 * slots.length];
            keys = Arrays.copyOf(keys, slots.length);
            for (int number = 0; number < size; number++) {
                slots[slotOf(keys[2 * number], keys[2 * number + 1])] = number + 1;
            }
        }
        return size - 1;
    }

    private static long pair(int high, int low) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }
}
