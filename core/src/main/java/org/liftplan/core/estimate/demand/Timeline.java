package org.liftplan.core.estimate.demand;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.NodeTimes;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Metered;

/** Everything that an estimate rents, as the moments when it is taken and given back. */
public final class Timeline {
    /** Google's billing months are those of its own clock. */
    public static final ZoneId BILLING_ZONE = ZoneId.of("America/Los_Angeles");

    /** Levels are kept as whole numbers of this fraction, which add and subtract without drift. */
    private static final double PRECISION = 1e7;

    private static final int MOST_CHANGES_UNSAMPLED = 40_000;
    private static final int SAMPLES = 2_048;
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final List<Holding> holdings;
    private final Span period;
    private final Changes changes;

    /** Told of each new level, in order of time. Every level begins and ends at zero. */
    @FunctionalInterface
    public interface Watcher {
        /** The time is in epoch seconds. */
        void level(int amount, double time, double level);
    }

    private Timeline(List<Holding> holdings, Span period, Consumer<Changes.Sink> source) {
        this.holdings = holdings;
        this.period = period;
        changes = new Changes(holdings.size(), source);
    }

    /** Runs without dates are left out. */
    public static Timeline of(Placed placed, List<Vm> servers, Rentals nodes, Span period) {
        List<Holding> holdings = new ArrayList<>();
        for (Vm vm : placed.intervals().vms()) {
            Stream<Metered> disks = Stream.concat(vm.bootDiskHour().stream(), vm.scratchHour().stream());
            holdings.add(new Holding(vm, disks.toList(), false));
            holdings.add(new Holding(null, vm.scratchHour(), false));
        }
        int firstPool = holdings.size();
        placed.pools()
                .forEach(pool -> holdings.add(
                        new Holding(pool.machine().vm(), pool.machine().vm().bootDiskHour(), false)));
        int firstServer = holdings.size();
        servers.forEach(vm -> holdings.add(new Holding(vm, vm.bootDiskHour(), true)));
        int firstNode = holdings.size();
        nodes.vms().forEach(vm -> holdings.add(new Holding(vm, vm.bootDiskHour(), false)));
        return new Timeline(holdings, period, sink -> {
            addRuns(placed.intervals(), sink);
            for (int pool = 0; pool < placed.pools().size(); pool++) {
                NodeTimes times = placed.pools().get(pool).nodes();
                for (int node = 0; node < times.size(); node++) {
                    sink.hold(firstPool + pool, 1, times.booted(node), times.stopped(node));
                }
            }
            for (int server = firstServer; server < firstNode; server++) {
                sink.hold(server, 1, (double) period.from(), (double) period.to());
            }
            nodes.stretches().forEach(up -> sink.hold(firstNode + up.kind(), up.count(), up.from(), up.to()));
        });
    }

    public Span period() {
        return period;
    }

    /** Every holding that is rented at some time. */
    public List<Holding> holdings() {
        return changes.holdings().stream().mapToObj(holdings::get).toList();
    }

    /** Follows the sum of each amount over all that is rented. Changes at the same moment are told as one. */
    public void follow(List<? extends ToDoubleFunction<Holding>> amounts, Watcher watcher) {
        int[][] touched = new int[holdings.size()][];
        long[][] steps = new long[holdings.size()][];
        changes.holdings().stream().forEach(holding -> {
            long[] all = amounts.stream()
                    .mapToLong(amount -> Math.round(amount.applyAsDouble(holdings.get(holding)) * PRECISION))
                    .toArray();
            touched[holding] = IntStream.range(0, all.length)
                    .filter(amount -> all[amount] != 0)
                    .toArray();
            steps[holding] = Arrays.stream(touched[holding])
                    .mapToLong(amount -> all[amount])
                    .toArray();
        });
        long[] levels = new long[amounts.size()];
        boolean[] waiting = new boolean[amounts.size()];
        int[] untold = new int[amounts.size()];
        int count = 0;
        for (int change = 0; change < changes.size(); change++) {
            int holding = changes.holding(change);
            int[] indexes = touched[holding];
            long[] each = steps[holding];
            int times = changes.count(change);
            double time = changes.time(change);
            boolean last = changes.endsItsMoment(change);
            for (int i = 0; i < indexes.length; i++) {
                int amount = indexes[i];
                levels[amount] += each[i] * times;
                if (waiting[amount]) {
                    continue;
                }
                if (last) {
                    watcher.level(amount, time, (double) levels[amount] / PRECISION);
                } else {
                    waiting[amount] = true;
                    untold[count++] = amount;
                }
            }
            while (last && count > 0) {
                int amount = untold[--count];
                waiting[amount] = false;
                watcher.level(amount, time, (double) levels[amount] / PRECISION);
            }
        }
    }

    /**
     * A long timeline as seen at about two thousand moments, each standing for an equal part of the period; a short one as it
     * is. It serves to search for a commitment, and never to bill one.
     */
    public Timeline sampled() {
        return changes.size() <= MOST_CHANGES_UNSAMPLED ? this : new Timeline(holdings, period, this::sample);
    }

    private void sample(Changes.Sink sink) {
        int[] used = changes.holdings().stream().toArray();
        int[] held = new int[holdings.size()];
        int[] told = new int[holdings.size()];
        double part = (double) period.seconds() / SAMPLES;
        int change = 0;
        for (int sample = 0; sample <= SAMPLES; sample++) {
            double from = (double) period.from() + sample * part;
            // The moment moves about within its part, so that it cannot fall in step with hourly or nightly work.
            double moment = sample == SAMPLES ? Double.POSITIVE_INFINITY : from + part * (sample * GOLDEN_RATIO % 1);
            for (; change < changes.size() && changes.time(change) <= moment; change++) {
                held[changes.holding(change)] += changes.count(change);
            }
            for (int holding : used) {
                if (held[holding] != told[holding]) {
                    sink.change(holding, held[holding] - told[holding], from);
                    told[holding] = held[holding];
                }
            }
        }
    }

    private static void addRuns(VmIntervals runs, Changes.Sink sink) {
        for (int i = 0; i < runs.size(); i++) {
            boolean pooled = runs.pool(i) >= 0;
            if (runs.start(i) != Column.UNKNOWN
                    && !(pooled && runs.vm(i).scratchHour().isEmpty())) {
                double from = (double) runs.start(i);
                sink.hold(2 * runs.vmIndex(i) + (pooled ? 1 : 0), runs.count(i), from, from + runs.seconds(i));
            }
        }
    }
}
