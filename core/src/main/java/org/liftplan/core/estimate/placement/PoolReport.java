package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.workload.Span;

/**
 * How one pool fared in its replay.
 *
 * @param part from 1. Where runs that agree in all else need several pools, each takes the first that holds it
 * @param weighedAgainst for a Spot pool with a fallback, the machines that its runs would have on demand
 * @param runnersUp the other machines that were replayed, the cheapest first
 * @param busyHours the node-hours that runs held, where a run holds its part of a node's price
 * @param waits from each run's arrival to its start in the replay
 * @param recorded works out {@link #recordedWaits}, which most estimates are never asked for
 */
public record PoolReport(
        String name,
        int part,
        Candidate machine,
        List<Candidate> weighedAgainst,
        List<Candidate> runnersUp,
        long runs,
        NodeTimes nodes,
        double busyHours,
        Waits waits,
        Supplier<Optional<Waits>> recorded) {
    /** The nodes that were up in a stretch of time. */
    public record Sample(Span span, double meanNodes, int peakNodes) {}

    /** From submission to start on the real cluster; null where the export does not tell. */
    public @Nullable Waits recordedWaits() {
        return recorded.get().orElse(null);
    }

    public double nodeHours() {
        return nodes.upHours();
    }

    /** The share of the nodes' price that ran jobs, from 0 to 1. */
    public double utilisation() {
        return nodeHours() == 0 ? 0 : Math.min(1, busyHours / nodeHours());
    }

    /** The nodes with their boot disks. */
    public double usd() {
        return nodeHours() * (machine.vm().usdPerHour() + machine.vm().bootDiskUsdPerHour());
    }

    public int peakNodes() {
        return nodesOverTime(1).get(0).peakNodes();
    }

    /** Equal stretches from the first boot to the last stop, at most as many as asked for. */
    public List<Sample> nodesOverTime(int samples) {
        double[] ups = IntStream.range(0, nodes.size())
                .mapToDouble(nodes::booted)
                .sorted()
                .toArray();
        double[] downs = IntStream.range(0, nodes.size())
                .mapToDouble(nodes::stopped)
                .sorted()
                .toArray();
        long first = (long) ups[0];
        long last = Math.max(first + 1, (long) Math.ceil(downs[downs.length - 1]));
        long step = (last - first + samples - 1) / samples;
        List<Sample> result = new ArrayList<>();
        int up = 0;
        int down = 0;
        for (long from = first; from < last; from += step) {
            Span span = new Span(from, Math.min(last, from + step));
            double nodeSeconds = 0;
            int peak = 0;
            double now = (double) from;
            while (now < span.to()) {
                up = firstAfter(ups, up, now);
                down = firstAfter(downs, down, now);
                double next = Math.min((double) span.to(), Math.min(at(ups, up), at(downs, down)));
                nodeSeconds += (up - down) * (next - now);
                peak = Math.max(peak, up - down);
                now = next;
            }
            result.add(new Sample(span, nodeSeconds / span.seconds(), peak));
        }
        return result;
    }

    private static int firstAfter(double[] times, int from, double now) {
        int index = from;
        while (at(times, index) <= now) {
            index++;
        }
        return index;
    }

    private static double at(double[] times, int index) {
        return index < times.length ? times[index] : Double.POSITIVE_INFINITY;
    }
}
