package org.liftplan.core.advice;

import com.google.common.math.Stats;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.liftplan.core.advice.Uncertainty.Bound;
import org.liftplan.core.estimate.CostParts;
import org.liftplan.core.estimate.CostParts.Part;
import org.liftplan.core.estimate.CostRows;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Slices;
import org.liftplan.core.workload.Span;

/**
 * How far a year's mean work may lie from that of a shorter history. A spread is the distance that holds four cases in
 * five. That of public traces already includes their days' ups and downs, so the history's own replaces it where it is larger.
 */
final class ShortHistory {
    static final String NAME = "Work in a typical month";

    private static final int DAY = 86_400;
    private static final double YEAR_DAYS = 365;
    private static final double[] DAYS = {1, 3, 7, 30, 90, YEAR_DAYS};

    /**
     * How far windows of those lengths fall from the mean of the whole KTH SP2 log (Lars Malinowsky, in the Parallel
     * Workloads Archive), in processor-hours a day. MetaCentrum's CERIT-SC log of 2013 is steadier at every length.
     */
    private static final double[] SPREAD = {0.28, 0.20, 0.15, 0.11, 0.08, 0};

    private ShortHistory() {}

    /** Empty where the figure is for the history itself, or the user has said how often it repeats. */
    static Optional<Uncertainty> of(Estimate base, CostParts cost, Progress progress) {
        Span span = base.period();
        double applications = cost.usd(Part.APPLICATIONS);
        double work = applications + cost.usd(Part.CPU_RUNS) + cost.usd(Part.GPU_RUNS);
        if (span == null
                || base.monthlyUsd() == null
                || base.scenario().get(Keys.REPEATS_PER_MONTH).isPresent()) {
            return Optional.empty();
        }
        progress.advance(Range.STAGE, 0);
        double share = work == 0 ? 0 : applications / work;
        double spread = Math.max(
                share * ofTraces(days(base.periods().applications()))
                        + (1 - share) * ofTraces(days(base.periods().runs())),
                ofItself(base, span));
        Bound less = times(base, cost, Math.exp(-spread));
        Bound more = times(base, cost, Math.exp(spread));
        return Optional.of(new Uncertainty(
                NAME,
                less.label() + " to " + more.label() + " than in these " + Periods.length(span),
                null,
                false,
                less,
                more));
    }

    /** Between the lengths that were measured, it follows the logarithm of the length. */
    static double ofTraces(double days) {
        for (int i = 1; i < DAYS.length; i++) {
            if (days <= DAYS[i]) {
                double along = Math.log(Math.max(DAYS[0], days) / DAYS[i - 1]) / Math.log(DAYS[i] / DAYS[i - 1]);
                return SPREAD[i - 1] + along * (SPREAD[i] - SPREAD[i - 1]);
            }
        }
        return 0;
    }

    /** The 80% confidence interval of the mean cost of the history's days, or of its weeks where it has four. */
    private static double ofItself(Estimate base, Span span) {
        double unseen = 1 - span.seconds() / (YEAR_DAYS * DAY);
        long length = span.seconds() >= 28L * DAY ? 7 * DAY : DAY;
        long first = span.from() / 3600 * 3600;
        int blocks = (int) (span.seconds() / length);
        if (blocks < 2 || unseen <= 0) {
            return 0;
        }
        Slices slices = Slices.of(
                span,
                LongStream.range(1, blocks).map(block -> first + block * length).toArray());
        double[] usd = new double[blocks];
        CostRows.each(
                base,
                slices,
                work -> List.of(),
                row -> usd[row.slice()] +=
                        row.charge().line().shared() ? 0 : row.charge().usd(),
                slice -> {});
        Stats rates = Stats.of(IntStream.range(0, blocks).mapToDouble(block -> usd[block] / slices.shareOfTime(block)));
        return rates.mean() == 0
                ? 0
                : studentsT(blocks - 1) * rates.sampleStandardDeviation() / rates.mean() * Math.sqrt(unseen / blocks);
    }

    /** The 90th percentile of Student's t, by the first terms of its series in the degrees of freedom. */
    private static double studentsT(double freedom) {
        return 1.2816 + (0.8466 + (0.5709 + 0.2592 / freedom) / freedom) / freedom;
    }

    /** More work under the same commitments is a scaled copy of the same work under smaller ones. */
    private static Bound times(Estimate base, CostParts cost, double amount) {
        Scenario now = base.scenario();
        boolean fixedPools =
                Placement.of(now).keepsNodesOn() && now.get(Keys.NODES).isPresent();
        return new Bound(
                Words.percent(Math.abs(amount - 1)) + (amount < 1 ? " less" : " more"),
                () -> fixedPools ? now : now.withEach(Keys.COMMITMENTS, commitment -> commitment.times(1 / amount)),
                scaled -> CostParts.of(part -> switch (part) {
                    case FIXED -> cost.usd(part);
                    case APPLICATIONS, TRAFFIC -> scaled.usd(part) * amount;
                    default -> scaled.usd(part) * (fixedPools ? 1 : amount);
                }));
    }

    private static double days(BillingPeriod period) {
        return period.span() == null ? 0 : period.span().hours() / 24;
    }
}
