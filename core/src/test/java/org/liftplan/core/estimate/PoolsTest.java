package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.workload.Workload;

class PoolsTest {
    private static final String ON_N2 = "rules=[{machine: n2-standard-16}]";
    /** 16 x 0.031611 + 64 x 0.004237. */
    private static final double NODE_HOUR = 0.776944;

    @Test
    void aMultiNodeRunSharesANodeAndWaitsForTheOneThatBoots() {
        // Node 1 boots at 0 and runs job 1 from 100 to 3,700. Job 2 takes its other half, and boots node 2 at 1,000.
        // It runs from 1,100 to 2,100. With 300 s of idling, node 1 is up for 4,000 s and node 2 for 1,400 s.
        Estimate estimate = estimate(
                history(job(1, 0, 3600, "cpu=8,mem=32G"), job(2, 1000, 1000, "cpu=16,mem=64G,node=2")),
                bare(ON_N2, "placement.mode=shared-pool", "placement.startupSeconds=100"));

        assertThat(estimate.totalUsd()).isCloseTo(5400 * NODE_HOUR / 3600, within(1e-9));
        assertThat(estimate.usd(Line.COMPUTE)).isCloseTo((1800 + 1000) * NODE_HOUR / 3600, within(1e-9));
        assertThat(estimate.usd(Line.STARTUP)).isCloseTo(200 * NODE_HOUR / 3600, within(1e-9));
        assertThat(estimate.usd(Line.IDLE)).isCloseTo(2400 * NODE_HOUR / 3600, within(1e-9));
        PoolReport pool = estimate.runs().pools().get(0);
        assertThat(pool.nodesOverTime(4))
                .extracting(PoolReport.Sample::meanNodes)
                .containsExactly(1.0, 2.0, 1.4, 1.0);
        assertThat(pool.waits().longest()).isEqualTo(100);
        assertThat(estimate.quota().orElseThrow().vcpusByFamily()).isEqualTo(Map.of("n2", 32L));
        assertThat(estimate.runs().explain(1).notes()).anyMatch(note -> note.contains("50.0% of each node's price"));
    }

    @Test
    void aRunGoesToTheNodeWithTheFewestFreeCpus() {
        // Job 3 joins job 2, which leaves 8 CPUs on the first node for job 4. The other way would boot a third node.
        Estimate estimate = estimate(
                history(
                        job(1, 0, 900, "cpu=8,mem=1G"),
                        job(2, 1, 900, "cpu=12,mem=1G"),
                        job(3, 2, 900, "cpu=4,mem=1G"),
                        job(4, 3, 900, "cpu=8,mem=1G")),
                bare(ON_N2, "placement.mode=shared-pool"));

        assertThat(estimate.runs().pools().get(0).peakNodes()).isEqualTo(2);
    }

    @Test
    void gpusAreNotSharedAndMakeAPoolOfTheirOwn() {
        String gpu = "cpu=1,mem=1G,gres/gpu=1,gres/gpu:a100=1";
        Estimate estimate = estimate(
                history(job(1, 0, 900, gpu), job(2, 0, 900, gpu), job(3, 0, 900, "cpu=1,mem=1G")),
                bare("placement.mode=shared-pool"));

        assertThat(estimate.runs().pools())
                .extracting(PoolReport::name)
                .containsExactly("compute nvidia-tesla-a100", "compute");
        assertThat(estimate.quota().orElseThrow().gpusByModel()).isEqualTo(Map.of("nvidia-tesla-a100", 2L));
    }

    private static Workload queue() {
        return history(
                job(1, 0, 3600, "cpu=16,mem=1G"),
                job(2, 600, 1200, "cpu=16,mem=1G"),
                job(3, 1200, 600, "cpu=16,mem=1G"),
                job(4, 9000, 1800, "cpu=16,mem=1G"));
    }

