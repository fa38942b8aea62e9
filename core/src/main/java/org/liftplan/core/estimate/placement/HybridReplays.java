package org.liftplan.core.estimate.placement;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Hybrid;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/**
 * Replays a history on some of a site's own nodes. Runs arrive when they were submitted, and take their recorded time. No
 * price bears on that, so a workload remembers its latest replays, and a what-if about the cloud repeats none.
 */
public final class HybridReplays {
    /** Enough for every size of a sweep, so that an edit of a cost replays none. Each takes four bytes a job. */
    private static final int REMEMBERED = 16;

    private static final int MOST_QUEUES = 64;
    private static final double DAY = 86_400;

    private final Workload workload;
    private final Cache<List<Object>, Queue> queues =
            CacheBuilder.newBuilder().maximumSize(MOST_QUEUES).softValues().build();
    private final Cache<List<Object>, HybridReplay> replays =
            CacheBuilder.newBuilder().maximumSize(REMEMBERED).softValues().build();

    /** The rows that an estimate covers. */
    private record Covered(BitSet rows, BillingPeriod period) {}

    /** The dated runs of some partitions in order of arrival, with the row of each. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Queue(int[] rows, Requests requests) {}

    private HybridReplays(Workload workload) {
        this.workload = workload;
    }

    /** {@code scope} must be that of all the work, before any of it is kept. */
    public static HybridReplay of(Workload workload, Scope scope, RuleBook rules, Hybrid hybrid, Progress progress) {
        HybridReplays known = workload.derived(HybridReplays.class, HybridReplays::new);
        boolean rulesExclude = rules.excludesAny();
        BitSet rows = new BitSet();
        for (int row = 0, size = workload.size(); row < size; row++) {
            if ((rulesExclude ? rules.leftOut(scope, row) : scope.leftOut(row)) == null) {
                rows.set(row);
            }
        }
        Covered covered = new Covered(rows, scope.period());
        List<Object> key = List.of(covered, hybrid);
        HybridReplay replay = known.replays.getIfPresent(key);
        if (replay == null) {
            replay = hybrid.nodes().isEmpty()
                    ? known.onNoNodes(rows, scope)
                    : known.replay(covered, scope, hybrid, progress);
            known.replays.put(key, replay);
        }
        return replay;
    }

    private Queue queue(BitSet covered, BitSet ofPartitions, Scope scope) {
        int[] partitions = workload.values(Column.PARTITION);
        int[] submits = workload.values(Column.SUBMIT);
        int[] starts = workload.values(Column.START);
        long[] order = covered.stream()
                .filter(row -> starts[row] != Column.UNKNOWN && ofPartitions.get(partitions[row]))
                .mapToLong(row -> {
                    long start = Column.time(starts[row]);
                    long arrival = submits[row] == Column.UNKNOWN ? start : Math.min(start, Column.time(submits[row]));
                    return (arrival << 31) | row;
                })
                .toArray();
        Arrays.sort(order);
        int[] rows = Arrays.stream(order)
                .mapToInt(key -> (int) (key & Integer.MAX_VALUE))
                .toArray();
        double[] seconds = Arrays.stream(rows).mapToDouble(scope::seconds).toArray();
        int[] nodes = workload.values(Column.NODES);
        int[] limits = workload.values(Column.TIME_LIMIT_MINUTES);
        Shapes shapes = workload.shapes();
        return new Queue(
                rows, new Requests(Arrays.stream(order).map(key -> key >> 31).toArray(), seconds, run -> {
                    int row = rows[run];
                    Shape shape = shapes.get(shapes.indexOf(row));
                    // A run that states no memory did fit these nodes, so none is held against it.
                    return new Requests.Request(
                            Math.max(1, nodes[row]),
                            shape.cpus(),
                            Math.min(FreeRoom.MOST_MIB, Math.max(0, shape.memoryMib())),
                            shape.gpus(),
                            Requests.limitSeconds(limits[row], seconds[run]),
                            partitions[row]);
                }));
    }

    /** Every dated run leaves as it arrives, which takes no replay to tell. */
    private HybridReplay onNoNodes(BitSet rows, Scope scope) {
        int[] starts = workload.values(Column.START);
        long dated = rows.stream().filter(row -> starts[row] != Column.UNKNOWN).count();
        return new HybridReplay(
                new BitSet(),
                rows,
                new int[0],
                dated,
                rows.cardinality() - dated,
                0,
                cpuSeconds(rows, scope),
                0,
                dated == 0 ? null : new Waits(0, 0, 0, 0),
                null);
    }

