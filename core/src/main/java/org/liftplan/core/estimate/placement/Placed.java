package org.liftplan.core.estimate.placement;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.liftplan.core.estimate.mapping.NoPrice;

/**
 * The result of placement: each run's VMs or pool, or why it has no price.
 *
 * @param summary the same VM time as {@link #intervals}, in as few intervals as tell it exactly. Each stands for some of
 *     one {@link Cohort}'s runs, with their mean times, and with the row and the start of one of them
 * @param covered the rows of the runs that should have a price
 * @param unpriced the rows of those that have none, by reason
 * @param pools empty where each job has its own VMs
 * @param poolNames of the pools that a scenario can give nodes, those that were too small for all their runs included
 */
public record Placed(
        VmIntervals summary,
        Supplier<VmIntervals> eachRun,
        BitSet covered,
        Map<NoPrice, BitSet> unpriced,
        List<PoolReport> pools,
        List<PoolName> poolNames) {

    /** With more runs than this, a second placement, replay or timeline may not fit a 2 GiB heap beside the first. */
    public static final int MOST_RUNS_SIDE_BY_SIDE = 3_000_000;

    /** One for each priced run, in row order. They take a pass over all runs to make, so use the summary where it will do. */
    public VmIntervals intervals() {
        return eachRun.get();
    }

    public BitSet pricedRows() {
        BitSet rows = (BitSet) covered.clone();
        unpriced.values().forEach(rows::andNot);
        return rows;
    }
}
