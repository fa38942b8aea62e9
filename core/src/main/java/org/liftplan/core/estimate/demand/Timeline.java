package org.liftplan.core.estimate.demand;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Span;

/** Time cut at every moment when something is rented or given back. A curve is a level for each of these steps. */
public final class Timeline {
    /** Google's billing months are those of its own clock. */
    public static final ZoneId BILLING_ZONE = ZoneId.of("America/Los_Angeles");

    private static final double PRECISION = 1e7;

    private final List<Holding> holdings = new ArrayList<>();
    private final int[] kinds;
    private final int[] counts;
    private final int[] firstSteps;
    private final int[] endSteps;
    private final double[] times;

    @FunctionalInterface
    private interface Visitor {
        void held(int holding, int count, double from, double to);
    }

    /** Runs without dates are left out. Steps also end at each of {@code cuts}, and where a billing month does. */
    public Timeline(Placed placed, List<Vm> servers, Rentals nodes, Span period, LongStream cuts) {
        for (Vm vm : placed.intervals().vms()) {
            holdings.add(new Holding(
                    vm,
                    Stream.concat(vm.bootDiskHour().stream(), vm.scratchHour().stream())
                            .toList(),
                    false));
            holdings.add(new Holding(null, vm.scratchHour(), false));
        }
        placed.pools()
                .forEach(pool -> holdings.add(
                        new Holding(pool.machine().vm(), pool.machine().vm().bootDiskHour(), false)));
        servers.forEach(vm -> holdings.add(new Holding(vm, vm.bootDiskHour(), true)));
        int firstNode = holdings.size();
        nodes.vms().forEach(vm -> holdings.add(new Holding(vm, vm.bootDiskHour(), false)));

        IntStream.Builder kindList = IntStream.builder();
        IntStream.Builder countList = IntStream.builder();
        DoubleStream.Builder edgeList = DoubleStream.builder();
        Visitor note = (holding, count, from, to) -> {
            kindList.add(holding);
            countList.add(count);
            edgeList.add(from).add(to);
        };
        visit(placed, servers.size(), period, note);
        nodes.stretches().forEach(up -> note.held(firstNode + up.kind(), up.count(), up.from(), up.to()));
        kinds = kindList.build().toArray();
        counts = countList.build().toArray();
        double[] edges = edgeList.build().toArray();
        long last = Math.max(
                period.to(), (long) Math.ceil(Arrays.stream(edges).max().orElse(0)));
        Months billing = new Months(new Span(period.from(), last), BILLING_ZONE);
        LongStream allCuts = LongStream.concat(
                cuts,
                IntStream.range(0, billing.size())
                        .mapToLong(month -> billing.span(month).from()));
        times = distinct(DoubleStream.concat(Arrays.stream(edges), allCuts.asDoubleStream())
                .toArray());
        firstSteps = new int[kinds.length];
        endSteps = new int[kinds.length];
        Arrays.setAll(firstSteps, i -> Arrays.binarySearch(times, edges[2 * i]));
        Arrays.setAll(endSteps, i -> Arrays.binarySearch(times, edges[2 * i + 1]));
    }

    /** Every holding that is rented at some time. */
    public List<Holding> holdings() {
        BitSet used = new BitSet();
        Arrays.stream(kinds).forEach(used::set);
        return used.stream().mapToObj(holdings::get).toList();
    }

    public int steps() {
        return times.length - 1;
    }

    /** Epoch seconds. */
    public long start(int step) {
        return (long) times[step];
    }

    public double hours(int step) {
        return (times[step + 1] - times[step]) / 3600;
    }

    /** The number of steps that start before a time. */
    public int stepsBefore(long time) {
        int at = Arrays.binarySearch(times, (double) time);
        return Math.min(steps(), at >= 0 ? at : -at - 1);
    }

    /** For each step, the sum of an amount over all that is rented then. */
    public double[] curve(ToDoubleFunction<Holding> amount) {
        // Whole numbers add and subtract without drift, so a curve returns to exactly zero.
        long[] amounts = holdings.stream()
                .mapToLong(holding -> Math.round(amount.applyAsDouble(holding) * PRECISION))
                .toArray();
        long[] changes = new long[times.length];
        for (int i = 0; i < kinds.length; i++) {
            changes[firstSteps[i]] += amounts[kinds[i]] * counts[i];
            changes[endSteps[i]] -= amounts[kinds[i]] * counts[i];
        }
        double[] levels = new double[steps()];
        long level = 0;
        for (int step = 0; step < levels.length; step++) {
            level += changes[step];
            levels[step] = (double) level / PRECISION;
        }
        return levels;
    }

    private static void visit(Placed placed, int servers, Span period, Visitor visitor) {
        VmIntervals runs = placed.intervals();
        for (int i = 0; i < runs.size(); i++) {
            boolean pooled = runs.pool(i) >= 0;
            if (runs.start(i) != Column.UNKNOWN
                    && !(pooled && runs.vm(i).scratchHour().isEmpty())) {
                double from = (double) runs.start(i);
                visitor.held(2 * runs.vmIndex(i) + (pooled ? 1 : 0), runs.count(i), from, from + runs.seconds(i));
            }
        }
        int holding = 2 * runs.vms().size();
        for (PoolReport pool : placed.pools()) {
            for (int node = 0; node < pool.nodes().size(); node++) {
                visitor.held(holding, 1, pool.nodes().booted(node), pool.nodes().stopped(node));
            }
            holding++;
        }
        for (int server = 0; server < servers; server++) {
            visitor.held(holding + server, 1, (double) period.from(), (double) period.to());
        }
    }

    static double[] distinct(double[] values) {
        Arrays.sort(values);
        int size = 0;
        for (double value : values) {
            if (size == 0 || value != values[size - 1]) {
                values[size++] = value;
            }
        }
        return Arrays.copyOf(values, size);
    }
}