    @Test
    void runsQueueForAFixedNode() {
        // Job 2 starts at 3,600 (3,000 s late) and job 3 at 4,800 (3,600 s late). The node works 2 of the 3 hours.
        Estimate estimate = estimate(queue(), bare(ON_N2, "placement.mode=always-on", "placement.nodes=1"));

        assertThat(estimate.runs().pools().get(0).waits()).isEqualTo(new Waits(1650, 0, 3600, 3600));
        assertThat(estimate.runs().pools().get(0).recordedWaits()).isEqualTo(new Waits(0, 0, 0, 0));
        assertThat(estimate.totalUsd()).isCloseTo(3 * NODE_HOUR, within(1e-9));
    }

    /** On two nodes only job 3 waits, from 1,200 to 1,800. */
    @ParameterizedTest
    @CsvSource({"60, 1", "59, 2", "10, 2", "9, 3"})
    void aPoolIsSizedToItsTargetWait(int minutes, int nodes) {
        Estimate estimate =
                estimate(queue(), bare(ON_N2, "placement.mode=always-on", "placement.targetWaitMinutes=" + minutes));

        assertThat(estimate.runs().pools().get(0).peakNodes()).isEqualTo(nodes);
    }

    @Test
    void aRunWiderThanItsPoolIsUnpriced() {
        Estimate estimate = estimate(
                history(job(1, 0, 600, "cpu=3,mem=3G,node=3"), job(2, 0, 600, "cpu=1,mem=1G")),
                bare(ON_N2, "placement.mode=always-on", "placement.poolNodes={rule 1: 2}"));

        assertThat(estimate.coverage().unpriced())
                .singleElement()
                .satisfies(group -> assertThat(group.reason()).contains("more nodes than the 2"));
        assertThat(estimate.runs().usd(0)).isNaN();
        assertThat(estimate.runs().usd(1)).isPositive();
    }

    @Test
    void arrivalAtSubmissionMakesQueuedJobsOverlap() {
        Workload queued = history(
                job(1, 0, 3600, "cpu=16,mem=1G"),
                job(2, 3600, 600, "cpu=16,mem=1G").replaceFirst("COMPLETED\\|\\d+", "COMPLETED|" + Fixtures.APRIL));

        assertThat(estimate(queued, bare(ON_N2, "placement.mode=shared-pool"))
                        .runs()
                        .pools()
                        .get(0)
                        .peakNodes())
                .isEqualTo(1);
        assertThat(estimate(queued, bare(ON_N2, "placement.mode=shared-pool", "placement.arrival=submit"))
                        .runs()
                        .pools()
                        .get(0)
                        .peakNodes())
                .isEqualTo(2);
    }

    @Test
    void aRunTooLongForSpotGoesToAnOnDemandPool() {
        // At 0.05 an hour, 100 hours are expected to take (e^5 - 1) / 0.05 = 2,948, and one hour (e^0.05 - 1) / 0.05 =
        // 1.025422.
        Estimate estimate = estimate(
                history(job(1, 0, 360_000, "cpu=16,mem=1G"), job(2, 0, 3600, "cpu=16,mem=1G")),
                bare(
                        ON_N2,
                        "placement.mode=shared-pool",
                        "placement.idleSeconds=0",
                        "purchase=spot",
                        "spot.fallbackBy=recorded-time"));

        assertThat(estimate.runs().pools()).extracting(PoolReport::name).containsExactly("rule 1", "rule 1 on Spot");
        assertThat(estimate.totalUsd())
                .isCloseTo(100 * NODE_HOUR + 1.025422 * (16 * 0.00974 + 64 * 0.001305), within(1e-6));
    }

    /**
     * Job 1 puts the pool on an N2, which is sold here at 90% of its price on Spot. Job 2 would save 90% on an E2 of its
     * own, but in the pool its 10 hours are expected to take (e^0.5 - 1) / 0.05 = 12.97.
     */
    @Test
    void spotFallbackWeighsARunOnThePoolsMachine() {
        Estimate estimate = estimate(
                history(job(1, 0, 3600, "cpu=64,mem=64G"), job(2, 0, 36_000, "cpu=2,mem=2G")), spotPool(0.9, 0.1));

        assertThat(estimate.runs().explain(0).chosen().vm().name()).isEqualTo("n2-highcpu-64 (Spot)");
        assertThat(estimate.runs().explain(1).chosen().vm().name()).isEqualTo("e2-highcpu-2");
        // 1.025422 hours of 64 vCPUs at 0.9, and 10 hours of 2 at 0.99.
        assertThat(estimate.totalUsd()).isCloseTo(1.025422 * 64 * 0.9 + 10 * 2 * 0.99, within(1e-4));
    }

