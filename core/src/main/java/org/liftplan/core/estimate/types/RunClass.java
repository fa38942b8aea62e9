package org.liftplan.core.estimate.types;

import java.util.BitSet;

/**
 * Runs that fit the same machines and try them in the same order. They take the first that a set has. That is the
 * cheapest for the work, which is not always the one with the lowest bill, since start-up and disks are billed too.
 */
public final class RunClass {
    final int[] machines;
    final double[] usd;

    /** The lowest cost from each position on, which lets a scan stop early. */
    final double[] leastFrom;

    /** The costs are those of all the runs on each of the machines. There is at least one. */
    public RunClass(int[] machines, double[] usd) {
        this.machines = machines;
        this.usd = usd;
        leastFrom = usd.clone();
        for (int i = usd.length - 2; i >= 0; i--) {
            leastFrom[i] = Math.min(usd[i], leastFrom[i + 1]);
        }
    }

    /** The position of the first of a set's machines, from some position on; the number of machines if there is none. */
    int firstIn(BitSet set, int from) {
        int at = from;
        while (at < machines.length && !set.get(machines[at])) {
            at++;
        }
        return at;
    }

    /** Infinite for a set that cannot hold the runs. */
    double usdOn(BitSet set) {
        int at = firstIn(set, 0);
        return at < usd.length ? usd[at] : Double.POSITIVE_INFINITY;
    }
}
