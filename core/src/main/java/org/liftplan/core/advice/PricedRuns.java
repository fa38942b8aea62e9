package org.liftplan.core.advice;

import java.util.stream.IntStream;
import org.liftplan.core.estimate.Estimate;

/** Which runs an estimate prices. Counts are not enough: two scenarios can leave out as many runs, but not the same. */
final class PricedRuns {
    private PricedRuns() {}

    /** The rows that one estimate prices and another, of the same workload, does not. */
    static int[] onlyIn(Estimate one, Estimate other) {
        return IntStream.range(0, one.workload().size())
                .filter(row -> Double.isNaN(other.runUsd(row)) && !Double.isNaN(one.runUsd(row)))
                .toArray();
    }

    static boolean noneLost(Estimate before, Estimate after) {
        return onlyIn(before, after).length == 0 && before.databricks().pricedOnlyHere(after.databricks()) == 0;
    }
}
