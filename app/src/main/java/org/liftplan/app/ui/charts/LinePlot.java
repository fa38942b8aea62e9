package org.liftplan.app.ui.charts;

import java.util.stream.DoubleStream;
import javafx.scene.shape.Line;
import javafx.scene.shape.StrokeLineCap;
import org.liftplan.core.chart.Chart;

/** A line for each series. */
public final class LinePlot extends AxisPlot {
    @Override
    double heightFor(Chart data) {
        return 260;
    }

    @Override
    DoubleStream extremes(Chart data) {
        return data.series().stream()
                .flatMap(series -> series.values().stream())
                .mapToDouble(Double::doubleValue);
    }

    @Override
    void drawMarks(Chart data, Frame frame) {
        for (Chart.Series series : data.series()) {
            for (int i = 1; i < data.categories().size(); i++) {
                Line piece = add(
                        new Line(
                                frame.middle(i - 1),
                                frame.y(series.values().get(i - 1)),
                                frame.middle(i),
                                frame.y(series.values().get(i))),
                        styleOf(series.hue()));
                // A hue is a fill, which a line does not have.
                piece.strokeProperty().bind(piece.fillProperty());
                piece.setStrokeWidth(2.5);
                piece.setStrokeLineCap(StrokeLineCap.ROUND);
            }
        }
    }

    @Override
    boolean addsUp() {
        return false;
    }
}
