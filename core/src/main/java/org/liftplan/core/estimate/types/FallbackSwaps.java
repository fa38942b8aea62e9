package org.liftplan.core.estimate.types;

import java.util.BitSet;
import java.util.List;

/**
 * Improves a set for runs that can fall back from Spot. A slow machine that is cheap on Spot wins there, and can then send
 * runs on demand that a faster one would have kept. Only a cost for each pair of machines shows that.
 */
public final class FallbackSwaps {
    private final List<FallbackClass> classes;
    private final int[] candidates;
    private final int machines;
    private BitSet best;
    private double bestUsd = Double.POSITIVE_INFINITY;

    private FallbackSwaps(List<FallbackClass> classes, int machines, BitSet candidates, BitSet start) {
        this.classes = classes;
        this.machines = machines;
        this.candidates = candidates.stream().toArray();
        best = start;
    }

    /** Swaps, drops and adds one of the candidates at a time, for as long as that saves money. */
    public static BitSet improve(
            List<FallbackClass> classes, int machines, BitSet candidates, BitSet start, BitSet pinned, int most) {
        FallbackSwaps swaps = new FallbackSwaps(classes, machines, candidates, start);
        double before;
        do {
            before = swaps.bestUsd;
            swaps.tryWith(swaps.best, swaps.best.cardinality() < most);
            for (int member :
                    swaps.best.stream().filter(machine -> !pinned.get(machine)).toArray()) {
                BitSet others = (BitSet) swaps.best.clone();
                others.clear(member);
                swaps.tryWith(others, true);
            }
        } while (swaps.bestUsd < before);
        return swaps.best;
    }

    /** Tries a set as it is and, if it has room, with each candidate. */
    private void tryWith(BitSet set, boolean hasRoom) {
        int[] newcomers = hasRoom ? candidates : new int[0];
        double[] usd = new double[machines];
        double without = 0;
        for (FallbackClass runs : classes) {
            without += runs.addCosts(set, newcomers, usd);
        }
        consider(set, without);
        for (int machine : newcomers) {
            BitSet larger = (BitSet) set.clone();
            larger.set(machine);
            consider(larger, usd[machine]);
        }
    }

    private void consider(BitSet set, double usd) {
        if (usd < bestUsd * (1 - CheapestSet.TOLERANCE)) {
            best = set;
            bestUsd = usd;
        }
    }
}
