package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.liftplan.core.estimate.mapping.Needs;

/** The runs of one pool as columns, in order of arrival. Amounts are for each node. */
final class PoolRuns {
    final int[] intervals;
    final int[] rows;
    final long[] arrivals;
    final int[] nodes;
    final int[] cpus;
    final int[] memoryMib;
    final int[] gpus;
    /** The runs that were under way when the period began, whose nodes need no start-up. */
    final BitSet underWay = new BitSet();

    PoolRuns(int[] members, VmIntervals all, IntFunction<Needs> needsOfRow, IntPredicate beganEarlier) {
        intervals = Arrays.stream(members)
                .mapToLong(i -> (all.start(i) << 31) | i)
                .sorted()
                .mapToInt(key -> (int) (key & Integer.MAX_VALUE))
                .toArray();
        rows = Arrays.stream(intervals).map(all::row).toArray();
        arrivals = Arrays.stream(intervals).mapToLong(all::start).toArray();
        nodes = Arrays.stream(intervals).map(all::count).toArray();
        cpus = new int[size()];
        memoryMib = new int[size()];
        gpus = new int[size()];
        for (int run = 0; run < size(); run++) {
            Needs needs = needsOfRow.apply(rows[run]);
            cpus[run] = needs.cpus();
            memoryMib[run] = (int) Math.ceil(needs.memoryMib());
            gpus[run] = needs.gpus();
            underWay.set(run, beganEarlier.test(rows[run]));
        }
    }

    int size() {
        return intervals.length;
    }
}
