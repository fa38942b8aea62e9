package org.liftplan.core.estimate.types;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest set of machines, up to some number, that holds every class of runs. {@link Interchange} finds a good
 * set, and branch and bound then proves that it is the cheapest, or finds the one that is.
 *
 * <p>The first round leaves out dominated machines, which makes it quick. The second takes them in, since a slow machine
 * can still have the lowest bill for runs that are short or idle. Where most of the bill is of such runs, the bound is weak
 * and this round may not finish.
 */
public final class CheapestSet {
    /** Costs that differ by less than this share are a tie. It is a cent in $100,000. */
    static final double TOLERANCE = 1e-7;

    /**
     * The problem is NP-hard, so each round gives up its proof after this much work. Usual histories need a tenth of it.
     * It counts looks at a cost, and not time, so that results repeat.
     */
    private static final long EFFORT_AMONG_UNDOMINATED = 10_000_000;

    private static final long EFFORT_AMONG_ALL = 5_000_000;

    /** After this many subgradient steps, the machines that the bound has ruled in or out are settled. */
    private static final int STEPS = 40;

    private final List<RunClass> classes;
    private final int machines;
    private final BitSet pinned;
    private final int most;
    private BitSet best = new BitSet();
    private double bestUsd = Double.POSITIVE_INFINITY;
    private double lowestUnexplored = Double.POSITIVE_INFINITY;
    private long effort;
    private long mostEffort;

    /** The doubt is the most that another set could save, as a share of the cost. It is 0 once the proof is complete. */
    public record Found(BitSet machines, double doubt) {}

    private CheapestSet(List<RunClass> classes, int machines, BitSet pinned, int most) {
        this.classes = classes;
        this.machines = machines;
        this.pinned = pinned;
        this.most = most;
    }

    /**
     * Searches among the machines numbered from 0 up to {@code machines}.
     *
     * @param cover at most {@code most} machines that hold every class and include the pinned ones
     */
    public static Found find(List<RunClass> classes, int machines, BitSet pinned, int most, BitSet cover) {
        CheapestSet search = new CheapestSet(classes, machines, pinned, most);
        search.consider(cover, classes);
        search.exploreWithout(dominated(classes, machines, pinned), EFFORT_AMONG_UNDOMINATED);
        search.exploreWithout(new BitSet(), EFFORT_AMONG_ALL);
        BitSet used = (BitSet) pinned.clone();
        classes.forEach(runs -> used.set(runs.machines[runs.firstIn(search.best, 0)]));
        boolean proven = search.lowestUnexplored >= search.enough();
        return new Found(used, proven ? 0 : 1 - search.lowestUnexplored / search.bestUsd);
    }

    /** The machines, other than pinned ones, that one other comes before wherever they fit. */
    public static BitSet dominated(List<RunClass> classes, int machines, BitSet pinned) {
        BitSet[] alwaysBefore = new BitSet[machines];
        for (RunClass runs : classes) {
            BitSet before = new BitSet(machines);
            for (int machine : runs.machines) {
                if (alwaysBefore[machine] == null) {
                    alwaysBefore[machine] = (BitSet) before.clone();
                }
                alwaysBefore[machine].and(before);
                before.set(machine);
            }
        }
        BitSet dominated = new BitSet();
        for (int machine = 0; machine < machines; machine++) {
            dominated.set(machine, alwaysBefore[machine] != null && !alwaysBefore[machine].isEmpty());
        }
        dominated.andNot(pinned);
        return dominated;
    }

    private void exploreWithout(BitSet closed, long allowed) {
        effort = 0;
        mostEffort = allowed;
        lowestUnexplored = Double.POSITIVE_INFINITY;
        explore(
                new Branch(classes, new BitSet(), new BitSet()).narrowed(pinned, closed),
                classes.stream().mapToDouble(runs -> runs.usdOn(best)).toArray());
    }

    private void explore(@Nullable Branch start, double[] firstBids) {
        Branch branch = start;
        double[] bids = firstBids;
        while (branch != null && branch.open().cardinality() <= most) {
            if (branch.open().cardinality() == most || branch.free().isEmpty()) {
                consider(branch.open(), branch.classes());
                return;
            }
            LagrangianBound bound = new LagrangianBound(branch, machines, most, bids);
            bound.raise(effort > mostEffort ? 0 : STEPS, bestUsd, enough());
            effort += bound.effort();
            consider(bound.chosen(), branch.classes());
            if (bound.usd() >= enough() || effort > mostEffort) {
                lowestUnexplored = Math.min(lowestUnexplored, bound.usd());
                return;
            }
            bids = bound.bids();
            BitSet opened = bound.needed(enough());
            BitSet closed = bound.useless(enough());
            if (opened.isEmpty() && closed.isEmpty()) {
                closed.set(bound.mostDoubtful());
                explore(branch.narrowed(closed, new BitSet()), bids);
            }
            branch = branch.narrowed(opened, closed);
        }
    }

    /** A bound at which a branch can hold nothing better than the best so far. */
    private double enough() {
        return bestUsd * (1 - TOLERANCE);
    }

    private void consider(BitSet set, List<RunClass> ofBranch) {
        if (usd(set, ofBranch) < enough()) {
            best = Interchange.improve(classes, machines, set, pinned, most);
            bestUsd = usd(best, classes);
        }
    }

    private static double usd(BitSet set, List<RunClass> classes) {
        double usd = 0;
        for (RunClass runs : classes) {
            usd += runs.usdOn(set);
        }
        return usd;
    }
}
