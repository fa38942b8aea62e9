package org.liftplan.core.estimate.types;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs that fit the same machines, and each choose between two of a set: its first on Spot and its first on demand. Their
 * cost depends on that pair, which a {@link RunClass} cannot express.
 */
public final class FallbackClass {
    /** The place of a machine that the set lacks. */
    public static final int NONE = Short.MAX_VALUE;

    private final int[] spotPlaces;
    private final int[] onDemandPlaces;
    private final PairCost cost;
    private final Map<Integer, Double> known = new HashMap<>();

    /** The cost of all the runs, given a place in each order. At most one of the two is {@link #NONE}. */
    public interface PairCost {
        double usd(int spotPlace, int onDemandPlace);
    }

    /** Each order lists the numbers of the machines that fit, which are below {@code machines}. */
    public FallbackClass(int machines, int[] spotOrder, int[] onDemandOrder, PairCost cost) {
        spotPlaces = places(machines, spotOrder);
        onDemandPlaces = places(machines, onDemandOrder);
        this.cost = cost;
    }

    /** Adds, for each of some machines, what the runs would cost on a set with that machine. Returns their cost without any. */
    double addCosts(BitSet set, int[] newcomers, double[] usd) {
        int spot = NONE;
        int onDemand = NONE;
        for (int machine = set.nextSetBit(0); machine >= 0; machine = set.nextSetBit(machine + 1)) {
            spot = Math.min(spot, spotPlaces[machine]);
            onDemand = Math.min(onDemand, onDemandPlaces[machine]);
        }
        double without = usd(spot, onDemand);
        for (int machine : newcomers) {
            boolean wins = spotPlaces[machine] < spot || onDemandPlaces[machine] < onDemand;
            usd[machine] += wins
                    ? usd(Math.min(spot, spotPlaces[machine]), Math.min(onDemand, onDemandPlaces[machine]))
                    : without;
        }
        return without;
    }

    private double usd(int spot, int onDemand) {
        return spot == NONE && onDemand == NONE
                ? Double.POSITIVE_INFINITY
                : known.computeIfAbsent(spot * (NONE + 2) + onDemand, pair -> cost.usd(spot, onDemand));
    }

    private static int[] places(int machines, int[] order) {
        int[] places = new int[machines];
        Arrays.fill(places, NONE);
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
        return places;
    }
}
