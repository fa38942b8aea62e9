package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;

import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.support.Notice;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFile;

class FlexStartTest {
    private static final String A100 = "cpu=8,mem=32G,gres/gpu=1,gres/gpu:a100=1";
    private static final String FLEX = "purchase=flex-start";
    /** An hour of a2-highgpu-1g in Iowa, from Google's SKUs. */
    private static final double ON_FLEX_START = 1.613649 + 12 * 0.017386 + 85 * 0.00233;

    private static final double ON_DEMAND = 2.933908 + 12 * 0.031611 + 85 * 0.004237;

    /** Each run is a time limit and its resources. All run for the same hour. */
    private static Workload runs(String... runs) {
        return Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC,
                Stream.concat(
                                Stream.of("JobID|State|Partition|Start|End|ElapsedRaw|Timelimit|AllocTRES"),
                                IntStream.range(0, runs.length)
                                        .mapToObj(i -> (i + 1) + "|COMPLETED|gpu|" + APRIL + "|" + (APRIL + HOUR)
                                                + "|3600|" + runs[i] + ",node=1"))
                        .toArray(String[]::new)));
    }

    private static String notice(Estimate estimate, String code) {
        return estimate.notices().stream()
                .filter(notice -> notice.code().equals(code))
                .map(Notice::text)
                .findFirst()
                .orElseThrow();
    }

    /** An a2-highgpu-1g has 12 vCPUs and one A100. */
    @Test
    void itsQuotaIsPreemptibleAndSpotsMayBeEither() {
        Workload history = runs("02:00:00|" + A100, "02:00:00|" + A100, "UNLIMITED|" + A100);
        Quota flex = estimate(history, bare(FLEX)).quota().orElseThrow();
        Quota spot = estimate(history, bare("purchase=spot", "spot.fallback=false"))
                .quota()
                .orElseThrow();

        assertThat(flex.vcpusByFamily()).isEqualTo(Map.of("a2", 12L));
        assertThat(flex.gpusByModel()).isEqualTo(Map.of("nvidia-tesla-a100", 1L));
        assertThat(flex.preemptibleVcpus()).isEqualTo(24);
        assertThat(flex.preemptibleGpusByModel()).isEqualTo(Map.of("nvidia-tesla-a100", 2L));
        assertThat(spot.vcpusByFamily()).isEqualTo(Map.of("a2", 36L));
        assertThat(spot.preemptibleVcpus()).isEqualTo(36);
    }

    @Test
    void onlyRunsWithALimitOfAtMostSevenDaysGetIt() {
        Estimate estimate = estimate(runs("7-00:00:00|" + A100, "7-00:01:00|" + A100, "UNLIMITED|" + A100), bare(FLEX));

        assertThat(estimate.totalUsd()).isCloseTo(ON_FLEX_START + 2 * ON_DEMAND, within(1e-6));
        assertThat(notice(estimate, "flex-start-wait")).contains("1 run", "preemptible quota", "waits for capacity");
        assertThat(notice(estimate, "flex-start-on-demand"))
                .contains("for 2 runs: 1 with a time limit over seven days, 1 with no recorded time limit.");
        assertThat(estimate.runs().explain(1).notes())
                .contains("It goes on demand, since it has a time limit over seven days.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "cpu=4,mem=16G; n2; n2-standard-4",
                "cpu=4,mem=16G,gres/gpu=1,gres/gpu:l4=1; n2; g2-standard-4",
                "cpu=4,mem=8G,gres/gpu=1,gres/gpu:t4=1; n2; n1-standard-4 + 1 x nvidia-tesla-t4",
                "cpu=192,mem=700G; h4d; h4d-standard-192 (Flex-start)",
                "cpu=8,mem=64G,gres/gpu=1,gres/gpu:h100=1; n2; a3-highgpu-1g (Flex-start)"
            })
    void aRunGetsItOnlyWhereItIsSoldAndCheaper(String tres, String family, String vm) {
        Estimate estimate = estimate(runs("02:00:00|" + tres), bare(FLEX, "machines.families=[" + family + "]"));

        assertThat(estimate.runs().explain(0).chosen().vm().name()).isEqualTo(vm);
    }

    @Test
    void aRuleMayAskForIt() {
        Estimate estimate = estimate(runs("02:00:00|" + A100), bare("rules=[{purchase: flex-start}]"));

        assertThat(estimate.totalUsd()).isCloseTo(ON_FLEX_START, within(1e-6));
    }

    @Test
    void noCommitmentCoversIt() {
        Estimate estimate = estimate(
                runs("02:00:00|cpu=192,mem=700G"),
                bare(
                        FLEX,
                        "machines.families=[h4d]",
                        "discounts={sustainedUse: true, commitments: [{family: h4d, vcpus: 192, memoryGib: 720, years: 1}]}"));

        assertThat(estimate.usd(Line.DISCOUNTS)).isZero();
    }

    @Test
    void besideSharedPoolsItsRunsKeepVmsOfTheirOwn() {
        Estimate estimate = estimate(
                runs("02:00:00|" + A100, "8-00:00:00|" + A100),
                bare(FLEX, "placement.mode=shared-pool", "placement.idleSeconds=0"));

        assertThat(estimate.runs().pools()).hasSize(1);
        assertThat(estimate.runs().explain(0).totalUsd()).isCloseTo(ON_FLEX_START, within(1e-6));
        assertThat(estimate.totalUsd()).isCloseTo(ON_FLEX_START + ON_DEMAND, within(1e-6));
    }

    @Test
    void itCannotBeAlwaysOn() {
        assertThatThrownBy(() -> estimate(runs("02:00:00|" + A100), bare(FLEX, "placement.mode=always-on")))
                .hasMessageContaining("after seven days");
    }

    @Test
    void pricesWithoutItsRatesSayWhyRunsGoOnDemand() {
        Catalog earlier = CatalogFile.bundled()
                .withRates(Catalog.bundled().rates().stream()
                        .filter(rate -> !rate.id().endsWith("flex_start"))
                        .toList())
                .readChecked();
        Estimate estimate = Estimate.of(runs("02:00:00|" + A100), bare(FLEX), earlier, earlier.asOf());

        assertThat(estimate.totalUsd()).isCloseTo(ON_DEMAND, within(1e-6));
        assertThat(notice(estimate, "flex-start-unpriced")).contains("no Flex-start rates", "Refresh the prices");
    }
}
