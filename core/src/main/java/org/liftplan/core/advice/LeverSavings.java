package org.liftplan.core.advice;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.estimate.demand.DemandCurve;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.SideBySide;

/** Works out what each lever saves by itself. That is far quicker than searching their mixes, and each can be acted on alone. */
public final class LeverSavings {
    private static final int YEARS = 3;
    private static final double LEAST_SHARE = 0.001;

    /**
     * The shares of the time at which to try a flexible fee. It pays when it is used for more than one less its
     * discount, which differs by family.
     */
    private static final List<Double> BUSY_SHARES = List.of(0.45, 0.55, 0.62, 0.72, 0.85, 0.98);

    private LeverSavings() {}

    /** The savings, largest first. They overlap, so they do not add up. {@code pricer} prices another scenario. */
    public static List<Optimized.Step> of(Estimate start, Function<Scenario, Estimate> pricer, Progress progress) {
        Function<Lever, List<Optimized.Step>> alone = lever -> alone(lever, start, pricer, progress.silent());
        List<Lever> levers = Arrays.stream(Lever.values())
                .filter(lever -> lever != Lever.PLACEMENT || !EstimateVariants.isVeryLarge(start))
                .toList();
        int atOnce = EstimateVariants.isVeryLarge(start) ? 1 : levers.size();
        List<List<Optimized.Step>> steps = SideBySide.map(levers, atOnce, "Finding savings", progress, alone);
        double least = Math.max(0.005, LEAST_SHARE * Basis.of(start).usd(start));
        return steps.stream()
                .flatMap(List::stream)
                .filter(step -> step.savingUsd() >= least)
                .sorted(Comparator.comparingDouble(Optimized.Step::savingUsd).reversed())
                .toList();
    }

    private static List<Optimized.Step> alone(
            Lever lever, Estimate start, Function<Scenario, Estimate> pricer, Progress progress) {
        if (lever == Lever.COMMITMENTS) {
            return flexible(start, progress).stream().toList();
        }
        List<Optimized.Step> found =
                Optimizer.search(start, Limits.only(lever), pricer, progress).steps();
        // After a step that adds cost, the next would be credited with more than it saves on the start.
        return found.stream().allMatch(step -> step.savingUsd() >= 0) ? found : List.of();
    }

    /**
     * The saving of one flexible commitment, which takes a handful of bills to size where one for each family takes
     * hundreds. It is sized on a sample of the moments of a long history, and then billed on all.
     */
    private static Optional<Optimized.Step> flexible(Estimate start, Progress progress) {
        Basis basis = Basis.of(start);
        if (!start.scenario().discounts().commitments().isEmpty()
                || BestCommitment.obstacle(start).isPresent()) {
            return Optional.empty();
        }
        double hours = Objects.requireNonNull(start.period()).hours();
        Estimate sample = EstimateVariants.sampled(start);
        DemandCurve fee = EstimateVariants.demand(sample).orElseThrow().flexibleFee(YEARS);
        Estimate likeliest = sample;
        for (double share : BUSY_SHARES) {
            progress.advance("Sizing a commitment", (double) BUSY_SHARES.indexOf(share) / BUSY_SHARES.size());
            double usdPerHour = Math.floor(100
                            * fee.levels()
                                    .filter(level -> fee.hoursAtLeast(level) > share * hours)
                                    .max()
                                    .orElse(0))
                    / 100;
            Estimate committed = usdPerHour == 0
                    ? sample
                    : BestCommitment.under(sample, List.of(new Commitment.Flexible(usdPerHour, YEARS)));
            likeliest = basis.usd(committed) < basis.usd(likeliest) ? committed : likeliest;
        }
        List<Commitment> bought = likeliest.scenario().discounts().commitments();
        if (bought.isEmpty()) {
            return Optional.empty();
        }
        Estimate best = BestCommitment.under(start, bought);
        OptimizerMoves.Move move = OptimizerMoves.commit(best, false);
        return Optional.of(new Optimized.Step(
                Lever.COMMITMENTS,
                move.change(),
                basis.usd(start) - basis.usd(best),
                basis.usd(best),
                Turnaround.of(start, best, false),
                move.risk() + " Commitments to single machine families can save more; the optimizer sizes those.",
                Downturn.of(start, bought)));
    }
}
