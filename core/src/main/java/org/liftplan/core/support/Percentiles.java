package org.liftplan.core.support;

import java.util.Arrays;

/**
 * The percentiles of some values, on a straight line between the nearest two. Guava's {@code Quantiles} gives the same,
 * but takes quadratic time where many values are equal, as the requests of jobs are.
 */
public final class Percentiles {
    private final double[] sorted;

    /** Takes the array over. It has at least one value. */
    public Percentiles(double[] values) {
        Arrays.sort(values);
        sorted = values;
    }

    public double at(int percent) {
        long place = (sorted.length - 1L) * percent;
        int below = (int) (place / 100);
        return place % 100 == 0
                ? sorted[below]
                : sorted[below] + (sorted[below + 1] - sorted[below]) * (double) (place % 100) / 100;
    }
}
