package org.liftplan.app.ui.charts;

import java.util.stream.DoubleStream;
import org.liftplan.core.view.chart.Chart;

/** Stacked columns. Negative values hang below the axis. */
public final class ColumnPlot extends AxisPlot {
    private static final double WIDEST = 72;

    @Override
    DoubleStream extremes(Chart data) {
        return data.stackedLevels();
    }

    @Override
    void drawMarks(Chart data, Frame frame) {
        double width = Math.min(WIDEST, frame.slot() * 0.68);
        for (int i = 0; i < data.categories().size(); i++) {
            double left = Math.rint(frame.middle(i) - width / 2);
            for (Chart.Bar bar : data.stack(i)) {
                double from = Math.rint(frame.y(bar.from()));
                double to = Math.rint(frame.y(bar.to()));
                String hue = styleOf(bar.series().hue());
                box(left, Math.min(from, to), Math.rint(width), Math.abs(from - to), hue);
            }
        }
    }

    @Override
    boolean addsUp() {
        return true;
    }
}
