package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.PurchaseModel;

class TimeLimitTest {
    /** Every run took ten minutes. */
    private static final Workload RUNS = Fixtures.workload(Fixtures.read(
            ZoneOffset.UTC,
            Fixtures.HEADER + "|Timelimit",
            job(1, 1000, 600, "cpu=1,mem=1G") + "|00:30:00",
            job(2, 2000, 600, "cpu=1,mem=1G") + "|04:00:00",
            job(3, 3000, 600, "cpu=1,mem=1G") + "|7-00:00:00",
            job(4, 4000, 600, "cpu=1,mem=1G") + "|UNLIMITED",
            job(5, 5000, 600, "cpu=1,mem=1G") + "|"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{maxLimitHours: 0.5} | 1",
                "{maxLimitHours: 4} | 2",
                "{maxLimitHours: 1000000} | 3",
                "{minLimitHours: 4} | 4",
                "{minLimitHours: 1, maxLimitHours: 168} | 2"
            })
    void filtersAndRulesReadTheLimitAndTakeNoneAsUnlimited(String when, int runs) {
        assertThat(estimate(RUNS, bare("filter=" + when)).pricedRuns()).isEqualTo(runs);
        assertThat(estimate(RUNS, bare("rules=[{when: " + when + ", exclude: true}]"))
                        .pricedRuns())
                .isEqualTo(5 - runs);
    }

    /** At 0.05 interruptions an hour, half an hour becomes 1.013 times as long, four hours 1.107 times, and a week 529 times. */
    @ParameterizedTest
    @CsvSource({"1.1, 1, vm-per-job", "1.11, 2, vm-per-job", "1.1, 1, shared-pool", "2, 2, shared-pool"})
    void aRunThatSpotCouldSlowTooMuchAtItsLimitGoesOnDemand(double stretch, long onSpot, String mode) {
        Estimate estimate = estimate(
                RUNS,
                bare(
                        "purchase=spot",
                        "spot.mostStretch=" + stretch,
                        "placement.mode=" + mode,
                        "placement.idleSeconds=0"));

        assertThat(estimate.runs().nodeSets().stream()
                        .filter(nodes -> nodes.vm().purchase() == PurchaseModel.SPOT)
                        .mapToLong(NodeSet::runs)
                        .sum())
                .isEqualTo(onSpot);
    }
}
