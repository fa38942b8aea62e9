package org.liftplan.core.estimate.types;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A lower bound on the cost of a branch's sets. Each class bids an amount, and a machine's worth is the sum of what the
 * classes bid above their cost on it. No set costs less than all the bids, less the worth of the best machines that there
 * is room for. That holds for any bids, and subgradient steps look for those that give the highest bound.
 */
final class LagrangianBound {
    private static final double MOMENTUM = 0.7;

    private final RunClass[] classes;
    private final int[] free;
    private final int room;
    private final double[] highestBids;
    private final BitSet open;

    /** How often each machine was among the best, with more weight on the later steps. */
    private final double[] popularity;

    private Bids best;
    private long effort;

    /**
     * @param chosen the open machines, and the free ones that are worth most
     * @param lastIn the worth that is lost by making room for another machine
     * @param firstOut the worth of the machine that would take a chosen one's place
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Bids(double[] usd, double[] worth, BitSet chosen, double lastIn, double firstOut, double bound) {}

    LagrangianBound(Branch branch, int machines, int most, double[] bids) {
        classes = branch.classes().toArray(RunClass[]::new);
        open = branch.open();
        free = branch.free().stream().toArray();
        room = most - open.cardinality();
        popularity = new double[machines];
        highestBids =
                Arrays.stream(classes).mapToDouble(runs -> runs.usdOn(open)).toArray();
        best = weigh(bids.clone());
    }

    double usd() {
        return best.bound();
    }

    double[] bids() {
        return best.usd();
    }

    BitSet chosen() {
        return best.chosen();
    }

    /** The work so far, in units of one look at a cost. */
    long effort() {
        return effort;
    }

    /** Takes steps towards a target, and stops once the bound is enough. */
    void raise(int steps, double target, double enough) {
        Bids bids = best;
        double[] direction = new double[classes.length];
        double[] scales = new double[classes.length];
        double pace = 1;
        int idle = 0;
        for (int step = 0; step < steps && usd() < enough; step++) {
            for (int machine : free) {
                popularity[machine] = 0.9 * popularity[machine] + (bids.chosen().get(machine) ? 0.1 : 0);
            }

            double length = 0;
            for (int i = 0; i < classes.length; i++) {
                direction[i] = MOMENTUM * direction[i] + (1 - MOMENTUM) * slope(i, bids);
                scales[i] = scale(i, bids, target);
                length += scales[i] * direction[i] * direction[i];
            }
            if (length == 0) {
                return;
            }
            double size = pace * (target - bids.bound()) / length;
            double[] next = new double[classes.length];
            for (int i = 0; i < classes.length; i++) {
                next[i] = bids.usd()[i] + size * scales[i] * direction[i];
            }
            bids = weigh(next);
            if (bids.bound() > usd()) {
                best = bids;
                idle = 0;
            } else if (++idle % 5 == 0) {
                pace /= 2;
            }
        }
    }

    /** The free machines that every set under a cost must have. */
    BitSet needed(double usd) {
        BitSet needed = new BitSet();
        for (int machine : free) {
            needed.set(machine, chosen().get(machine) && usd() + best.worth()[machine] - best.firstOut() >= usd);
        }
        return needed;
    }

    /** The free machines that no set under a cost can have. */
    BitSet useless(double usd) {
        BitSet useless = new BitSet();
        for (int machine : free) {
            useless.set(machine, !chosen().get(machine) && usd() + best.lastIn() - best.worth()[machine] >= usd);
        }
        return useless;
    }

    /** The free machine to branch on: one of much worth, about which the steps could not make up their mind. */
    int mostDoubtful() {
        int found = free[0];
        double most = -1;
        for (int machine : free) {
            double doubt = best.worth()[machine] * (0.01 + popularity[machine] * (1 - popularity[machine]));
            if (doubt > most) {
                most = doubt;
                found = machine;
            }
        }
        return found;
    }

    /**
     * Classes differ in cost by many orders of magnitude, so each bid moves in proportion to itself. A class that no chosen
     * machine holds moves faster, since however small it is, its bid must rise until it pays for a place in the set.
     */
    private double scale(int index, Bids bids, double target) {
        boolean held = Double.isFinite(highestBids[index]) || Double.isFinite(classes[index].usdOn(bids.chosen()));
        return Math.max(bids.usd()[index], target * (held ? CheapestSet.TOLERANCE : 0.01));
    }

    /** A class should bid more if no chosen machine takes it at its bid, and less if several do. */
    private int slope(int index, Bids bids) {
        RunClass runs = classes[index];
        double bid = bids.usd()[index];
        int slope = 1;
        for (int at = 0; at < runs.usd.length && runs.leastFrom[at] < bid; at++) {
            if (runs.usd[at] < bid && bids.chosen().get(runs.machines[at])) {
                slope--;
            }
        }
        return bid == highestBids[index] ? Math.min(0, slope) : slope;
    }

    private Bids weigh(double[] bids) {
        double[] worth = new double[popularity.length];
        double bound = 0;
        for (int i = 0; i < classes.length; i++) {
            RunClass runs = classes[i];
            double bid = Math.max(runs.leastFrom[0], Math.min(bids[i], highestBids[i]));
            int at = 0;
            for (; at < runs.usd.length && runs.leastFrom[at] < bid; at++) {
                if (runs.usd[at] < bid) {
                    worth[runs.machines[at]] += bid - runs.usd[at];
                }
            }
            bids[i] = bid;
            bound += bid;
            effort += 10 + at;
        }
        effort += 20L * free.length;
        double[] ranked = new double[free.length];
        Arrays.setAll(ranked, i -> worth[free[i]]);
        Arrays.sort(ranked);
        double lastIn = room <= free.length ? ranked[free.length - room] : 0;
        double firstOut = room < free.length ? ranked[free.length - room - 1] : 0;
        BitSet chosen = (BitSet) open.clone();
        int ties =
                room - (int) Arrays.stream(ranked).filter(usd -> usd > lastIn).count();
        for (int machine : free) {
            if (worth[machine] > lastIn || (worth[machine] == lastIn && lastIn > 0 && ties-- > 0)) {
                chosen.set(machine);
                bound -= worth[machine];
            }
        }
        return new Bids(bids, worth, chosen, lastIn, firstOut, bound);
    }
}
