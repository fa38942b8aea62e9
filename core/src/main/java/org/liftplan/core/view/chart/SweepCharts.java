package org.liftplan.core.view.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.HybridSweep;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;

/**
 * A hybrid's cost and waits against the nodes kept, as two line charts over the same categories. In each, the series in the
 * role {@link Chart.Role#LOWEST} has one value, at the cheapest size, which is to be drawn as a dot.
 */
public final class SweepCharts {
    private static final double LONGEST_IN_MINUTES = 5 * 3600;

    private SweepCharts() {}

    /** A size that falls behind has no total, since it does not pay for all the work. */
    public static Chart cost(HybridSweep sweep, MoneyFormat money) {
        List<Chart.Series> series = new ArrayList<>(List.of(
                series(sweep, "Kept nodes", Hue.PLUM, HybridSweep.Point::keptUsd),
                series(sweep, "Cloud", Hue.BLUE, point -> point.usd() - point.keptUsd()),
                series(sweep, "Total", Hue.GREEN, point -> point.backlog() > 0 ? Double.NaN : point.usd())));
        sweep.stayingUsd().ifPresent(usd -> series.add(series(sweep, "Stay, with no cloud", Hue.ORANGE, point -> usd)));
        series.add(cheapest(sweep, HybridSweep.Point::usd));
        return new Chart(
                "Cost by nodes kept",
                "Cost " + sweep.basis().words() + ", with the hardware spread over its life",
                Chart.USD,
                categories(sweep, money.numbers()),
                List.copyOf(series));
    }

    /** Today's waits are level lines. The recorded one is left out where the export has no submit times. */
    public static Chart waits(HybridSweep sweep, NumberStyle numbers) {
        Waits simulated = sweep.today().simulated();
        Waits recorded = sweep.today().recorded();
        boolean inHours = Stream.concat(
                        Stream.of(simulated, recorded), sweep.points().stream().map(HybridSweep.Point::waits))
                .anyMatch(waits -> waits != null && waits.mean() > LONGEST_IN_MINUTES);
        Function<@Nullable Waits, Double> mean =
                waits -> waits == null ? Double.NaN : waits.mean() / (inHours ? 3600 : 60);
        List<Chart.Series> series =
                new ArrayList<>(List.of(series(sweep, "Today, simulated", Hue.ORANGE, point -> mean.apply(simulated))));
        if (recorded != null) {
            series.add(series(sweep, "Today, as recorded", Hue.GREY, point -> mean.apply(recorded)));
        }
        series.add(series(sweep, "With bursting", Hue.GREEN, point -> mean.apply(point.waits())));
        series.add(cheapest(sweep, point -> mean.apply(point.waits())));
        String unit = inHours ? "hours" : "minutes";
        return new Chart(
                "Wait by nodes kept",
                "Mean " + unit + " in your queue, before any VM starts",
                unit,
                categories(sweep, numbers),
                List.copyOf(series));
    }

    /** The size that a category's key stands for. */
    public static HybridSweep.Point point(HybridSweep sweep, String key) {
        return sweep.points().stream()
                .filter(point -> key(point).equals(key))
                .findFirst()
                .orElseThrow();
    }

    private static String key(HybridSweep.Point point) {
        return Words.count(point.nodes(), "node");
    }

    private static List<Chart.Category> categories(HybridSweep sweep, NumberStyle numbers) {
        return sweep.points().stream()
                .map(point -> new Chart.Category(
                        key(point),
                        numbers.count(point.nodes()),
                        "Keep " + numbers.count(point.nodes(), "node") + ", and burst "
                                + numbers.percent(point.burstShare()) + " of the CPU-hours"
                                + (point.backlog() > 0 ? "\nFalls behind the work" : "")
                                + (point.unpricedRuns() == 0
                                        ? ""
                                        : "\n" + numbers.count(point.unpricedRuns(), "unpriced run"))))
                .toList();
    }

    private static Chart.Series cheapest(HybridSweep sweep, ToDoubleFunction<HybridSweep.Point> value) {
        int nodes = sweep.cheapest().nodes();
        return series(
                        sweep,
                        "Cheapest",
                        Hue.VERMILION,
                        point -> point.nodes() == nodes ? value.applyAsDouble(point) : Double.NaN)
                .as(Chart.Role.LOWEST);
    }

    private static Chart.Series series(
            HybridSweep sweep, String name, Hue hue, ToDoubleFunction<HybridSweep.Point> value) {
        return new Chart.Series(
                name, hue, sweep.points().stream().map(value::applyAsDouble).toList());
    }
}
