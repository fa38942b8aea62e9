package org.liftplan.pricing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GpuCardTest {
    @ParameterizedTest
    @CsvSource({
        "rtx2080ti, RTX 2080 Ti, 11",
        "nvidia_geforce_rtx_2080_ti, RTX 2080 Ti, 11",
        "2080Ti, RTX 2080 Ti, 11",
        "rtx2080, RTX 2080, 8",
        "gtx1080ti, GTX 1080 Ti, 11",
        "teslaV100, V100, 16",
        "tesla_v100-sxm2-16gb, V100, 16",
        "v100sxm2, V100, 16",
        "tesla_v100-sxm2-32gb, V100 32GB, 32",
        "v100s, V100 32GB, 32",
        "gv100, Quadro GV100, 32",
        "a100-pcie-40gb, A100, 40",
        "NVIDIA A100-SXM4-80GB, A100 80GB, 80",
        "nvidia_h100_80gb_hbm3, H100, 80",
        "h100nvl, H100 NVL, 94",
        "nvidia_gh200_480gb, GH200, 94",
        "l40s, L40S, 48",
        "l40, L40, 48",
        "a10g, A10, 24",
        "rtxa6000, RTX A6000, 48",
        "quadro_rtx_6000, Quadro RTX 6000, 24",
        "nvidia_rtx_6000_ada_generation, RTX 6000 Ada, 48",
        "rtxpro6000, RTX PRO 6000, 96",
        "titanxp, Titan Xp, 12",
        "titanrtx, Titan RTX, 24",
        "tesla_p40, P40, 24",
        "k40m, K40, 12",
        "a100_3g.20gb, A100 slice 3g.20gb, 20",
        "1g.10gb, A100 slice 1g.10gb, 10",
        "nvidia_h100_80gb_hbm3_2g.20gb, H100 slice 2g.20gb, 20"
    })
    void aCardIsKnownByTheNamesThatSitesGiveIt(String name, String card, int memoryGb) {
        assertThat(GpuCard.named(name).map(GpuCard::name)).contains(card);
        assertThat(GpuCard.named(name).map(GpuCard::memoryGb)).contains(memoryGb);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "tesla", "rtx30", "rtx_a1000", "t400", "p4000", "rtx_5000_ada", "mi250", "*"})
    void aNameThatOnlyResemblesOneIsUnknown(String name) {
        assertThat(GpuCard.named(name)).isEmpty();
    }

    /** The least and the most that MLPerf Inference 3.0, OpenMM and Lambda measured against an A100. */
    @ParameterizedTest
    @CsvSource({
        "a30, 0.46, 0.47",
        "l4, 0.29, 0.31",
        "v100, 0.43, 0.76",
        "a40, 0.54, 0.87",
        "l40s, 1.61, 1.69",
        "h100, 1.52, 2.61"
    })
    void theSpeedsOfCommonCardsAreWithinAFactorOfTwoOfBenchmarks(String name, double least, double most) {
        assertThat(GpuCard.named(name).orElseThrow().speed()).isBetween(most / 2, least * 2);
    }

    @Test
    void theCardsThatGoogleSellsAreThoseOfTheCatalog() {
        assertThat(Catalog.bundled().lineup().gpuModels())
                .containsAll(GpuCard.soldByGoogle().stream()
                        .map(GpuCard::googleModel)
                        .toList());
    }
}
