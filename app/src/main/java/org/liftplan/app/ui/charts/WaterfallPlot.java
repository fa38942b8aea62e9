package org.liftplan.app.ui.charts;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Pos;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.Chart.Bar;
import org.liftplan.core.view.chart.Hue;

/** A row for each step from one total to another.  */
public final class WaterfallPlot extends Plot {
    private static final double ROW = 30;
    private static final double BAR = 18;
    private static final double FIGURE_WIDTH = 96;

    @Override
    double heightFor(Chart data) {
        return data.categories().size() * ROW;
    }

    @Override
    void draw(Chart data, double width, double height) {
        List<Bar> bars = data.waterfall();

        double left = Math.min(width * 0.35, longestLabel(data) * 7.0 + 18);
        double least = Math.min(0, bars.stream().mapToDouble(Bar::to).min().orElse(0));
        double range = Math.max(0, bars.stream().mapToDouble(Bar::to).max().orElse(0)) - least;
        DoubleUnaryOperator x =
                value -> Math.rint(left + (range > 0 ? (value - least) / range : 0) * (width - left - FIGURE_WIDTH));
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            Chart.Category category = data.categories().get(i);
            double middle = (i + 0.5) * ROW;
            double from = x.applyAsDouble(bar.from());
            double to = x.applyAsDouble(bar.to());
            boolean total = bar.series().role() == Chart.Role.TOTAL;
            double value = bar.series().values().get(i);
            String sign = !total && value > 0 ? "+" : "";
            if (i < bars.size() - 1) {
                box(to, middle + BAR / 2, 1, ROW - BAR, styleOf(Hue.GREY));
            }
            write(category.label(), 0, middle, left - 8, Pos.CENTER_LEFT, "chart-label");
            String hue = styleOf(bar.series().hue());
            box(Math.min(from, to), middle - BAR / 2, Math.abs(to - from) + 1, BAR, hue);
            write(sign + shortText(value), width - FIGURE_WIDTH, middle, FIGURE_WIDTH, Pos.CENTER_RIGHT, "chart-label");
            String soFar = total ? "" : "\n" + text("charts.soFar", fullText(bar.to()));
            target(
                    -6,
                    i * ROW,
                    width + 12,
                    ROW,
                    "",
                    () -> category.description() + ": " + sign + fullText(value) + soFar);
        }
    }
}
