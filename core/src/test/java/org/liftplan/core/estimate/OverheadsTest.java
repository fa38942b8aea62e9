package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.workload.Grouping;

class OverheadsTest {
    private static Estimate month(String... settings) {
        return estimate(
                history(job(1, 0, 730 * HOUR, "cpu=2,mem=2G,node=2"), job(2, 0, 10 * HOUR, "cpu=40,mem=40G,node=40")),
                bare(settings));
    }

    @Test
    void growthAndBackupsArePricedOverTheFirstYear() {
        // The mean of 2^((m + 0.5) / 12) for m from 0 to 11 is 2^(1/24) / (12 x (2^(1/12) - 1)) = 1.442494.
        Estimate estimate = month(
                "storage=[{product: gcs-standard, gib: 1000, growthPercentPerYear: 100, backup: {product: gcs-coldline, copies: 2}}]");

        assertThat(estimate.usd(Line.STORAGE)).isCloseTo(1442.494 * (0.02 + 2 * 0.004), within(1e-4));
    }

    @Test
    void hyperdiskIsBilledForItsDefaultIopsAndThroughput() {
        // A GiB brings 6 IOPS at $0.005 and 1.5 MiB/s at $0.04, beside its own $0.08.
        Estimate estimate = month("machines.families=[n4]", "placement.bootDiskGib=100");

        assertThat(estimate.usd(Line.BOOT_DISKS)).isCloseTo((1460 + 400) * 100 * 0.17 / 730, within(1e-9));
        assertThat(estimate.quota().orElseThrow().diskGibByProduct()).isEqualTo(Map.of("hyperdisk-balanced", 4200L));
    }

    @Test
    void eachHyperdiskVolumeHasItsOwnLimitOfPerformance() {
        // One full volume of 65,536 GiB at both limits, and one of 10,000 GiB at the limit of throughput.
        assertThat(month("storage=[{product: hyperdisk-balanced, gib: 75536}]").usd(Line.STORAGE))
                .isCloseTo(75_536 * 0.08 + (157_000 + 60_000) * 0.005 + 2 * 2_260 * 0.04, within(1e-6));
    }

    @Test
    void eachNodeOfARunHasAScratchDisk() {
        Estimate estimate = month("machines.families=[n2]", "scratch={gib: 100, type: pd-ssd}");

        assertThat(estimate.usd(Line.SCRATCH)).isCloseTo((1460 + 400) * 100 * 0.17 / 730, within(1e-9));
        assertThat(estimate.quota().orElseThrow().diskGibByProduct()).isEqualTo(Map.of("pd-ssd", 4200L));
    }

    @Test
    void egressByTheJobAndByTheMonthClimbTheSameTiers() {
        // Of 2,000 GiB, 1 is free, 1,023 cost 0.12 and 976 cost 0.11.
        assertThat(month("egress={gibPerMonth: 1000, gibPerJob: 500}").usd(Line.EGRESS))
                .isCloseTo(230.12, within(1e-9));
    }

    @Test
    void bucketsChargeForRetrievalAndOperations() {
        String access = "gib: 1000, retrievedGibPerMonth: 500, writesPerMonth: 100000, readsPerMonth: 2000000}]";

        // Google lists operations by the thousand.
        Estimate cold = month("storage=[{product: gcs-coldline, " + access);
        assertThat(cold.usd(Line.STORAGE)).isCloseTo(4 + 500 * 0.02 + 100 * 0.02 + 2000 * 0.01, within(1e-9));
        assertThat(cold.assumptions()).anyMatch(text -> text.contains("Coldline for at least 90 days"));
        assertThat(cold.notIncluded()).noneMatch(item -> item.contains("retrieval"));

        assertThat(month("storage=[{product: gcs-standard, " + access).usd(Line.STORAGE))
                .isCloseTo(20 + 100 * 0.005 + 2000 * 0.0004, within(1e-9));
        assertThat(month("storage=[{product: gcs-archive, gib: 1}]").notIncluded())
                .anyMatch(item -> item.contains("retrieval"));
        assertThatThrownBy(() -> month("storage=[{product: filestore-zonal, " + access))
                .hasMessageContaining("Only Cloud Storage charges for access");
    }

    @Test
    void instancesAreTheSizesThatArePriced() {
        Estimate estimate = month("storage=[{product: filestore-zonal, gib: 100, minimumGib: 104000}]");

        assertThat(StorageCharges.instancesGib(
                        estimate.catalog(), estimate.scenario().givenStorage().get(0)))
                .containsExactly(102_400L, 1792L);
        assertThat(estimate.usd(Line.STORAGE)).isCloseTo(104_192 * 0.25, within(1e-9));
    }

    @Test
    void theWaiverCoversEgressUpToItsShareOfGooglesOtherFees() {
        String egress = "egress={gibPerMonth: 1000, gibPerJob: 500, academicWaiver: true}";
        Estimate ample = month(egress, "storage=[{product: gcs-standard, gib: 100000}]");
        assertThat(ample.usd(Line.DISCOUNTS)).isCloseTo(-230.12, within(1e-9));

        // The user's own items are no fees of Google's, and the rest are taken after the negotiated 10%.
        Estimate capped = month(egress, "monthlyItems=[{name: Staff, usd: 9000}]", "discounts.negotiatedPercent=10");
        double compute = capped.usd(Line.COMPUTE);
        double paid = 9000 + 0.9 * (compute + 230.12 - 0.15 * 0.9 * compute);
        assertThat(capped.totalUsd()).isCloseTo(paid, within(1e-9));
        assertThat(capped.monthlyUsd()).isCloseTo(paid, within(1e-9));
        assertThat(capped.by(Grouping.MONTH).stream()
                        .mapToDouble(CostGroup::totalUsd)
                        .sum())
                .isCloseTo(paid, within(1e-9));
        assertThatThrownBy(() -> month(egress, "discounts.sustainedUse=true")).hasMessageContaining("needs a contract");
    }

    @Test
    void natIsFlatAbove32Vms() {
        // 10 hours flat, 720 hours of 2 VMs, 730 hours of an address, and the traffic.
        Estimate estimate = month("nat={gibPerMonth: 100}", "monthlyItems=[{name: MATLAB, kind: licences, usd: 50}]");

        assertThat(estimate.usd(Line.NAT)).isCloseTo(10 * 0.044 + 1440 * 0.0014 + 730 * 0.005 + 4.5, within(1e-9));
        assertThat(estimate.usd(Line.OTHER)).isEqualTo(50);
        assertThat(estimate.notIncluded()).contains("support").doesNotContain("NAT", "licences");
    }

    @Test
    void theMoveIsReportedApart() {
        // 1,024 GiB is 8,796,093 megabits, at 50 a second.
        Estimate estimate = month("move={gib: 1024, linkMbps: 100, efficiencyPercent: 50}");

        assertThat(estimate.move().orElseThrow().days()).isCloseTo(2.036133, within(1e-6));
        assertThat(estimate.move().orElseThrow().exitUsd()).isCloseTo(1023 * 0.12, within(1e-9));
        assertThat(estimate.totalUsd()).isEqualTo(month().totalUsd());
    }
}
