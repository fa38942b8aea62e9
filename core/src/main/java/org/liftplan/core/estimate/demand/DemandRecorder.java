package org.liftplan.core.estimate.demand;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Notes for how long a demand stands at each level, on its way to a {@link DemandCurve}. */
public final class DemandRecorder {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    /** Open addressing, with a level and then its seconds in each slot. Zero is never noted, so it marks a free slot. */
    private double[] slots = new double[64];

    private int size;
    private double level;
    private double since;

    /** Times are epoch seconds, and never go back. */
    public void set(double time, double newLevel) {
        if (level > 0 && time > since) {
            add(level, time - since);
        }
        level = newLevel;
        since = time;
    }

    /** The curve up to a time. What is noted afterwards makes a new one. */
    public DemandCurve takeCurve(double time) {
        set(time, level);
        double[] levels = IntStream.range(0, slots.length / 2)
                .mapToDouble(slot -> slots[2 * slot])
                .filter(one -> one > 0)
                .toArray();
        Arrays.sort(levels);
        DemandCurve curve = new DemandCurve(
                levels,
                Arrays.stream(levels).map(one -> slots[find(one) + 1] / 3600).toArray());
        Arrays.fill(slots, 0);
        size = 0;
        return curve;
    }

    private void add(double at, double seconds) {
        int slot = find(at);
        slots[slot + 1] += seconds;
        if (slots[slot] == 0) {
            slots[slot] = at;
            if (++size * 4 > slots.length) {
                widen();
            }
        }
    }

    private void widen() {
        double[] old = slots;
        slots = new double[2 * old.length];
        size = 0;
        for (int slot = 0; slot < old.length; slot += 2) {
            if (old[slot] > 0) {
                add(old[slot], old[slot + 1]);
            }
        }
    }

    private int find(double wanted) {
        int slot =
                (int) ((Double.doubleToRawLongBits(wanted) * SPREAD) >>> (Long.numberOfLeadingZeros(slots.length) + 1))
                        & ~1;
        while (slots[slot] != 0 && slots[slot] != wanted) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }
}
