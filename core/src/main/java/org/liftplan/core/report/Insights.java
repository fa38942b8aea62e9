package org.liftplan.core.report;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.LeverSavings;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Range;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;

/**
 * The advice on a report's first page, which takes many more estimates to find.
 *
 * @param savings the largest first. Each is one lever's change to the headline's scenario alone, so they do not add up
 * @param decision null where something is lacking, and then {@code whyNoComparison} says why
 */
public record Insights(
        Range range, List<Optimized.Step> savings, @Nullable Decision decision, String whyNoComparison) {

    /** The advice is on the first estimate. The others can only lend it the costs of staying. */
    public static Insights of(List<Estimate> estimates, Progress progress) {
        Estimate headline = estimates.get(0);
        if (!headline.hasFigure()) {
            return new Insights(Range.none(), List.of(), null, "Not compared, since there is no figure.");
        }
        Function<Scenario, Estimate> pricer = EstimateVariants.pricer(headline);
        Range range = Range.of(headline, progress);
        List<Optimized.Step> savings = LeverSavings.of(headline, pricer, progress);
        if (estimates.stream().allMatch(estimate -> estimate.scenario().onPrem() == null)) {
            return new Insights(
                    range,
                    savings,
                    null,
                    "Not compared, because the scenario does not say what your own cluster costs. Give its hardware, power, staff, support and space.");
        }
        Estimate costed = Comparison.firstWithCosts(estimates)
                .filter(lender -> !lender.equals(headline))
                .map(lender -> pricer.apply(headline.scenario().withCostsOf(lender.scenario())))
                .orElse(headline);
        return Decision.whyNone(costed)
                .map(why -> new Insights(range, savings, null, "Not compared. " + why))
                .orElseGet(() -> new Insights(range, savings, Decision.of(costed, progress), ""));
    }
}
