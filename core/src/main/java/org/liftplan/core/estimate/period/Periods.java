package org.liftplan.core.estimate.period;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;

/**
 * Runs and applications each have a period of their own. An estimate covers the longer, and the other kind is scaled to it.
 *
 * @param runs that of the applications where no run has dates
 * @param whole the estimate's
 */
public record Periods(BillingPeriod runs, BillingPeriod applications, BillingPeriod whole) {
    /**
     * The periods of a workload under a scenario.
     *
     * @param recorded the time that the applications cover, if any has dates
     * @param priced whether any application has a price. Those that have none must not stretch the runs' total
     */
    public static Periods of(Workload workload, Scenario scenario, @Nullable Span recorded, boolean priced) {
        BillingPeriod runs = BillingPeriod.of(workload, scenario);
        BillingPeriod applications = runs.given() ? runs : BillingPeriod.over(recorded, scenario);
        if (seconds(runs) == 0 && recorded != null && (priced || workload.size() == 0)) {
            return new Periods(applications, applications, applications);
        }
        return new Periods(runs, applications, priced && seconds(applications) > seconds(runs) ? applications : runs);
    }

    /** The factor from the runs' own period to the whole. */
    public double runScale() {
        return scale(runs);
    }

    public double applicationScale() {
        return scale(applications);
    }

    /** Whether the runs' dates are not those of the whole, so that their cost is spread evenly over it. */
    public boolean movesRuns() {
        return !runs.equals(whole);
    }

    public boolean movesApplications() {
        return !applications.equals(whole);
    }

    /** Whether the kind that is scaled covers too short a time to stand for the whole. */
    public boolean scalesTooLittle() {
        long shorter = Math.min(seconds(runs), seconds(applications));
        return Math.max(runScale(), applicationScale()) > 2 && shorter < BillingPeriod.SHORTEST_SCALED_HOURS * 3600;
    }

    /** A span's length for a sentence, such as "9 days". */
    public static String length(Span span) {
        if (span.hours() < 2) {
            return span.seconds() < 120
                    ? Words.count(span.seconds(), "second")
                    : Words.count(Math.round(span.seconds() / 60.0), "minute");
        }
        return span.hours() < 48 ? Words.number(span.hours()) + " hours" : Words.count(span.seconds() / 86_400, "day");
    }

    private double scale(BillingPeriod own) {
        return seconds(own) == 0 || seconds(whole) == 0 ? 1 : (double) seconds(whole) / (double) seconds(own);
    }

    private static long seconds(BillingPeriod period) {
        return period.span() == null ? 0 : period.span().seconds();
    }
}
