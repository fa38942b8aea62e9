package org.liftplan.core.estimate.placement;

import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.support.BucketSort;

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

    PoolRuns(BitSet members, VmIntervals all, IntFunction<Needs> needsOfRow, IntPredicate beganEarlier) {
        long[] byStart = new long[members.cardinality()];
        for (int run = 0, i = -1; run < byStart.length; run++) {
            i = members.nextSetBit(i + 1);
            byStart[run] = all.start(i) << 31 | i;
        }
        arrivals = BucketSort.sorted(byStart, byStart.length);
        intervals = new int[size()];
        rows = new int[size()];
        nodes = new int[size()];
        cpus = new int[size()];
        memoryMib = new int[size()];
        gpus = new int[size()];
        for (int run = 0; run < size(); run++) {
            intervals[run] = (int) (arrivals[run] & Integer.MAX_VALUE);
            arrivals[run] >>= 31;
            rows[run] = all.row(intervals[run]);
            nodes[run] = all.count(intervals[run]);
            Needs needs = needsOfRow.apply(rows[run]);
            cpus[run] = needs.cpus();
            memoryMib[run] = (int) Math.ceil(needs.memoryMib());
            gpus[run] = needs.gpus();
            if (beganEarlier.test(rows[run])) {
                underWay.set(run);
            }
        }
    }

    /** Whether a run asks for what the one before it does, as most do. */
    boolean repeats(int run) {
        return run > 0
                && cpus[run] == cpus[run - 1]
                && memoryMib[run] == memoryMib[run - 1]
                && gpus[run] == gpus[run - 1];
    }

    int size() {
        return arrivals.length;
    }
}
