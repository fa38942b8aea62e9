package org.liftplan.core.estimate.types;

import java.util.BitSet;
import java.util.List;

/** A local search: it adds, drops or swaps one machine at a time, for as long as that saves money. */
final class Interchange {
    private static final int NONE = -1;

    private final BitSet set;
    private final int[] members;

    /** The change in cost if a machine is added. */
    private final double[] added;

    /** By the place of a member: the change if it is dropped, and how many classes would be left without a machine. */
    private final double[] dropped;

    private final int[] stranded;

    /** By member and newcomer: what a swap changes beyond the two steps alone, and how many stranded classes it holds. */
    private final double[][] swapped;

    private final int[][] rescued;
    private double usd;

    private Interchange(List<RunClass> classes, int machines, BitSet set) {
        this.set = set;
        members = set.stream().toArray();
        added = new double[machines];
        dropped = new double[members.length];
        stranded = new int[members.length];
        swapped = new double[members.length][machines];
        rescued = new int[members.length][machines];
        int[] places = new int[machines];
        for (int place = 0; place < members.length; place++) {
            places[members[place]] = place;
        }
        classes.forEach(runs -> weigh(runs, places));
    }

    /** Improves a set that holds every class, and keeps its pinned machines. */
    static BitSet improve(List<RunClass> classes, int machines, BitSet start, BitSet pinned, int most) {
        BitSet set = (BitSet) start.clone();
        boolean moved = true;
        while (moved) {
            moved = new Interchange(classes, machines, set).move(pinned, most);
        }
        return set;
    }

    private void weigh(RunClass runs, int[] places) {
        int first = runs.firstIn(set, 0);
        int second = runs.firstIn(set, first + 1);
        int place = places[runs.machines[first]];
        boolean strands = second == runs.machines.length;
        double now = runs.usd[first];
        double next = strands ? 0 : runs.usd[second];
        usd += now;
        dropped[place] += next - now;
        stranded[place] += strands ? 1 : 0;
        for (int at = 0; at < second; at++) {
            int machine = runs.machines[at];
            added[machine] += at < first ? runs.usd[at] - now : 0;
            swapped[place][machine] += (at < first ? now : runs.usd[at]) - next;
            rescued[place][machine] += strands ? 1 : 0;
        }
    }

    /** Makes the move that saves most, if any saves. */
    private boolean move(BitSet pinned, int most) {
        double best = -CheapestSet.TOLERANCE * usd / 10;
        int in = NONE;
        int out = NONE;
        for (int machine = 0; members.length < most && machine < added.length; machine++) {
            if (added[machine] < best) {
                best = added[machine];
                in = machine;
            }
        }
        for (int place = 0; place < members.length; place++) {
            if (pinned.get(members[place])) {
                continue;
            }
            if (stranded[place] == 0 && dropped[place] < best) {
                best = dropped[place];
                in = NONE;
                out = members[place];
            }
            for (int machine = 0; machine < added.length; machine++) {
                double change = added[machine] + dropped[place] + swapped[place][machine];
                if (change < best && rescued[place][machine] == stranded[place] && !set.get(machine)) {
                    best = change;
                    in = machine;
                    out = members[place];
                }
            }
        }
        if (in != NONE) {
            set.set(in);
        }
        if (out != NONE) {
            set.clear(out);
        }
        return in != NONE || out != NONE;
    }
}
