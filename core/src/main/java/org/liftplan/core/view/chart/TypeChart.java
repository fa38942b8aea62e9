package org.liftplan.core.view.chart;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.liftplan.core.advice.TypeCurve;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;

/** Cost against the number of machine types: a column for each limit, over the level of no limit. */
public final class TypeChart {
    private static final String NO_LIMIT = "none";
    private static final int MOST_NAMED = 16;

    private TypeChart() {}

    public static Chart of(TypeCurve curve, MoneyFormat money) {
        return new Chart(
                "Cost by number of machine types",
                summary(curve, money),
                Chart.USD,
                curve.points().stream().map(TypeChart::category).toList(),
                List.of(
                        series(curve, "This scenario", Hue.BLUE, point -> only(point, point.equals(curve.today())))
                                .as(Chart.Role.BASE),
                        series(curve, "Other limits", Hue.SKY, point -> only(point, !point.equals(curve.today()))),
                        series(
                                        curve,
                                        "No limit",
                                        Hue.VERMILION,
                                        point -> curve.unlimited().usd())
                                .as(Chart.Role.LOWEST)));
    }

    /** The limit that a category's key stands for. */
    public static Optional<Integer> limit(String key) {
        return key.equals(NO_LIMIT) ? Optional.empty() : Optional.of(Integer.valueOf(key));
    }

    /** What the scenario's own limit costs, in a line. */
    public static String summary(TypeCurve curve, MoneyFormat money) {

        Integer limit = curve.today().mostTypes();
        if (limit == null) {
            return "With no limit, runs without GPUs use "
                    + Words.count(curve.unlimited().types().size(), "type") + " and the figure is "
                    + money.rounded(curve.today().usd()) + " " + curve.basis().words();
        }
        double extra = curve.today().usd() - curve.unlimited().usd();
        return "A limit of " + Words.count(limit, "type") + " for runs without GPUs costs "
                + (money.toCents(extra) == 0
                        ? "the same as"
                        : money.rounded(Math.abs(extra)) + " " + curve.basis().words() + (extra > 0 ? " more" : " less")
                                + " than")
                + " no limit, which takes " + curve.unlimited().types().size()
                + (money.toCents(extra) < 0 ? " by their price for the work alone, and not by the whole bill" : "");
    }

    /** The height of a category's column. */
    public static double height(Chart chart, int category) {
        return columnOf(chart, category).values().get(category);
    }

    /** The series that has a category's column. */
    public static Chart.Series columnOf(Chart chart, int category) {
        Chart.Series today = chart.series(Chart.Role.BASE);
        return today.values().get(category).isNaN() ? chart.series(Chart.Role.PLAIN) : today;
    }

    /** How far a column lies above the level of no limit, such as +4%; empty for the last, which is that level. */
    public static String caption(Chart chart, int category, NumberStyle numbers) {
        double floor = chart.series(Chart.Role.LOWEST).values().get(category);
        return floor == 0 || category == chart.categories().size() - 1
                ? ""
                : numbers.change(height(chart, category) / floor - 1);
    }

    private static Chart.Category category(TypeCurve.Point point) {
        Integer limit = point.mostTypes();
        String types = point.types().size() > MOST_NAMED
                ? Words.count(point.types().size(), "type")
                : Lists.partition(point.types(), 3).stream()
                        .map(line -> String.join(", ", line))
                        .collect(Collectors.joining(",\n"));
        String unpriced = point.unpricedRuns() == 0 ? "" : "\n" + Words.count(point.unpricedRuns(), "unpriced run");
        return limit == null
                ? new Chart.Category(NO_LIMIT, "No limit", "No limit:\n" + types + unpriced)
                : new Chart.Category(
                        limit.toString(),
                        limit.toString(),
                        "At most " + Words.count(limit, "type") + ":\n" + types + unpriced);
    }

    private static double only(TypeCurve.Point point, boolean shown) {
        return shown ? point.usd() : Double.NaN;
    }

    private static Chart.Series series(TypeCurve curve, String name, Hue hue, Function<TypeCurve.Point, Double> usd) {
        return new Chart.Series(name, hue, curve.points().stream().map(usd).toList());
    }
}
