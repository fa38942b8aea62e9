package org.liftplan.app.cli.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Downturn;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Range;
import org.liftplan.core.advice.Turnaround;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;

/** Comparisons, the optimizer's steps and the range, as JSON. {@code usd} words an amount in a sentence. */
public final class AdviceJson {
    private record Compared(List<?> scenarios, Basis basis, List<Difference> differences, List<String> cautions) {}

    private record Difference(String from, String to, double usd, Map<String, Double> lines) {}

    private record Search(
            Basis basis,
            double startUsd,
            double savingUsd,
            List<?> steps,
            int screened,
            int replayed,
            List<String> notes) {}

    private record Step(
            String vary,
            String change,
            double savingUsd,
            double afterUsd,
            Turnaround turnaround,
            @Nullable Object ifDemandFalls) {}

    private record Ranged(
            Basis basis,
            double baseUsd,
            double lowUsd,
            double highUsd,
            List<Swing> swings,
            @Nullable String bestAnswer,
            String method,
            List<String> notes) {}

    private record Swing(
            String assumption,
            String bounds,
            double lowUsd,
            String lowWith,
            double highUsd,
            String highWith,
            @Nullable String setting,
            Range.Interval ifAnswered) {}

    private AdviceJson() {}

    public static Object compare(Comparison comparison, Function<Estimate, Object> estimate) {
        List<String> names = comparison.names();
        List<Difference> differences = new ArrayList<>();
        for (int i = 1; i < names.size(); i++) {
            Map<String, Double> lines = new LinkedHashMap<>();
            for (Line line : Line.values()) {
                lines.put(line.key(), comparison.differenceUsd(i, line));
            }
            differences.add(new Difference(names.get(0), names.get(i), comparison.differenceUsd(i), lines));
        }
        return new Compared(
                Json.each(comparison.estimates(), estimate), comparison.basis(), differences, comparison.cautions());
    }

    public static Object optimize(Optimized found, DoubleFunction<String> usd) {
        List<?> steps = Json.each(found.steps(), step -> step(step, step.theCatch(found.basis(), usd)));
        return new Search(
                found.basis(),
                found.startUsd(),
                found.savingUsd(),
                steps,
                found.screened(),
                found.replayed(),
                found.notes());
    }

    public static Object sensitivity(Range range) {
        List<Swing> swings = Json.each(range.swings(), AdviceJson::swing);
        return new Ranged(
                range.basis(),
                range.baseUsd(),
                range.lowUsd(),
                range.highUsd(),
                swings,
                range.bestAnswer().map(Range.Swing::assumption).orElse(null),
                Range.METHOD,
                range.notes());
    }

    private static Object step(Optimized.Step step, String theCatch) {
        Object fall = step.downturn() == null ? null : Json.merge(Map.of("share", Downturn.FALL), step.downturn());
        return Json.merge(
                new Step(step.lever().key(), step.change(), step.savingUsd(), step.afterUsd(), step.turnaround(), fall),
                Map.of("catch", theCatch));
    }

    private static Swing swing(Range.Swing swing) {
        Range.End low = swing.low();
        Range.End high = swing.high();
        return new Swing(
                swing.assumption(),
                swing.bounds(),
                low.usd(),
                low.label(),
                high.usd(),
                high.label(),
                swing.setting(),
                swing.ifAnswered());
    }
}
