package org.liftplan.app.ui.charts;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import javafx.geometry.Pos;
import org.liftplan.core.view.chart.AxisScale;
import org.liftplan.core.view.chart.Chart;

/** A chart with categories along the bottom and a scale up the side. */
public abstract class AxisPlot extends Plot {
    private static final double LEFT = 58;
    private static final double TOP = 10;
    private static final double BOTTOM = 24;
    private static final double LABEL_WIDTH = 50;

    /** Turns a category and a value into a place. */
    record Frame(double slot, double height, AxisScale scale, double factor) {
        double left(int category) {
            return LEFT + category * slot;
        }

        double middle(int category) {
            return left(category) + slot / 2;
        }

        double y(double value) {
            return TOP + height * (1 - scale.share(value * factor));
        }
    }

    AxisPlot() {}

    /** The values that the scale must hold. */
    DoubleStream extremes(Chart data) {
        return data.values();
    }

    abstract void drawMarks(Chart data, Frame frame);

    /** Whether a category's tooltip ends with the sum of the series. */
    boolean addsUp() {
        return false;
    }

    @Override
    double heightFor(Chart data) {
        return 220;
    }

    @Override
    final void draw(Chart data, double width, double height) {
        DoubleSummaryStatistics range = extremes(data)
                .filter(Double::isFinite)
                .map(value -> value * axisFactor())
                .summaryStatistics();
        int count = data.categories().size();
        Frame frame = new Frame(
                (width - LEFT) / count,
                height - TOP - BOTTOM,
                AxisScale.covering(range.getMin(), range.getMax()),
                axisFactor());
        for (double tick : frame.scale().ticks()) {
            double y = Math.rint(frame.y(tick / axisFactor()));
            box(LEFT, y, width - LEFT, 1, "chart-grid");
            write(axisText(tick), 0, y, LEFT - 8, Pos.CENTER_RIGHT, "chart-axis");
        }
        drawMarks(data, frame);

        double room = Math.max(LABEL_WIDTH, longestLabel(data) * 6.4);
        double free = 0;
        for (int i = 0; i < count; i++) {
            int category = i;
            String label = data.categories().get(i).label();
            if (!label.isEmpty() && frame.middle(i) - room / 2 >= free && frame.middle(i) + room / 2 <= width + 16) {
                write(label, frame.middle(i) - room / 2 - 4, height - 9, room + 8, Pos.CENTER, "chart-axis");
                free = frame.middle(i) + room / 2;
            }
            String key = data.categories().get(i).key();
            target(frame.left(i), TOP, frame.slot(), frame.height(), key, () -> describe(category, addsUp()));
        }
    }
}