    /** Job 2 is slow on an E2, whose Spot price is the lower for its work, and so would lose more than it saves there. */
    @Test
    void aRunThatWouldFallBackOnItsOwnMachineStaysWhereThePoolsPays() {
        Workload history = history(job(1, 0, 3600, "cpu=64,mem=64G"), job(2, 0, 36_000, "cpu=2,mem=2G"));
        Scenario pooled = ScenarioFormat.withYaml(spotPool(0.5, 0.09), "machines.speed", "{e2: 0.2}");

        assertThat(estimate(history, ScenarioFormat.with(pooled, "placement.mode", "vm-per-job"))
                        .runs()
                        .explain(1)
                        .chosen()
                        .vm()
                        .name())
                .isEqualTo("n2-highcpu-2");
        assertThat(estimate(history, pooled).runs().pools())
                .extracting(PoolReport::name)
                .containsExactly("compute on Spot");
    }

    /** Job 2 alone is cheaper on Spot, but it fits in the idle half of the node that job 1 keeps up anyway. */
    @Test
    void noSpotPoolIsOpenedForRunsThatFitIntoIdleRoomOnDemand() {
        Workload history = history(job(1, 0, 360_000, "cpu=8,mem=1G"), job(2, 0, 3600, "cpu=8,mem=1G"));

        Estimate estimate = estimate(
                history, bare(ON_N2, "placement.mode=shared-pool", "placement.idleSeconds=0", "purchase=spot"));

        assertThat(estimate.runs().pools()).extracting(PoolReport::name).containsExactly("rule 1");
        assertThat(estimate.totalUsd()).isCloseTo(100 * NODE_HOUR, within(1e-6));
    }

    /** Only vCPUs have a price: $1 on N2 and $0.99 on E2, and as given on Spot. */
    private static Scenario spotPool(double n2, double e2) {
        String prices = Stream.of("n2", "e2")
                .map(family -> "@/vcpu/on_demand: %s, @/vcpu/spot: %s, @/memory/on_demand: 0, @/memory/spot: 0"
                        .formatted(family.equals("n2") ? 1 : 0.99, family.equals("n2") ? n2 : e2)
                        .replace("@", "vm/us-central1/" + family))
                .collect(Collectors.joining(", ", "priceOverrides={", "}"));
        return bare(
                prices,
                "machines.families=[e2, n2]",
                "placement.mode=shared-pool",
                "placement.idleSeconds=0",
                "purchase=spot",
                "spot.fallbackBy=recorded-time");
    }

    @Test
    void shapesThatNoOneMachineHoldsFormTwoPools() {
        // The N2D with the most CPUs has too little memory for job 2, and no M3 has the CPUs of job 1.
        Estimate estimate = estimate(
                history(job(1, 0, 900, "cpu=224,mem=1G"), job(2, 0, 600, "cpu=1,mem=3000G")),
                bare("placement.mode=shared-pool", "machines.families=[n2d, m3]"));

        assertThat(estimate.runs().pools())
                .extracting(pool -> pool.machine().vm().name())
                .containsExactly("n2d-highcpu-224", "m3-ultramem-128");
    }

    @Test
    void presetsBringTheirServers() {
        Scenario batch = Preset.BATCH.apply(ScenarioFormat.defaults());
        Scenario toolkit = Preset.SLURM_GCP.apply(batch);

        assertThat(batch.get(Keys.SERVERS)).isEmpty();
        assertThat(toolkit.get(Keys.SERVERS))
                .extracting(Scenario.Server::diskGib)
                .containsExactly(100.0, 50.0);

        assertThat(estimate(queue(), Preset.LIFT_AND_SHIFT.apply(bare("purchase=spot", "rules=[{purchase: spot}]")))
                        .runs()
                        .pools())
                .hasSize(1);
    }
}
