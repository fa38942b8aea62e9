package org.liftplan.app.ui.charts;

import java.util.Collections;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Pos;
import org.liftplan.core.view.chart.Chart;

/** Bars to either side of a middle figure. They reach to the lowest value and to the highest. */
public final class SwingPlot extends Plot {
    private static final double TOP = 22;
    private static final double ROW = 32;
    private static final double BAR = 18;
    private static final double FIGURE_WIDTH = 84;

    @Override
    double heightFor(Chart data) {
        return TOP + data.categories().size() * ROW;
    }

    @Override
    void draw(Chart data, double width, double height) {
        Chart.Series lows = data.series(Chart.Role.LOWEST);
        Chart.Series middles = data.series(Chart.Role.BASE);
        Chart.Series highs = data.series(Chart.Role.HIGHEST);

        double names = Math.min(width * 0.35, longestLabel(data) * 7.0 + 8);
        double least = Collections.min(lows.values());
        double range = Collections.max(highs.values()) - least;
        DoubleUnaryOperator x = value -> Math.rint(
                names + FIGURE_WIDTH + (range > 0 ? (value - least) / range : 0) * (width - names - 2 * FIGURE_WIDTH));
        double base = middles.values().get(0);
        double axis = x.applyAsDouble(base);
        for (int i = 0; i < data.categories().size(); i++) {
            int category = i;
            double middle = TOP + (i + 0.5) * ROW;
            double low = lows.values().get(i);
            double high = highs.values().get(i);
            write(data.categories().get(i).label(), 0, middle, names, Pos.CENTER_LEFT, "chart-label");
            if (low < base) {
                double left = x.applyAsDouble(low);
                box(left, middle - BAR / 2, axis - left, BAR, styleOf(lows.hue()));
                write(shortText(low), left - FIGURE_WIDTH, middle, FIGURE_WIDTH - 6, Pos.CENTER_RIGHT, "chart-label");
            }
            if (high > base) {
                double right = x.applyAsDouble(high);
                box(axis, middle - BAR / 2, right - axis, BAR, styleOf(highs.hue()));
                write(shortText(high), right + 6, middle, FIGURE_WIDTH - 6, Pos.CENTER_LEFT, "chart-label");
            }
            target(-6, TOP + i * ROW, width + 12, ROW, "", () -> describe(category, false));
        }
        box(axis, TOP - 2, 1, height - TOP + 2, styleOf(middles.hue()));
        write(shortText(base), axis - FIGURE_WIDTH, TOP / 2 - 2, 2 * FIGURE_WIDTH, Pos.CENTER, "chart-axis");
    }
}
