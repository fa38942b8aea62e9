package org.liftplan.core.estimate.placement;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.pricing.PurchaseModel;

/**
 * Decides which runs stay in a Spot pool. A run's part of the pool's node, with the work that it would lose there, is
 * weighed against its part of the node that it would have if nothing were on Spot.
 */
final class SpotFallback {
    private final SpotChoice choice;
    private final VmIntervals intervals;
    private final PoolSplitter splitter;
    private final Map<Candidate, BitSet> onDemand = new LinkedHashMap<>();
    private double usdOnDemand;

    /** {@code all} are the runs of one rule or partition, on Spot or not. */
    SpotFallback(SpotChoice choice, VmIntervals intervals, PoolSplitter splitter, PoolReplays replays, BitSet all) {
        this.choice = choice;
        this.intervals = intervals;
        this.splitter = splitter;
        for (PoolSplitter.Pool pool : splitter.split(all, PurchaseModel.ON_DEMAND)) {
            PoolRuns runs = splitter.runs(pool.members());
            Candidate likeliest = replays.shortlist(pool, runs).get(0);
            usdOnDemand += replays.replay("", runs, likeliest).usd();
            onDemand.computeIfAbsent(likeliest, unused -> new BitSet()).or(pool.members());
        }
        if (onDemand.values().stream().mapToInt(BitSet::cardinality).sum() < all.cardinality()) {
            usdOnDemand = Double.POSITIVE_INFINITY;
        }
    }

    /** What the pools would cost with nothing on Spot; infinite if some runs can only be had on Spot. */
    double usdOnDemand() {
        return usdOnDemand;
    }

    /** The machines that the runs would have with nothing on Spot. Each run is weighed against the first that it fits. */
    List<Candidate> machinesOnDemand() {
        return List.copyOf(onDemand.keySet());
    }

    /** Those of some runs that fit a Spot machine, and are cheaper on it or cannot be had on demand. */
    BitSet staying(BitSet runs, Candidate spot) {
        BitSet staying = new BitSet();
        runs.stream()
                .filter(i -> spot.fits(splitter.needsOfRow(intervals.row(i))))
                .forEach(staying::set);
        onDemand.forEach((other, members) -> members.stream()
                .filter(i -> staying.get(i) && !isCheaper(i, spot, other))
                .forEach(staying::clear));
        return staying;
    }

    private boolean isCheaper(int interval, Candidate spot, Candidate other) {
        int row = intervals.row(interval);
        Needs needs = splitter.needsOfRow(row);
        return usdPerHour(needs, spot) * choice.secondsOnSpot(row, intervals.count(interval), spot.speed())
                <= usdPerHour(needs, other) * choice.secondsOnDemand(row, other.speed());
    }

    private static double usdPerHour(Needs needs, Candidate node) {
        Vm vm = node.vm();
        return node.shareOfPrice(needs.cpus(), needs.memoryMib(), needs.gpus())
                        * (vm.usdPerHour() + vm.bootDiskUsdPerHour())
                + vm.scratchUsdPerHour();
    }
}
