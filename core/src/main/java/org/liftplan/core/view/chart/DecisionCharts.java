package org.liftplan.core.view.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Lever;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.OptimizerSteps;
import org.liftplan.core.advice.Range;
import org.liftplan.core.estimate.charges.Line;

/** The charts of comparisons. */
public final class DecisionCharts {
    private DecisionCharts() {}

    /** From the first scenario to another. Each category has a value in one series: a total, a rise or a fall. */
    public static Chart waterfall(Comparison comparison, int to) {
        List<Chart.Category> categories =
                new ArrayList<>(List.of(named(comparison.names().get(0))));
        List<Double> values = new ArrayList<>(List.of(comparison.usd(0)));
        for (Line line : comparison.changedLines(to)) {
            categories.add(named(line.label()));
            values.add(comparison.differenceUsd(to, line));
        }
        categories.add(named(comparison.names().get(to)));
        values.add(comparison.usd(to));
        return waterfall("What changed", "Cost " + comparison.basis().words() + ", line by line", categories, values);
    }

    /** From the baseline to an optimized scenario, with a bar for each step. */
    public static Chart waterfall(OptimizerSteps path, String to, Basis basis) {
        List<Chart.Category> categories = new ArrayList<>(List.of(named(path.from())));
        List<Double> values = new ArrayList<>(List.of(path.fromUsd()));
        for (Optimized.Step step : path.steps()) {
            categories.add(new Chart.Category(step.change(), subject(step.lever()), step.change()));
            values.add(-step.savingUsd());
        }
        categories.add(named(to));
        values.add(path.endUsd());
        return waterfall(
                "From " + path.from() + " to " + to, "Cost " + basis.words() + ", step by step", categories, values);
    }

    /** The first value and the last are totals, and the others are changes. */
    private static Chart waterfall(String title, String note, List<Chart.Category> categories, List<Double> values) {
        IntPredicate total = i -> i == 0 || i == values.size() - 1;
        return new Chart(
                title,
                note,
                Chart.USD,
                categories,
                List.of(
                        new Chart.Series("Total", Hue.GREY, only(values, total), Chart.Role.TOTAL),
                        new Chart.Series(
                                "Costs more",
                                Hue.VERMILION,
                                only(values, total.negate().and(i -> values.get(i) > 0))),
                        new Chart.Series(
                                "Costs less",
                                Hue.BLUE,
                                only(values, total.negate().and(i -> values.get(i) <= 0)))));
    }

    /** The series are the lowest figure, the headline and the highest. */
    public static Chart swings(Range range) {
        List<Range.Swing> swings = range.swings();
        return new Chart(
                "Assumptions by effect",
                "Cost " + range.basis().words() + ", with each assumption at its bounds",
                Chart.USD,
                swings.stream()
                        .map(swing -> new Chart.Category(
                                swing.assumption(), swing.assumption(), swing.assumption() + ": " + swing.bounds()))
                        .toList(),
                List.of(
                        new Chart.Series(
                                "Lowest",
                                Hue.BLUE,
                                swings.stream().map(swing -> swing.low().usd()).toList(),
                                Chart.Role.LOWEST),
                        new Chart.Series(
                                "Headline",
                                Hue.GREY,
                                Collections.nCopies(swings.size(), range.baseUsd()),
                                Chart.Role.BASE),
                        new Chart.Series(
                                "Highest",
                                Hue.VERMILION,
                                swings.stream().map(swing -> swing.high().usd()).toList(),
                                Chart.Role.HIGHEST)));
    }

    private static String subject(Lever lever) {
        return switch (lever) {
            case COMMITMENTS -> "Commitments";
            case REGION -> "Region";
            case PURCHASE -> "Spot or on demand";
            case FLEX_START -> "Flex-start";
            case FAMILIES -> "Machine families";
            case PLACEMENT -> "Placement";
            case SIZING -> "Memory";
        };
    }

    private static Chart.Category named(String name) {
        return new Chart.Category(name, name, name);
    }

    private static List<Double> only(List<Double> values, IntPredicate kept) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> kept.test(i) ? values.get(i) : Double.valueOf(Double.NaN))
                .toList();
    }
}
