package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.support.Notice;
import org.liftplan.pricing.Catalog;

class GpuMatchingTest {
    private static Estimate one(String gres, String... settings) {
        return estimate(history(job(1, 0, HOUR, "cpu=4,mem=8G,node=1," + gres)), bare(settings));
    }

    private static String gpus(String type, int count) {
        return "gres/gpu=" + count + ",gres/gpu:" + type + "=" + count;
    }

    private static String model(Estimate estimate) {
        return estimate.runs().explain(0).chosen().vm().gpuModel();
    }

    private static Notice notice(Estimate estimate, String code) {
        return estimate.notices().stream()
                .filter(notice -> notice.code().equals(code))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "a100, nvidia-tesla-a100, nvidia-tesla-a100",
        "a100_80gb, nvidia-a100-80gb, nvidia-a100-80gb",
        "teslaV100, nvidia-tesla-v100, nvidia-tesla-v100",
        "p4, nvidia-tesla-p4, nvidia-tesla-p4",
        "v100_32gb, nvidia-tesla-a100, nvidia-tesla-v100",
        "k80, nvidia-tesla-t4, nvidia-tesla-a100",
        "rtx_2080_ti, nvidia-l4, nvidia-tesla-a100",
        "p100, nvidia-l4, nvidia-tesla-a100",
        "rtx3090, nvidia-tesla-a100, nvidia-tesla-a100",
        "a30, nvidia-tesla-a100, nvidia-tesla-a100",
        "l40, nvidia-rtx-pro-6000, nvidia-tesla-a100",
        "h100_nvl, nvidia-h200-141gb, nvidia-h100-80gb",
        "a100_1g.5gb, nvidia-tesla-t4, nvidia-tesla-a100",
        "a100_3g.20gb, nvidia-l4, nvidia-tesla-a100",
        "1g.10gb+me, nvidia-tesla-t4, nvidia-tesla-a100",
        "a100_3g.40gb, nvidia-tesla-a100, nvidia-tesla-a100"
    })
    void aTypeGetsTheCheapestModelWithItsMemoryAndSpeedUnlessOthersAreA100s(
            String type, String matched, String byName) {
        assertThat(model(one(gpus(type, 1)))).isEqualTo(matched);
        assertThat(model(one(gpus(type, 1), "machines.otherGpus=a100"))).isEqualTo(byName);
    }

    @Test
    void aMatchKeepsTheRunsTimeAndSaysWhy() {
        Estimate estimate = one(gpus("rtx2080ti", 1), "machines.processor=haswell");
        String why =
                "Your rtx2080ti is taken for the RTX 2080 Ti (11 GB, speed 0.5), and is matched to the L4 (24 GB, speed 0.5), the cheapest in us-central1 that has both.";

        // An hour of g2-standard-4.
        assertThat(estimate.totalUsd()).isCloseTo(0.560040239 + 4 * 0.024988212 + 16 * 0.002927448, within(1e-6));
        assertThat(estimate.runs().explain(0).notes()).contains(why);
        assertThat(estimate.assumptions()).contains(why);
        assertThat(notice(estimate, "gpu-matched").setting()).isEqualTo("machines.gpus.rtx2080ti");
    }

    /** A VM takes at most four T4s. */
    @ParameterizedTest
    @CsvSource({"k80, 4, nvidia-tesla-t4", "k80, 8, nvidia-l4", "t4, 8, nvidia-l4", "k80, 16, nvidia-tesla-a100"})
    void aRunWithMoreGpusThanTheMatchAllowsTakesTheNext(String type, int count, String model) {
        assertThat(model(one(gpus(type, count)))).isEqualTo(model);
    }

    @Test
    void aCardThatTheRegionLacksIsMatchedThere() {
        assertThat(Catalog.bundled().lineup().offersGpu("asia-northeast1", "nvidia-tesla-v100"))
                .isFalse();

        assertThat(model(one(gpus("v100", 1), "region=asia-northeast1"))).isEqualTo("nvidia-tesla-a100");
        assertThat(one(gpus("v100", 1), "region=asia-northeast1", "machines.otherGpus=a100")
                        .pricedRuns())
                .isZero();
    }

    /** On demand, the smallest VM with an H100 has eight. */
    @Test
    void gpusThatArePaidForAndIdleAreAtStake() {
        Estimate alone = one(gpus("h100", 1));

        assertThat(notice(alone, "gpus-unused").usd()).isCloseTo(alone.totalUsd() * 7 / 8, within(1e-6));
        assertThat(one(gpus("h100", 5)).notices()).extracting(Notice::code).doesNotContain("gpus-unused");
    }

    @Test
    void aRunThatNoModelCanServeHasNoPrice() {
        assertThat(one(gpus("rtx2080ti", 32)).pricedRuns()).isZero();
        assertThat(one(gpus("gh200", 1), "region=southamerica-west1").pricedRuns())
                .isZero();
    }

    /** A T4 has 16 GB and an L4 24, so a quarter of a 40 GB A100 fits the first, and a half only the second. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gres/shard=2,gres/shard:a100=2|machines.shardsPerGpu=8|nvidia-tesla-t4",
                "gres/shard=4,gres/shard:a100=4|machines.shardsPerGpu=8|nvidia-l4",
                "gres/shard=8,gres/shard:a100=8|machines.shardsPerGpu=8|nvidia-tesla-a100",
                "gres/mps=25|machines.unnamedGpu=a100|nvidia-tesla-t4",
                "gres/mps=25|machines.unnamedGpu=null|nvidia-tesla-a100",
                "gres/mps:a100=25|machines.gpus={a100: nvidia-l4}|nvidia-l4",
                "gres/mps:a100=25|machines.otherGpus=a100|nvidia-tesla-a100"
            })
    void aShareIsMatchedByItsPartOfTheCard(String gres, String setting, String model) {
        assertThat(model(one(gres, setting))).isEqualTo(model);
    }

    @Test
    void shardsAreAWholeCardUntilTheirNumberIsGiven() {
        Estimate estimate = one("gres/shard=2,gres/shard:a100=2");

        assertThat(model(estimate)).isEqualTo("nvidia-tesla-a100");
        assertThat(notice(estimate, "gpu-assumed").setting()).isEqualTo("machines.shardsPerGpu");
    }

    @ParameterizedTest
    @CsvSource({"'gres/gpu=1', unnamed", "'gres/gpu=1,gres/gpu:fast=1', fast"})
    void anUnknownGpuIsAGuessWithItsWholeCostAtStake(String gres, String key) {
        Estimate estimate = one(gres);

        assertThat(model(estimate)).isEqualTo("nvidia-tesla-a100");
        assertThat(notice(estimate, "gpu-assumed").usd()).isCloseTo(estimate.totalUsd(), within(1e-9));
        assertThat(notice(estimate, "gpu-assumed").setting()).isEqualTo("machines.gpus." + key);
    }

    @Test
    void aRunThatMixesTypesGetsTheLargest() {
        String mixed = "gres/gpu=3,gres/gpu:t4=2,gres/gpu:a100=1";

        assertThat(model(one(mixed))).isEqualTo("nvidia-tesla-a100");
        assertThat(model(one(mixed, "machines.otherGpus=a100"))).isEqualTo("nvidia-tesla-t4");
    }

    @Test
    void theUsersChoiceComesFirst() {
        assertThat(model(one(gpus("l40", 1), "machines.gpus={L40: nvidia-l4}"))).isEqualTo("nvidia-l4");
    }
}
