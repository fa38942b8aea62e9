package org.liftplan.core.estimate.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Span;

class PlacementPropertiesTest {
    private static final int RUNS = 120;

    @Property(tries = 60, seed = "3")
    void aReplayNeverOverfillsANodeOrLosesARun(@ForAll long seed, @ForAll boolean fixed) {
        Random random = new Random(seed);
        // 48 vCPUs, 340 GiB and 4 GPUs.
        Candidate machine = estimate(
                        history(job(1, 0, 60, "cpu=1,mem=1G,gres/gpu=1")), bare("rules=[{machine: a2-highgpu-4g}]"))
                .runs()
                .explain(0)
                .chosen();
        VmIntervals intervals = new VmIntervals(new VmKinds(), RUNS, 0, null);
        List<Needs> needs = new ArrayList<>();
        for (int row = 0; row < RUNS; row++) {
            intervals.add(row, 0, 1 + random.nextInt(3), 10L * random.nextInt(500), false, 0, 0);
            needs.add(new Needs(1 + random.nextInt(30), 1024.0 * random.nextInt(250), false, random.nextInt(3), ""));
        }
        BitSet all = new BitSet();
        all.set(0, RUNS);
        PoolRuns runs = new PoolRuns(all, intervals, needs::get, row -> false);
        double[] seconds =
                random.ints(RUNS, 0, 60).mapToDouble(tens -> 10.0 * tens).toArray();

        Replay replay = fixed
                ? Replay.fixed(
                        runs,
                        machine,
                        Replay.requests(
                                runs,
                                machine,
                                seconds,
                                random.ints(RUNS, -1, 20).toArray()),
                        5,
                        new Span(0, 5000),
                        Double.POSITIVE_INFINITY,
                        Progress.NONE)
                : Replay.elastic(runs, machine, seconds, 90, 10.0 * random.nextInt(20), Progress.NONE);

        PrimitiveIterator.OfInt hosts = replay.hosts().iterator();
        Map<Integer, Set<Integer>> runsByNode = new HashMap<>();
        for (int run = 0; run < RUNS; run++) {
            assertThat(replay.startOf(run)).isGreaterThanOrEqualTo((double) runs.arrivals[run]);
            for (int i = 0; i < runs.nodes[run]; i++) {
                int node = hosts.nextInt();
                assertThat(runsByNode
                                .computeIfAbsent(node, key -> new HashSet<>())
                                .add(run))
                        .isTrue();
                assertThat(replay.startOf(run))
                        .isBetween(replay.times().ready(node), replay.times().stopped(node) - seconds[run]);
            }
        }
        runsByNode
                .values()
                .forEach(onNode -> onNode.forEach(run -> {
                    double now = replay.startOf(run);
                    List<Needs> held = onNode.stream()
                            .filter(other ->
                                    replay.startOf(other) <= now && now < replay.startOf(other) + seconds[other])
                            .map(other -> needs.get(runs.rows[other]))
                            .toList();
                    assertThat(held.stream().mapToInt(Needs::cpus).sum()).isLessThanOrEqualTo(48);
                    assertThat(held.stream().mapToDouble(Needs::memoryMib).sum())
                            .isLessThanOrEqualTo(340 * 1024);
                    assertThat(held.stream().mapToInt(Needs::gpus).sum()).isLessThanOrEqualTo(4);
                }));
    }

    @Property(tries = 20, seed = "4")
    void theSpotFormulaAgreesWithASimulation(@ForAll long seed) {
        Random random = new Random(seed);
        int nodes = 1 + random.nextInt(4);
        int stretches = 1 + random.nextInt(4);
        double stretchHours = 0.5 + 3 * random.nextDouble();
        int trials = 40_000;
        double hours = 0;
        for (int done = 0; done < trials * stretches; ) {
            double untilInterrupted = -Math.log(1 - random.nextDouble()) / (0.1 * nodes);
            hours += Math.min(untilInterrupted, stretchHours);
            done += untilInterrupted >= stretchHours ? 1 : 0;
        }
        Scenario.Spot spot =
                new Scenario.Spot(0.1, stretches == 1 ? 0 : stretchHours * 60, false, Double.POSITIVE_INFINITY);

        assertThat(SpotLoss.expectedSeconds(stretches * stretchHours * 3600, nodes, spot) / 3600)
                .isCloseTo(hours / trials, withinPercentage(2));
    }
}
