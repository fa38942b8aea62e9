package org.liftplan.core.advice;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** Finds the whole number from 0 to a bound at which a cost that falls and then rises is lowest. Ties go to the least. */
final class MinimumSearch {
    private static final int SCANNED = 12;

    private final LongToDoubleFunction cost;
    private final long bound;
    private final Map<Long, Double> known = new HashMap<>();

    MinimumSearch(long bound, LongToDoubleFunction cost) {
        this.bound = bound;
        this.cost = cost;
    }

    long lowest() {
        return between(0, bound);
    }

    /** Searches outwards from a guess. A right guess costs three evaluations. */
    long lowest(long guess) {
        if (fallsAfter(guess)) {
            return between(guess + 1, bound);
        }
        return guess == 0 || fallsAfter(guess - 1) ? guess : between(0, guess - 1);
    }

    /** Scans the whole range before searching, for a cost that may have more than one dip. */
    long lowestAfterScan() {
        long stride = Math.max(1, bound / SCANNED);
        long best = LongStream.iterate(0, size -> size <= bound, size -> size + stride)
                .reduce(0, (kept, size) -> at(size) < at(kept) ? size : kept);
        long near = between(Math.max(0, best - stride), Math.min(bound, best + stride));
        return at(near) < at(best) ? near : best;
    }

    private long between(long from, long to) {
        long low = from;
        long high = to;
        while (low < high) {
            long middle = (low + high) / 2;
            if (fallsAfter(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean fallsAfter(long size) {
        return size < bound && at(size + 1) < at(size) - 1e-12 * Math.abs(at(size));
    }

    private double at(long size) {
        return known.computeIfAbsent(size, cost::applyAsDouble);
    }
}
