package org.liftplan.app.ui.charts;

import java.util.DoubleSummaryStatistics;
import javafx.geometry.Pos;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.Hue;

/** A row for each series and a column for each category, shaded from the lowest value to the highest. */
public final class HeatPlot extends Plot {
    private static final double LEFT = 40;
    private static final double BOTTOM = 44;
    private static final double FAINTEST = 0.1;
    private static final int KEY_STEPS = 6;

    @Override
    double heightFor(Chart data) {
        return data.series().size() * 22.0 + BOTTOM;
    }

    @Override
    boolean needsLegend() {
        return false;
    }

    @Override
    void draw(Chart data, double width, double height) {
        DoubleSummaryStatistics range = data.values().filter(Double::isFinite).summaryStatistics();
        double spread = range.getMax() - range.getMin();
        double cell = (width - LEFT) / data.categories().size();
        double row = (height - BOTTOM) / data.series().size();
        for (int y = 0; y < data.series().size(); y++) {
            Chart.Series series = data.series().get(y);
            write(series.name(), 0, (y + 0.5) * row, LEFT, Pos.CENTER_LEFT, "chart-axis");
            for (int x = 0; x < data.categories().size(); x++) {
                double value = series.values().get(x);
                String place = series.name() + " " + data.categories().get(x).description();
                if (!Double.isNaN(value)) {
                    double share = spread > 0 ? (value - range.getMin()) / spread : 0;
                    shade(LEFT + x * cell, y * row, cell - 2, row - 2, series.hue(), share);
                }
                target(LEFT + x * cell, y * row, cell - 2, row - 2, "", () -> place + "\n" + fullText(value));
            }
        }
        for (int x = 0; x < data.categories().size(); x += 6) {
            String label = data.categories().get(x).label();
            write(label, LEFT + x * cell, height - BOTTOM + 10, 6 * cell, Pos.CENTER_LEFT, "chart-axis");
        }
        if (range.getCount() > 0) {
            double keyLeft = width - 110 - KEY_STEPS * 16;
            write(Formats.number(range.getMin()), keyLeft - 86, height - 8, 80, Pos.CENTER_RIGHT, "chart-axis");
            Hue hue = data.series().get(0).hue();
            for (int step = 0; step < KEY_STEPS; step++) {
                shade(keyLeft + step * 16, height - 13, 14, 10, hue, step / (KEY_STEPS - 1.0));
            }
            write(fullText(range.getMax()), width - 106, height - 8, 106, Pos.CENTER_LEFT, "chart-axis");
        }
    }

    private void shade(double x, double y, double width, double height, Hue hue, double share) {
        box(x, y, width, height, styleOf(hue), "heat-cell").setOpacity(FAINTEST + (1 - FAINTEST) * share);
    }
}
