package org.liftplan.core.report;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.LeverSavings;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Range;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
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
        Estimate costed = withCostsOfStaying(estimates);
        // The decision draws this same range. The costs of staying change the figure of a hybrid alone.
        Range range = Range.of(headline.hybrid().isEmpty() ? costed : headline, progress);
        List<Optimized.Step> savings = LeverSavings.of(headline, EstimateVariants.pricer(headline), progress);
        if (estimates.stream().allMatch(estimate -> estimate.scenario().onPrem() == null)) {
            return new Insights(
                    range,
                    savings,
                    null,
                    "Not compared, because the scenario does not say what your own cluster costs. Give its hardware, power, staff, support and space.");
        }
        return Decision.whyNone(costed)
                .map(why -> new Insights(range, savings, null, "Not compared. " + why))
                .orElseGet(() -> new Insights(range, savings, Decision.of(costed, progress), ""));
    }

    /** The decision alone, which is all that a workbook needs. Empty where something is lacking. */
    public static Optional<Decision> decision(List<Estimate> estimates, Progress progress) {
        Estimate costed = withCostsOfStaying(estimates);
        return Decision.whyNone(costed).isPresent() ? Optional.empty() : Optional.of(Decision.of(costed, progress));
    }

    private static Estimate withCostsOfStaying(List<Estimate> estimates) {
        Estimate headline = estimates.get(0);
        return Comparison.firstWithCosts(estimates)
                .filter(lender -> !lender.equals(headline))
                .map(lender -> EstimateVariants.pricer(headline)
                        .apply(headline.scenario().withCostsOf(lender.scenario())))
                .orElse(headline);
    }
}