    private HybridReplay replay(Covered covered, Scope scope, Hybrid hybrid, Progress progress) {
        BitSet kept = new BitSet();
        int[] leftAt = new int[workload.size()];
        Arrays.fill(leftAt, Column.UNKNOWN);
        double[] waits = new double[covered.rows().cardinality()];
        int replayed = 0;
        int oversize = 0;
        BitSet overdue = new BitSet();
        Span span = scope.period().span();
        double end = span == null ? Double.POSITIVE_INFINITY : (double) (span.from() + span.seconds());
        List<FixedNodes.Group> groups = groups(hybrid.nodes());
        for (BitSet partitions : sharingNodes(groups, covered.rows())) {
            Queue queue = queues.asMap()
                    .computeIfAbsent(List.of(covered, partitions), unused -> queue(covered.rows(), partitions, scope));
            Backfill backfill = new Backfill(
                    queue.requests(),
                    groups.stream()
                            .filter(group -> group.partitions().intersects(partitions))
                            .toList(),
                    hybrid.maxWaitSeconds());
            backfill.play(Double.POSITIVE_INFINITY, 0, progress);
            for (int run = 0; run < queue.rows().length; run++) {
                double wait = backfill.dequeued(run) - (double) queue.requests().arrivals[run];
                waits[replayed++] = wait;
                if (backfill.hasLeft(run)) {
                    leftAt[queue.rows()[run]] = (int) (long) backfill.dequeued(run);
                    oversize += backfill.couldHold(run) ? 0 : 1;
                } else {
                    kept.set(queue.rows()[run]);
                    if (wait > DAY && backfill.dequeued(run) >= end) {
                        overdue.set(queue.rows()[run]);
                    }
                }
            }
        }
        BitSet burst = (BitSet) covered.rows().clone();
        burst.andNot(kept);
        // The oversize runs wait for no time, so they sort first.
        Arrays.sort(waits, 0, replayed);
        Waits all = Waits.of(Arrays.copyOfRange(waits, 0, replayed));
        return new HybridReplay(
                kept,
                burst,
                leftAt,
                oversize,
                (long) waits.length - replayed,
                cpuSeconds(kept, scope),
                cpuSeconds(burst, scope),
                cpuSeconds(overdue, scope),
                all,
                oversize == 0 ? all : Waits.of(Arrays.copyOfRange(waits, oversize, replayed)));
    }

    private double cpuSeconds(BitSet rows, Scope scope) {
        int[] cpus = workload.values(Column.CPUS);
        return rows.stream()
                .mapToDouble(row -> Math.max(1, cpus[row]) * scope.seconds(row) * scope.share(row))
                .sum();
    }

    /** Partitions that share no node with each other have queues of their own, as they do in Slurm. */
    private List<BitSet> sharingNodes(List<FixedNodes.Group> groups, BitSet rows) {
        int[] partitions = workload.values(Column.PARTITION);
        BitSet unserved = new BitSet();
        rows.stream().forEach(row -> unserved.set(partitions[row]));
        BitSet used = (BitSet) unserved.clone();
        List<BitSet> sets = new ArrayList<>();
        for (FixedNodes.Group group : groups) {
            BitSet joined = (BitSet) group.partitions().clone();
            joined.and(used);
            List<BitSet> overlapping = sets.stream().filter(joined::intersects).toList();
            overlapping.forEach(joined::or);
            sets.removeAll(overlapping);
            sets.add(joined);
            unserved.andNot(joined);
        }
        sets.add(unserved);
        sets.removeIf(BitSet::isEmpty);
        return sets;
    }

    /** Nodes with GPUs or much memory come last, so that other runs fill them only when the rest are full. */
    private List<FixedNodes.Group> groups(List<NodeGroup> nodes) {
        return nodes.stream()
                .map(group -> new FixedNodes.Group(
                        group.count(),
                        Objects.requireNonNull(group.cpus()),
                        (int) Math.min(FreeRoom.MOST_MIB, Objects.requireNonNull(group.memoryGib()) * 1024),
                        Objects.requireNonNullElse(group.gpus(), 0),
                        codes(group.partitions())))
                .sorted(Comparator.comparingInt(FixedNodes.Group::gpus).thenComparingInt(FixedNodes.Group::mib))
                .toList();
    }

    /** Nodes that name no partition serve all, and a run whose export names none may use any node. */
    private BitSet codes(List<String> partitions) {
        BitSet codes =
                workload.texts(Column.PARTITION).matching(name -> partitions.isEmpty() || partitions.contains(name));
        codes.set(0);
        return codes;
    }
}
