package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.ColumnPages;

/** One pool's history played again on one kind of node, event by event.  */
final class Replay {
    static final String STAGE = "Replaying pools";

    /** The share of runs that may wait longer than a target. */
    private static final double MAY_BE_LATE = 0.05;

    /** Each boot is a new node, so a pool that grows and shrinks has very many. */
    private static final int NODE_BITS = 27;

    private final PoolRuns runs;
    private final Candidate machine;
    private final double[] seconds;
    private final int nodeMib;
    private final double[] starts;
    private final int[] hosts;
    private final NodeTimes times = new NodeTimes();
    private final FreeRoom room = new FreeRoom(NODE_BITS);
    private final EventHeap events = new EventHeap();
    private int[] jobsOnNode = new int[16];
    private double idleSeconds;
    private double[] stopsAt = new double[16];
    private int hosted;

    private Replay(PoolRuns runs, Candidate machine, double[] seconds, int[] hosts) {
        this.runs = runs;
        this.machine = machine;
        this.seconds = seconds;
        nodeMib = nodeMib(machine);
        starts = new double[runs.size()];
        this.hosts = hosts;
    }

    /** Nodes boot when no other has room, and stop when they have been idle. A run starts once all its nodes are ready. */
    static Replay elastic(
            PoolRuns runs,
            Candidate machine,
            double[] seconds,
            double startupSeconds,
            double idleSeconds,
            Progress progress) {
        Replay replay = new Replay(
                runs, machine, seconds, new int[Arrays.stream(runs.nodes).sum()]);
        replay.idleSeconds = idleSeconds;
        for (int run = 0; run < runs.size(); run++) {
            if (run % ColumnPages.ROWS == 0) {
                progress.advance(STAGE, (double) run / runs.size());
            }
            double now = (double) runs.arrivals[run];
            replay.advanceTo(now);
            for (int found = replay.findRoom(run); found < runs.nodes[run]; found++) {
                boolean wasUp = runs.underWay.get(run);
                int node = replay.boot(now, wasUp ? 0 : startupSeconds);
                replay.times.stopNoSoonerThan(node, wasUp ? now : now + VmPerJob.MINIMUM_SECONDS);
                replay.hosts[replay.hosted + found] = node;
            }
            replay.start(run, now);
        }
        return replay;
    }

    /**
     * A number of nodes, at least the widest run's, are up for the period, and past it while they still have work.
     * Runs are scheduled by {@link Backfill}.
     *
     * @return null as soon as too many runs have waited longer than the target
     */
    static @Nullable Replay fixed(
            PoolRuns runs,
            Candidate machine,
            Requests requests,
            int nodes,
            Span period,
            double targetSeconds,
            Progress progress) {
        FixedNodes.Group pool = FixedNodes.Group.of(
                nodes, machine.cpus(), nodeMib(machine), (int) machine.vm().gpus());
        Backfill backfill = new Backfill(requests, List.of(pool), Double.POSITIVE_INFINITY);
        if (!backfill.play(targetSeconds, MAY_BE_LATE * runs.size(), progress)) {
            return null;
        }
        Replay replay = new Replay(runs, machine, requests.seconds, backfill.hosts());
        for (int node = 0; node < nodes; node++) {
            replay.times.stopNoSoonerThan(
                    replay.times.add((double) period.from(), (double) period.from()), (double) period.to());
        }
        for (int run = 0; run < runs.size(); run++) {
            replay.starts[run] = backfill.dequeued(run);
            while (replay.hosted < requests.firstHost[run + 1]) {
                replay.times.stopNoSoonerThan(
                        replay.hosts[replay.hosted++], replay.starts[run] + requests.seconds[run]);
            }
        }
        return replay;
    }

    /** What the runs ask of a scheduler, where they take some seconds each and {@code limitMinutes} is by row. */
    static Requests requests(PoolRuns runs, Candidate machine, double[] seconds, int[] limitMinutes) {
        return new Requests(
                runs.arrivals,
                seconds,
                run -> new Requests.Request(
                        runs.nodes[run],
                        runs.cpus[run],
                        Math.min(nodeMib(machine), runs.memoryMib[run]),
                        runs.gpus[run],
                        Requests.limitSeconds(limitMinutes[runs.rows[run]], seconds[run]),
                        0));
    }

    private static int nodeMib(Candidate machine) {
        return (int) Math.min(FreeRoom.MOST_MIB, machine.memoryMib());
    }

    Candidate machine() {
        return machine;
    }

    NodeTimes times() {
        return times;
    }

    double startOf(int run) {
        return starts[run];
    }

    /** The nodes of every run, one run after another. */
    IntStream hosts() {
        return Arrays.stream(hosts, 0, hosted);
    }

    double usd() {
        return times.upHours() * (machine.vm().usdPerHour() + machine.vm().bootDiskUsdPerHour());
    }

    private int boot(double now, double startupSeconds) {
        int node = times.add(now, now + startupSeconds);
        if (node == jobsOnNode.length) {
            jobsOnNode = Arrays.copyOf(jobsOnNode, node * 2);
            stopsAt = Arrays.copyOf(stopsAt, node * 2);
        }
        room.open(node, machine.cpus(), nodeMib, (int) machine.vm().gpus());
        return node;
    }

    private int findRoom(int run) {
        return room.find(runs.cpus[run], mib(run), runs.gpus[run], runs.nodes[run], FreeRoom.ANY, hosts, hosted);
    }

    private void start(int run, double now) {
        int last = hosted + runs.nodes[run];
        starts[run] = now;
        for (int i = hosted; i < last; i++) {
            starts[run] = Math.max(starts[run], times.ready(hosts[i]));
        }
        double end = starts[run] + seconds[run];
        while (hosted < last) {
            int node = hosts[hosted++];
            room.free(node, -runs.cpus[run], -mib(run), -runs.gpus[run]);
            jobsOnNode[node]++;
            times.stopNoSoonerThan(node, end + idleSeconds);
            events.add(end, ((long) run << 32) | node);
        }
    }

    /** An event is a run leaving a node, or, where negative, the time at which an empty node is due to stop. */
    private void advanceTo(double now) {
        while (!events.isEmpty() && events.nextTime() <= now) {
            double time = events.nextTime();
            long event = events.take();
            if (event >= 0) {
                leave((int) (event >> 32), (int) event);
            } else {
                stopIfDue((int) ~event, time);
            }
        }
    }

    private void leave(int run, int node) {
        room.free(node, runs.cpus[run], mib(run), runs.gpus[run]);
        if (--jobsOnNode[node] == 0) {
            stopsAt[node] = starts[run] + seconds[run] + idleSeconds;
            events.add(stopsAt[node], ~(long) node);
        }
    }

    private void stopIfDue(int node, double time) {
        if (jobsOnNode[node] == 0 && stopsAt[node] <= time) {
            room.close(node);
            jobsOnNode[node] = -1;
        }
    }

    /** Rounding to whole MiB must not make a run too large for a node that it fits. */
    private int mib(int run) {
        return Math.min(nodeMib, runs.memoryMib[run]);
    }
}
