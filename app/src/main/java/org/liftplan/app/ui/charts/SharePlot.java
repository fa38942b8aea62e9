package org.liftplan.app.ui.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.QueueCharts;

/** A queue's use as an area under the line of its share, topped by what it lacked while it starved, and a mark at each preemption. */
public final class SharePlot extends AxisPlot {
    private static final double MARK = 5;
    private static final double NARROWEST_BAND = 2;

    @Override
    double heightFor(Chart data) {
        return 170;
    }

    @Override
    DoubleStream extremes(Chart data) {
        DoubleStream useAndShare = Stream.of(Chart.Role.USED, Chart.Role.AVAILABLE)
                .map(data::series)
                .flatMap(series -> series.values().stream())
                .mapToDouble(Double::doubleValue);
        return DoubleStream.concat(
                useAndShare,
                IntStream.range(0, data.categories().size()).mapToDouble(i -> QueueCharts.wanted(data, i)));
    }

    @Override
    void drawMarks(Chart data, Frame frame) {
        double top = frame.y(0) - frame.height();
        marked(data, Chart.Role.LACKED, (i, hue) -> {
            double width = Math.max(NARROWEST_BAND, Math.rint(frame.left(i + 1)) - Math.rint(frame.left(i)));
            double held = frame.y(data.series(Chart.Role.USED).values().get(i));
            double wanted = Math.min(held - NARROWEST_BAND, frame.y(QueueCharts.wanted(data, i)));
            box(Math.rint(frame.left(i)), wanted, width, held - wanted, hue, "starved-band");
        });
        Chart.Series used = data.series(Chart.Role.USED);
        Polygon area = add(
                new Polygon(frame.left(data.categories().size()), frame.y(0), frame.left(0), frame.y(0)),
                styleOf(used.hue()));
        area.getPoints().addAll(steps(used, frame));
        Chart.Series share = data.series(Chart.Role.AVAILABLE);
        Polyline line = add(new Polyline(), "share-line");
        line.getPoints().setAll(steps(share, frame));
        marked(data, Chart.Role.PREEMPTED, (i, hue) -> {
            double x = frame.middle(i);
            add(new Polygon(x - MARK, top - MARK, x + MARK, top - MARK, x, top + MARK), hue, "preemption-mark");
        });
    }

    private static List<Double> steps(Chart.Series series, Frame frame) {
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < series.values().size(); i++) {
            if (!series.values().get(i).isNaN()) {
                double y = frame.y(series.values().get(i));
                points.addAll(List.of(frame.left(i), y, frame.left(i + 1), y));
            }
        }
        return points;
    }

    private static void marked(Chart data, Chart.Role role, BiConsumer<Integer, String> mark) {
        data.find(role)
                .ifPresent(series -> IntStream.range(0, series.values().size())
                        .filter(i -> series.values().get(i) > 0)
                        .forEach(i -> mark.accept(i, styleOf(series.hue()))));
    }
}
