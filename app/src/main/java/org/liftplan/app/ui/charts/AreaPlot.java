package org.liftplan.app.ui.charts;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.Polygon;
import org.liftplan.core.view.chart.Chart;

/** Areas over time, each drawn in front of the one before. They are steps, since a value holds for its whole slot. */
public final class AreaPlot extends AxisPlot {

    @Override
    void drawMarks(Chart data, Frame frame) {
        int count = data.categories().size();
        for (Chart.Series series : data.series()) {
            List<Double> points = new ArrayList<>(List.of(frame.left(count), frame.y(0), frame.left(0), frame.y(0)));
            for (int i = 0; i < count; i++) {
                double y = frame.y(
                        Double.isNaN(series.values().get(i))
                                ? 0
                                : series.values().get(i));
                points.addAll(List.of(frame.left(i), y, frame.left(i + 1), y));
            }
            add(new Polygon(), styleOf(series.hue())).getPoints().setAll(points);
        }
    }
}
