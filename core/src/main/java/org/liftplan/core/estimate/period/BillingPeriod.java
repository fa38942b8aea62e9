package org.liftplan.core.estimate.period;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Unit;

/**
 * The time that an estimate covers, and how it scales to a month.
 *
 * @param span null for a history without dates, unless the user gave the period
 * @param months how many 730-hour months of servers, storage and egress the period holds
 * @param runsPerMonth the factor from the cost of the period's runs to a month's; null where no honest one exists
 * @param clips whether runs are cut to the span, and those still running counted
 * @param given whether the user set the dates
 */
public record BillingPeriod(
        @Nullable Span span, double months, @Nullable Double runsPerMonth, boolean clips, boolean given) {
    public static final double SHORTEST_SCALED_HOURS = 7 * 24;

    public static BillingPeriod of(Workload workload, Scenario scenario) {
        boolean whole = scenario.period() == PeriodRule.Derived.WHOLE;
        return over((whole ? Span.whole(workload) : span(workload, scenario.period())).orElse(null), scenario);
    }

    static BillingPeriod over(@Nullable Span span, Scenario scenario) {
        boolean whole = scenario.period() == PeriodRule.Derived.WHOLE;
        Double repeats = scenario.repeatsPerMonth();
        if (span == null) {
            return new BillingPeriod(null, repeats == null ? 0 : 1 / repeats, repeats, false, false);
        }
        double months = span.hours() / Unit.HOURS_PER_MONTH;
        boolean given = scenario.period() instanceof PeriodRule.Between;
        boolean scalable = given || span.hours() >= SHORTEST_SCALED_HOURS;
        return new BillingPeriod(
                span, months, repeats == null && scalable ? Double.valueOf(1 / months) : repeats, !whole, given);
    }

    private static Optional<Span> span(Workload workload, PeriodRule rule) {
        return rule instanceof PeriodRule.Between days
                ? Optional.of(days.span(workload.zone()))
                : Span.exported(workload);
    }
}
