package org.liftplan.core.workload;

/** A reason to trust one of a record's values less. The bits are part of the stored format. */
public enum Caveat {
    /** The export had no allocated memory, so the request stands in for it. */
    MEMORY_AS_REQUESTED(1),
    /** The peak is of one task among several, or of one step among several that ran together. */
    PEAK_IS_LOWER_BOUND(2);

    private final int bit;

    Caveat(int bit) {
        this.bit = bit;
    }

    public int bit() {
        return bit;
    }

    public boolean in(int caveats) {
        return (caveats & bit) != 0;
    }
}
