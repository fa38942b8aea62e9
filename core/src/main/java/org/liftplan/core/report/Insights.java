package org.liftplan.core.report;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Lever;
import org.liftplan.core.advice.Limits;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Optimizer;
import org.liftplan.core.advice.Sensitivity;
import org.liftplan.core.advice.StayOrMove;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/**
 * The advice on a report's first page, which takes many more estimates to find.
 *
 * @param savings the largest first. Each is one lever's change to the headline's scenario alone, so they do not add up
 * @param onPremises null where the two cannot be compared, and then {@code whyNoComparison} says why
 */
public record Insights(
        Sensitivity sensitivity,
        List<Optimized.Step> savings,
        @Nullable StayOrMove onPremises,
        String whyNoComparison) {

    private static final int LONGEST_COMMITMENT_YEARS = 3;

    /** Keeps to the headline's own prices. */
    public static Insights of(Estimate headline, LocalDate today, Progress progress) {
        Function<Scenario, Estimate> pricer =
                scenario -> Estimate.of(headline.workload(), scenario, headline.catalog(), today);
        Sensitivity sensitivity = Sensitivity.of(headline, pricer, new Stage(progress, "Finding the range", 0, 1));
        List<Optimized.Step> savings = savings(headline, pricer, progress);
        if (headline.scenario().onPrem() == null) {
            return new Insights(
                    sensitivity,
                    savings,
                    null,
                    "Not compared, because the scenario does not say what your own cluster costs. Give its hardware, power, staff, support and space.");
        }
        try {
            return new Insights(sensitivity, savings, StayOrMove.of(headline), "");
        } catch (Refusal lacking) {
            return new Insights(
                    sensitivity,
                    savings,
                    null,
                    "Not compared. " + (lacking instanceof BadSetting bad ? bad.problem() : lacking.getMessage()));
        }
    }

    /** One lever at a time is far less work than a search of their mixes, and each result can be acted on by itself. */
    private static List<Optimized.Step> savings(
            Estimate headline, Function<Scenario, Estimate> pricer, Progress progress) {
        List<Optimized.Step> steps = new ArrayList<>();
        int done = 0;
        for (Lever lever : Lever.values()) {
            // A history too short for a monthly figure is no ground for a promise of years.
            if (lever == Lever.COMMITMENTS && Basis.of(headline) == Basis.PERIOD) {
                continue;
            }
            Limits alone = new Limits(Set.of(lever), List.of(), LONGEST_COMMITMENT_YEARS);
            Progress part = new Stage(progress, "Finding savings", done++, Lever.values().length);
            steps.addAll(Optimizer.search(headline, alone, pricer, part).steps());
        }
        return steps.stream()
                .filter(step -> step.savingUsd() >= 0.005)
                .sorted(Comparator.comparingDouble(Optimized.Step::savingUsd).reversed())
                .toList();
    }

    /** One of several equal parts of a named stage. */
    private record Stage(Progress whole, String name, int part, int parts) implements Progress {
        @Override
        public void report(String stage, double fraction) {
            whole.report(name, (part + fraction) / parts);
        }

        @Override
        public boolean cancelled() {
            return whole.cancelled();
        }
    }
}
