package org.liftplan.app.ui.charts;

import javafx.geometry.Pos;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.StrokeLineCap;
import org.liftplan.core.view.chart.Chart;

/** A line for each series. A value that has no known neighbour is a dot. */
public final class LinePlot extends AxisPlot {
    private static final double NARROWEST_LABELLED_SLOT = 18;

    @Override
    double heightFor(Chart data) {
        return 260;
    }

    @Override
    void drawMarks(Chart data, Frame frame) {
        // The axis drops a label that would stick out, but where the lines end is what the reader wants to know.
        int last = data.categories().size() - 1;
        if (frame.slot() < NARROWEST_LABELLED_SLOT) {
            String label = data.categories().get(last).label();
            write(label, frame.left(last + 1) - 60, getHeight() - 9, 66, Pos.CENTER_RIGHT, "chart-axis");
        }
        for (Chart.Series series : data.series()) {
            for (int i = 0; i <= last; i++) {
                if (isKnown(series, i) && isKnown(series, i - 1)) {
                    double from = frame.y(series.values().get(i - 1));
                    double to = frame.y(series.values().get(i));
                    Line piece = add(new Line(frame.middle(i - 1), from, frame.middle(i), to), styleOf(series.hue()));
                    // A hue is a fill, which a line does not have.
                    piece.strokeProperty().bind(piece.fillProperty());
                    piece.setStrokeWidth(2.5);
                    piece.setStrokeLineCap(StrokeLineCap.ROUND);
                } else if (isKnown(series, i) && !isKnown(series, i + 1)) {
                    add(new Circle(frame.middle(i), frame.y(series.values().get(i)), 6), styleOf(series.hue()));
                }
            }
        }
    }

    /** A dot's series only marks a point of another, so it has no line in the tooltip. */
    @Override
    boolean isDescribed(Chart.Series series) {
        return series.values().stream().filter(value -> !value.isNaN()).count() > 1
                || series.role() != Chart.Role.LOWEST;
    }

    private static boolean isKnown(Chart.Series series, int category) {
        return category >= 0
                && category < series.values().size()
                && !series.values().get(category).isNaN();
    }
}
