package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Lazy;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.SideBySide;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Replays a pool on its likeliest machines, and moves its runs onto the cheapest. */
final class PoolReplays {
    private final Workload workload;
    private final Placement placement;
    private final Scenario.Spot interruptions;
    private final double startupSeconds;
    private final Scope scope;
    private final SizedShapes shapes;
    private final Placed placed;
    private final VmIntervals intervals;
    private final Progress progress;

    PoolReplays(
            Workload workload, Scenario scenario, Scope scope, SizedShapes shapes, Placed placed, Progress progress) {
        this.workload = workload;
        placement = Placement.of(scenario);
        interruptions = scenario.spot();
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        this.scope = scope;
        this.shapes = shapes;
        this.placed = placed;
        this.progress = progress;
        intervals = placed.intervals();
    }

    /** The cheapest replay of a pool, and the other machines that were tried, the cheapest first. */
    record Winner(Replay replay, List<Candidate> runnersUp) {}

    /** The machines that are worth a replay, the likeliest first. */
    List<Candidate> shortlist(PoolSplitter.Pool pool, PoolRuns runs) {
        return Shortlist.of(pool.fitting(), pool.nodeSeconds(), busySeconds(runs));
    }

    Winner cheapest(String name, PoolRuns runs, List<Candidate> shortlist) {
        // Only the best so far is kept, since a replay is as large as its runs.
        Comparator<Replay> cheaper =
                Comparator.comparingDouble(Replay::usd).thenComparingInt(replay -> shortlist.indexOf(replay.machine()));
        AtomicReference<@Nullable Replay> best = new AtomicReference<>();
        int atOnce = runs.size() > Placed.MOST_RUNS_SIDE_BY_SIDE ? 1 : shortlist.size();
        List<Double> usd = SideBySide.map(shortlist, atOnce, Replay.STAGE, progress.silent(), machine -> {
            Replay replay = replay(name, runs, machine);
            best.updateAndGet(other -> other == null || cheaper.compare(replay, other) < 0 ? replay : other);
            return replay.usd();
        });
        return new Winner(
                Objects.requireNonNull(best.get()),
                shortlist.stream()
                        .sorted(Comparator.comparing(machine -> usd.get(shortlist.indexOf(machine))))
                        .skip(1)
                        .toList());
    }

    /** How long at least one node must be up. */
    private double busySeconds(PoolRuns runs) {
        if (placement.keepsNodesOn()) {
            return (double) Objects.requireNonNull(scope.period().span()).seconds();
        }
        double busy = 0;
        double until = 0;
        for (int run = 0; run < runs.size(); run++) {
            double from = (double) runs.arrivals[run];
            double end = from + running(runs, run, 1);
            busy += Math.max(0, end - Math.max(until, from));
            until = Math.max(until, end);
        }
        return busy;
    }

    /** Moves the runs onto the pool. */
    void keep(PoolName name, List<Candidate> weighedAgainst, PoolRuns runs, Winner winner) {
        Replay best = winner.replay();
        Candidate machine = best.machine();
        int vmIndex = intervals.indexOf(machine.vm());
        double busySeconds = 0;
        double share = 0;
        double[] waits = new double[runs.size()];
        for (int run = 0; run < runs.size(); run++) {
            int i = runs.intervals[run];
            share = runs.repeats(run)
                    ? share
                    : machine.shareOfPrice(runs.cpus[run], runs.memoryMib[run], runs.gpus[run]);
            intervals.moveToPool(
                    i,
                    placed.pools().size(),
                    vmIndex,
                    share,
                    (long) best.startOf(run),
                    running(runs, run, machine.speed()),
                    rerunning(runs, run, machine));
            busySeconds += share * runs.nodes[run] * intervals.seconds(i);
            waits[run] = best.startOf(run) - (double) runs.arrivals[run];
        }

        placed.pools()
                .add(new PoolReport(
                        name.text(),
                        name.part(),
                        machine,
                        weighedAgainst,
                        winner.runnersUp(),
                        runs.size(),
                        best.times(),
                        busySeconds / 3600,
                        Objects.requireNonNull(Waits.of(waits)),
                        recordedWaits(workload, runs.rows)));
    }

    private static Supplier<Optional<Waits>> recordedWaits(Workload workload, int[] rows) {
        return new Lazy<>(() -> Optional.ofNullable(Waits.recorded(workload, Arrays.stream(rows))));
    }

    Replay replay(String name, PoolRuns runs, Candidate machine) {
        progress.advance(Replay.STAGE, 0);

        double[] seconds = new double[runs.size()];
        Arrays.setAll(seconds, run -> running(runs, run, machine.speed()) + rerunning(runs, run, machine));
        return placement.match(
                own -> {
                    throw new IllegalStateException("Runs with VMs of their own have no pool.");
                },
                shared -> Replay.elastic(runs, machine, seconds, startupSeconds, shared.idleSeconds(), progress),
                fixed -> replayFixed(fixed, name, runs, machine, seconds));
    }

    private Replay replayFixed(
            Placement.AlwaysOn fixed, String name, PoolRuns runs, Candidate machine, double[] seconds) {
        Span period = Objects.requireNonNull(scope.period().span());
        Requests requests = Replay.requests(runs, machine, seconds, workload.values(Column.TIME_LIMIT_MINUTES));
        return fixed.nodesOf(name)
                .map(nodes -> Objects.requireNonNull(
                        Replay.fixed(runs, machine, requests, nodes, period, Double.POSITIVE_INFINITY, progress)))
                .orElseGet(() ->
                        NodeCount.forTarget(runs, machine, requests, period, fixed.targetWaitMinutes() * 60, progress));
    }

    private double running(PoolRuns runs, int run, double speed) {
        return scope.seconds(runs.rows[run], speed) * scope.share(runs.rows[run]);
    }

    /** A run that is killed for want of memory loses a whole attempt, as well as what Spot interruptions take from each. */
    private double rerunning(PoolRuns runs, int run, Candidate machine) {
        double lost = lostToSpot(runs, run, machine);
        return shapes.isKilled(runs.rows[run]) ? running(runs, run, machine.speed()) + 2 * lost : lost;
    }

    /** An interrupted run needs a new node, so start-up is part of what it can lose. */
    private double lostToSpot(PoolRuns runs, int run, Candidate machine) {
        if (machine.vm().purchase() != PurchaseModel.SPOT) {
            return 0;
        }
        int row = runs.rows[run];
        double planned = VmPerJob.billedSeconds(startupSeconds, scope.seconds(row, machine.speed()));
        return (SpotLoss.expectedSeconds(planned, runs.nodes[run], interruptions) - planned) * scope.share(row);
    }
}
