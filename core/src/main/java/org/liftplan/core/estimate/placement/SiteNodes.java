package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** The whole of a site's own cluster: the nodes that the user gave, or else the fewest that could have run the history. */
public final class SiteNodes {
    /** A CPU, a GiB and a GPU are weighed by Google's hourly list prices for N2 and an A100. This is an assumption. */
    private static final double CPU_WEIGHT = 0.0316;

    private static final double GIB_WEIGHT = 0.0042;
    private static final double GPU_WEIGHT = 2.93;

    private final List<NodeGroup> seen = new ArrayList<>();

    /** Each partition is taken to have nodes of its own, with and without GPUs, each as large as its largest request. */
    private SiteNodes(Workload workload) {
        int[] partitions = workload.values(Column.PARTITION);
        int[] starts = workload.values(Column.START);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] gpus = workload.values(Column.GPUS);
        IntPredicate neverClosed = workload.neverClosed();
        Map<Integer, BitSet> rowsOfGroup = new TreeMap<>();
        for (int row = 0; row < starts.length; row++) {
            if (starts[row] != Column.UNKNOWN && elapsed[row] > 0 && !neverClosed.test(row)) {
                rowsOfGroup
                        .computeIfAbsent(2 * partitions[row] + (gpus[row] > 0 ? 1 : 0), key -> new BitSet())
                        .set(row);
            }
        }
        rowsOfGroup.values().forEach(rows -> seen.add(group(workload, rows)));
    }

    /** What the given nodes leave unknown, as {@code sinfo} does their size, comes from the history's largest requests. */
    public static List<NodeGroup> of(Workload workload, Scenario scenario) {
        List<NodeGroup> given = scenario.get(SiteKeys.SITE_NODES);
        if (!given.isEmpty()
                && given.stream()
                        .allMatch(group -> group.cpus() != null && group.memoryGib() != null && group.gpus() != null)) {
            return given;
        }
        List<NodeGroup> seen = List.copyOf(workload.derived(SiteNodes.class, SiteNodes::new).seen);
        // In a list that gives some nodes GPUs, the others have none.
        boolean gpusStated = given.stream().anyMatch(SiteNodes::hasGpus);
        return given.isEmpty()
                ? seen
                : given.stream()
                        .flatMap(group -> filled(group, seen, gpusStated))
                        .toList();
    }

    /** The part of the whole cluster's cost that some of its nodes bear, from 0 to 1. */
    public static double share(List<NodeGroup> some, List<NodeGroup> whole) {
        return some.isEmpty() ? 0 : Math.min(1, weight(some) / weight(whole));
    }

    /** The costs of staying cover Hadoop's nodes too, where the history tells of any. A hybrid keeps none of those. */
    public static double slurmShare(Workload workload, Scenario scenario) {
        double hadoop = workload.yarn().cluster().nodes().stream()
                .mapToDouble(node ->
                        CPU_WEIGHT * Math.max(0, node.vcores()) + GIB_WEIGHT * Math.max(0, node.memoryMib()) / 1024)
                .sum();
        return hadoop == 0 || !workload.hasApplications() ? 1 : 1 - hadoop / (hadoop + weight(of(workload, scenario)));
    }

    private static double weight(List<NodeGroup> nodes) {
        return nodes.stream()
                .mapToDouble(group -> group.count()
                        * (CPU_WEIGHT * Objects.requireNonNull(group.cpus())
                                + GIB_WEIGHT * Objects.requireNonNull(group.memoryGib())
                                + GPU_WEIGHT * Objects.requireNonNullElse(group.gpus(), 0)))
                .sum();
    }

    /** Where it is not known which nodes have GPUs, only as many get them as the history needed. */
    private static Stream<NodeGroup> filled(NodeGroup group, List<NodeGroup> seen, boolean gpusStated) {
        List<NodeGroup> served = seen.stream()
                .filter(other ->
                        group.partitions().isEmpty() || group.partitions().containsAll(other.partitions()))
                .toList();
        List<NodeGroup> alike = served.isEmpty() ? seen : served;
        int cpus = Objects.requireNonNullElse(
                group.cpus(), Math.max(1, most(alike, other -> Objects.requireNonNull(other.cpus()))));
        int mostGib =
                most(alike, other -> Objects.requireNonNull(other.memoryGib()).intValue());
        double gib = Objects.requireNonNullElse(group.memoryGib(), (double) Math.max(1, mostGib));
        int gpus = Objects.requireNonNullElse(
                group.gpus(), gpusStated ? 0 : most(served, other -> Objects.requireNonNull(other.gpus())));
        List<NodeGroup> seenWithGpus =
                served.stream().filter(SiteNodes::hasGpus).toList();
        int needed = seenWithGpus.stream().mapToInt(NodeGroup::count).sum();
        int without = group.gpus() != null || gpus == 0 || seenWithGpus.size() == served.size()
                ? 0
                : Math.max(0, group.count() - needed);
        return Stream.of(
                        new NodeGroup(without, cpus, gib, 0, group.partitions()),
                        new NodeGroup(group.count() - without, cpus, gib, gpus, group.partitions()))
                .filter(part -> part.count() > 0);
    }

    private static boolean hasGpus(NodeGroup group) {
        return Objects.requireNonNullElse(group.gpus(), 0) > 0;
    }

    private static <T> int most(List<T> all, ToIntFunction<T> amount) {
        return all.stream().mapToInt(amount).max().orElse(0);
    }

    private static NodeGroup group(Workload workload, BitSet rows) {
        Shapes shapes = workload.shapes();
        BitSet used = new BitSet();
        rows.stream().forEach(row -> used.set(shapes.indexOf(row)));
        List<Shape> asked = used.stream().mapToObj(shapes::get).toList();
        int cpus = Math.max(1, most(asked, Shape::cpus));
        double gib = Math.max(1, Math.ceil(most(asked, Shape::memoryMib) / 1024.0));
        int gpus = most(asked, Shape::gpus);
        int[] starts = workload.values(Column.START);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] nodes = workload.values(Column.NODES);
        // At one instant, ends sort before starts.
        long[] events = IntStream.range(0, 2)
                .boxed()
                .flatMapToLong(begins -> rows.stream()
                        .mapToLong(row ->
                                ((Column.time(starts[row]) + (begins == 1 ? 0 : elapsed[row]) - (1L << 31)) << 31)
                                        | ((long) begins << 30)
                                        | row))
                .parallel()
                .sorted()
                .toArray();
        double[] held = new double[3];
        double mostNodes = 1;
        for (long event : events) {
            int row = (int) (event & ((1 << 30) - 1));
            Shape shape = shapes.get(shapes.indexOf(row));
            double count = Math.max(1, nodes[row]) * ((event & (1 << 30)) == 0 ? -1 : 1);
            held[0] += count * shape.cpus();
            held[1] += count * Math.max(0, shape.memoryMib());
            held[2] += count * shape.gpus();
            double needed = Math.max(held[0] / cpus, Math.max(held[1] / 1024 / gib, held[2] / Math.max(1, gpus)));
            mostNodes = Math.max(mostNodes, Math.max(count, needed));
        }
        String partition = workload.text(Column.PARTITION, rows.nextSetBit(0));
        return new NodeGroup(
                (int) Math.min(NodeGroup.MOST_NODES, Math.ceil(mostNodes)),
                Math.min(NodeGroup.MOST_CPUS, cpus),
                gib,
                Math.min(NodeGroup.MOST_GPUS, gpus),
                partition.isEmpty() ? List.of() : List.of(partition));
    }
}
