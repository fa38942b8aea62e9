package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

class PeriodTest {
    private static final String ON_N2 = "rules=[{machine: n2-standard-2}]";
    /** 2 x 0.031611 + 8 x 0.004237. */
    private static final double VM_HOUR = 0.097118;

    private static final String SMALL = "cpu=2,mem=1G";

    @Test
    void aGivenPeriodClipsRuns() {
        Estimate estimate =
                estimate(history(job(1, 0, 4 * DAY, SMALL)), bare(ON_N2, "period={from: 2026-04-02, to: 2026-04-03}"));

        assertThat(estimate.monthlyUsd()).isCloseTo(730 * VM_HOUR, within(1e-9));
        assertThat(estimate.coverage().outsideShare()).isEqualTo(0.75);
        assertThat(estimate.explain(0).notes()).contains("Only 25.0% of its time is in the period.");
    }

    @Test
    void aShortHistoryHasNoMonthlyFigureUntilItsRepeatsAreGiven() {
        Workload hour = history(job(1, 0, HOUR, SMALL));

        assertThat(estimate(hour, bare()).monthlyUsd()).isNull();
        assertThat(estimate(hour, bare()).warnings())
                .anyMatch(text -> text.contains(
                        "only 60 minutes, too little to scale to a month. Export a week or more, give a period, or"));
        assertThat(estimate(
                                hour,
                                bare(
                                        ON_N2,
                                        "repeatsPerMonth=10",
                                        "storage=[{product: gcs-standard, gib: 100}]",
                                        "discounts.negotiatedPercent=50"))
                        .monthlyUsd())
                .isCloseTo((10 * VM_HOUR + 2) / 2, within(1e-9));
    }

    @Test
    void aRunningJobCountsToThePeriodsEndUnlessItWasNeverClosed() {
        String running = "|ana|lab|compute|RUNNING|%1$d|%1$d|Unknown|%2$d|" + SMALL + "|x";
        Workload workload = history(
                job(1, 0, 10 * HOUR, SMALL),
                "2" + running.formatted(Fixtures.APRIL + 6 * HOUR, 4 * HOUR),
                "3" + running.formatted(Fixtures.APRIL - 400 * DAY, 400 * DAY + 10 * HOUR));
        Estimate auto = estimate(workload, bare(ON_N2, "period=auto"));

        assertThat(auto.totalUsd()).isCloseTo(14 * VM_HOUR, within(1e-9));
        assertThat(auto.coverage().neverClosed()).extracting(Run::id).containsExactly("3");
        assertThat(estimate(workload, bare(ON_N2)).totalUsd()).isCloseTo(10 * VM_HOUR, within(1e-9));
    }

    @Test
    void gapsAndOldPricesAreWarnedOf() {
        Workload workload = history(job(1, 0, HOUR, SMALL), job(2, 20 * DAY, HOUR, SMALL));
        Estimate estimate = Estimate.of(
                workload, bare(), Catalog.bundled(), Catalog.bundled().asOf().plusDays(91));

        assertThat(estimate.warnings())
                .anyMatch(text -> text.contains("nothing ran on 19"))
                .anyMatch(text -> text.contains("91 days ago"));
    }

    @Test
    void aHistoryWithoutDatesHasNoDemandCurve() {
        Workload undated = Fixtures.workload(
                Fixtures.read(ZoneOffset.UTC, "JobID|State|ElapsedRaw|AllocTRES", "1|COMPLETED|3600|" + SMALL));

        assertThat(estimate(undated, bare()).quota()).isEmpty();
        assertThat(estimate(undated, bare("nat={}")).usd(Line.NAT)).isCloseTo(0.0014, within(1e-12));
        assertThat(estimate(undated, bare("placement.mode=shared-pool"))
                        .coverage()
                        .unpricedRuns())
                .isEqualTo(1);
        assertThatThrownBy(() -> estimate(undated, bare("discounts.sustainedUse=true")))
                .hasMessageContaining("no dates");
    }

    @Test
    void aShortHistoryThatIsCutSaysHowToPriceAllOfIt() {
        Workload workload = history(job(1, 0, 4 * HOUR, SMALL), job(2, HOUR, HOUR, SMALL));

        assertThat(estimate(workload, bare("period=auto")).warnings())
                .anyMatch(text -> text.contains("20.0% fell outside") && text.endsWith("set the period to whole."));
    }
}
