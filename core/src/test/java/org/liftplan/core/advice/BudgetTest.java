package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.APRIL;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.YearCharts;
import org.liftplan.core.view.tables.BudgetTables;

/** Each machine costs $1 an hour, so one that is busy all month costs $730. No assumption is left open. */
class BudgetTest {
    private static final YearMonth FIRST = YearMonth.of(2026, 4);
    private static final String SHAPE = "cpu=2,mem=8G";

    private static Budget budget(List<String> jobs, String own) {
        return Budget.of(
                estimate(
                        history(jobs.toArray(String[]::new)),
                        bare(
                                "rules=[{machine: n2-standard-2}]",
                                "priceOverrides={vm/us-central1/n2/vcpu/on_demand: 0.1, vm/us-central1/n2/memory/on_demand: 0.1}",
                                "confirmed=[machines.cpu, machines.processor, machines.speedFactor, placement.startupSeconds]",
                                own)),
                Progress.NONE);
    }

    /** So many machines are busy through each month from April 2026. */
    private static List<String> busy(int... machines) {
        List<String> jobs = new ArrayList<>();
        for (int i = 0; i < machines.length; i++) {
            YearMonth month = FIRST.plusMonths(i);
            long start = month.atDay(1).atStartOfDay().toEpochSecond(ZoneOffset.UTC) - APRIL;
            for (int machine = 0; machine < machines[i]; machine++) {
                jobs.add(job(jobs.size() + 1, start, month.lengthOfMonth() * 24 * HOUR, SHAPE));
            }
        }
        return jobs;
    }

    private static Budget budget(int... machines) {
        return budget(busy(machines), "monthlyItems=[]");
    }

    @Test
    void aSteadyRiseIsFollowedAndDamped() {
        Budget budget = budget(IntStream.rangeClosed(1, 12).toArray());

        assertThat(budget.trend().slopeUsd()).isCloseTo(730, within(1e-6));
        assertThat(budget.months().get(0).month()).isEqualTo(YearMonth.of(2027, 4));
        assertThat(budget.months().get(0).usd()).isCloseTo(730 * 12.9, within(1e-6));
        // The steps 0.9, 0.81 and so on are a geometric series.
        assertThat(budget.months().get(11).usd()).isCloseTo(730 * (12 + 9 * (1 - Math.pow(0.9, 12))), within(1e-6));
        // The range lies between a rise that stops and one that goes on unchecked.
        assertThat(budget.range().lowUsd()).isBetween(730.0 * 144, budget.usd() - 730);
        assertThat(budget.range().highUsd()).isBetween(budget.usd() + 730, 730.0 * (144 + 78));
        assertThat(BudgetTables.trend(budget, MoneyFormat.REPORT)).contains("12 whole months", "rose by $730");
    }

    @Test
    void underAYearFadesFasterAndAPartMonthIsNotFitted() {
        List<String> jobs = busy(1, 2, 3, 4, 5, 6);
        jobs.add(job(99, 183 * 24 * HOUR, 48 * HOUR, SHAPE));
        Budget budget = budget(jobs, "monthlyItems=[]");

        assertThat(budget.history()).hasSize(6);
        assertThat(budget.months().get(0).month()).isEqualTo(YearMonth.of(2026, 11));
        assertThat(budget.months().get(0).usd()).isCloseTo(730 * (6 + 0.8 + 0.64), within(1e-6));
    }

    @Test
    void fiveMonthsTellNoTrend() {
        Budget budget = budget(1, 2, 3, 4, 5);

        assertThat(budget.trend().kind()).isEqualTo(Trend.Kind.TOO_FEW_MONTHS);
        // April to August have 30, 31, 30, 31 and 31 days.
        assertThat(budget.usd()).isCloseTo(8760 * (30 + 62 + 90 + 124 + 155) / 153.0, within(1e-6));
        assertThat(budget.range().widthUsd()).isPositive();
    }

    @Test
    void scatterOrOneBusyMonthIsNoTrendAndWidensTheRange() {
        Budget spiked = budget(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 9);
        Budget steady = budget(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2);

        assertThat(List.of(spiked, steady)).allMatch(each -> each.trend().kind() == Trend.Kind.LOST_IN_SCATTER);
        assertThat(spiked.months().get(11).usd())
                .isEqualTo(spiked.months().get(0).usd());
        assertThat(spiked.range().widthUsd()).isGreaterThan(730 * 7);
        assertThat(steady.range().lowUsd()).isCloseTo(2 * 8760, within(0.01));
        assertThat(steady.range().highUsd()).isCloseTo(2 * 8760, within(0.01));
    }

    @Test
    void aFallStopsAtWhatIsOwedAnyway() {
        Budget budget = budget(busy(11, 9, 7, 5, 3, 1), "monthlyItems=[{name: Licences, usd: 500}]");

        assertThat(budget.months().get(11).usd()).isCloseTo(500, within(1e-6));
        assertThat(budget.range().lowUsd()).isCloseTo(6000, within(1e-6));
    }

    @Test
    void theChartGoesOnFromTheHistory() {
        Chart chart = YearCharts.budget(budget(1, 1, 1));

        assertThat(chart.categories()).hasSize(15);
        assertThat(chart.series()).allMatch(series -> series.values().size() == 15);
        assertThat(chart.categories().get(3).description()).isEqualTo("Jul 2026");
    }

    @Test
    void aHistoryWithoutAMonthlyFigureIsRefusedUnlessItRepeats() {
        List<String> hour = List.of(job(1, 0, HOUR, SHAPE));

        assertThatThrownBy(() -> budget(hour, "monthlyItems=[]")).hasMessageContaining("too short");
        assertThat(budget(hour, "repeatsPerMonth=10").usd()).isCloseTo(120, within(1e-6));
    }
}
