package org.liftplan.core.workload;

/** Slots for the hash tables of this package, whose keys are often consecutive numbers. */
final class Hashing {
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private Hashing() {}

    /** The first slot to try in a table whose size is a power of two, and at least 2. */
    static int slot(int hash, int tableSize) {
        return (hash * GOLDEN_RATIO) >>> (Integer.numberOfLeadingZeros(tableSize) + 1);
    }

    /** Zero stays zero. */
    static int scattered(int value) {
        return Integer.reverseBytes(value * GOLDEN_RATIO);
    }
}
