package org.liftplan.core.estimate.databricks.load;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Time cut at both ends of some stretches, so that what they hold can be added up step by step. */
public final class Steps {
    private static final double PRECISION = 1e6;

    private final long[] times;
    private final int[] positions;

    /** Stretch {@code i} runs from {@code edges[2 * i]} to {@code edges[2 * i + 1]}. */
    public Steps(long[] edges) {
        long[] sorted = edges.clone();
        Arrays.sort(sorted);
        int size = 0;
        for (long time : sorted) {
            if (size == 0 || time != sorted[size - 1]) {
                sorted[size++] = time;
            }
        }
        times = Arrays.copyOf(sorted, size);
        positions = new int[edges.length];
        Arrays.setAll(positions, i -> Arrays.binarySearch(times, edges[i]));
    }

    /** One more than there are steps. */
    public long[] times() {
        return times;
    }

    /** The step that starts at an edge. */
    public int at(int edge) {
        return positions[edge];
    }

    /** For each step, the sum over the stretches that hold it. */
    public double[] sum(IntToDoubleFunction amountOfStretch) {
        // Whole numbers add and subtract without drift, so the sum returns to exactly zero.
        long[] changes = new long[times.length];
        for (int i = 0; i < positions.length / 2; i++) {
            long amount = Math.round(amountOfStretch.applyAsDouble(i) * PRECISION);
            changes[positions[2 * i]] += amount;
            changes[positions[2 * i + 1]] -= amount;
        }
        double[] levels = new double[Math.max(0, times.length - 1)];
        long level = 0;
        for (int step = 0; step < levels.length; step++) {
            level += changes[step];
            levels[step] = (double) level / PRECISION;
        }
        return levels;
    }
}
