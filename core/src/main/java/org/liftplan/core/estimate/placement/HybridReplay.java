package org.liftplan.core.estimate.placement;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What became of each run on the nodes that a site keeps. A run's wait lasts until it starts there or leaves for the cloud.
 *
 * @param kept the rows of the runs that stayed
 * @param burst the rows of those that went to the cloud
 * @param leftAt by row, when a run left the queue, as a time column holds it; unknown for any other record
 * @param oversizeRuns those of the burst runs that the kept nodes could never hold
 * @param undatedRuns those of the burst runs that could not be replayed
 * @param keptCpuSeconds within the period, like {@code burstCpuSeconds}
 * @param overdueCpuSeconds those of the kept runs that wait for over a day, and have not started when the period ends
 * @param waits null where no run was replayed
 * @param heldWaits the same without the oversize runs, which wait for nothing
 */
@SuppressWarnings("ArrayRecordComponent") // A column of a million runs, which is never compared.
public record HybridReplay(
        BitSet kept,
        BitSet burst,
        int[] leftAt,

        long oversizeRuns,
        long undatedRuns,
        double keptCpuSeconds,
        double burstCpuSeconds,
        double overdueCpuSeconds,
        @Nullable Waits waits,
        @Nullable Waits heldWaits) {

    /** Any busy cluster has a little work queued. That it is no more than this share is our assumption. */
    private static final double USUAL_BACKLOG = 0.02;

    /** The share of the CPU-hours that the kept nodes have not begun by the end of the period; 0 while they keep up. */
    public double backlog() {
        double all = keptCpuSeconds + burstCpuSeconds;
        return overdueCpuSeconds > USUAL_BACKLOG * all ? overdueCpuSeconds / all : 0;
    }

    public long keptRuns() {
        return kept.cardinality();
    }

    public long burstRuns() {
        return burst.cardinality();
    }

    /** The share of the CPU-hours that goes to the cloud. */
    public double burstShare() {
        return burstCpuSeconds == 0 ? 0 : burstCpuSeconds / (keptCpuSeconds + burstCpuSeconds);
    }
}
