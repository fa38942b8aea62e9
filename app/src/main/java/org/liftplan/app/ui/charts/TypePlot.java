package org.liftplan.app.ui.charts;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.geometry.Pos;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.TypeChart;

/** Draws a {@link TypeChart}: a column for each limit, with what it adds to the level of no limit. */
public final class TypePlot extends AxisPlot {
    private static final double WIDEST = 44;

    @Override
    double heightFor(Chart data) {
        return 190;
    }

    @Override
    void drawMarks(Chart data, Frame frame) {
        double width = Math.rint(Math.min(WIDEST, frame.slot() * 0.68));
        int count = data.categories().size();
        for (int i = 0; i < count; i++) {
            double top = Math.rint(frame.y(TypeChart.height(data, i)));
            box(
                    Math.rint(frame.middle(i) - width / 2),
                    top,
                    width,
                    Math.rint(frame.y(0)) - top,
                    styleOf(TypeChart.columnOf(data, i).hue()));
            write(
                    TypeChart.caption(data, i, NumberStyle.WINDOW),
                    frame.left(i) - 8,
                    top - 10,
                    frame.slot() + 16,
                    Pos.CENTER,
                    "chart-axis");
        }
        Chart.Series floor = data.series(Chart.Role.LOWEST);
        box(frame.left(0), Math.rint(frame.y(floor.values().get(0))), count * frame.slot(), 1.5, styleOf(floor.hue()));
    }

    @Override
    String describe(int category, boolean withTotal) {
        return chart().categories().get(category).description() + "\n"
                + text("charts.total", fullText(TypeChart.height(chart(), category)));
    }

    @Override
    boolean addsUp() {
        return false;
    }
}
