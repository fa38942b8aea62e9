package org.liftplan.core.report.pdf.layout;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.chart.AxisScale;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.TypeChart;

/** Draws the charts whose categories run along the bottom. */
public final class AxisFigure {
    private static final double HEIGHT = 128;
    private static final double AXIS_WIDTH = 44;
    private static final Lettering LABEL = Lettering.NOTE.sized(7);

    /** What a chart with its title and legend needs of a page. */
    public static final double ROOM = HEIGHT + 76;

    private final Pages pages;
    private final Chart chart;
    private final double perUnit;
    private final AxisScale scale;
    private final double left = Pages.MARGIN + AXIS_WIDTH;
    private final double slot;
    private final double top;

    private AxisFigure(Pages pages, Chart chart, MoneyFormat money, DoubleStream extent) {
        this.pages = pages;
        this.chart = chart;
        boolean isMoney = chart.unit().equals(Chart.USD);
        perUnit = isMoney ? money.perUsd() : 1;
        DoubleSummaryStatistics range = extent.filter(Double::isFinite).summaryStatistics();
        scale = AxisScale.covering(range.getMin() * perUnit, range.getMax() * perUnit);
        slot = (pages.width() - AXIS_WIDTH) / chart.categories().size();
        pages.subheading(chart.title(), chart.note(), HEIGHT + 44);
        Legend.print(pages, chart.series());
        top = pages.y() + 10;
        for (double tick : scale.ticks()) {
            double y = y(tick / perUnit);
            pages.pen().rule(left, y, pages.width() - AXIS_WIDTH, 0.4, tick == 0 ? Ink.MUTED : Ink.RULE);
            String amount = isMoney ? money.compact(tick) : NumberStyle.REPORT.compact(tick);
            pages.pen().text(amount, LABEL, left - 5, y - 5, Pen.Anchor.RIGHT);
        }
    }

    /** Stacked, with what is negative below the axis. */
    public static void columns(Pages pages, Chart chart, MoneyFormat money) {
        AxisFigure figure = new AxisFigure(pages, chart, money, chart.stackedLevels());
        for (int i = 0; i < chart.categories().size(); i++) {
            double top = 0;
            for (Chart.Bar bar : chart.stack(i)) {
                figure.bar(i, bar);
                top = Math.max(top, bar.to());
            }
            figure.caption(i, top, money.rounded(chart.total(i)));
        }
        figure.finish(1);
    }

    /** A {@link TypeChart}: a column for each limit, with what it adds to the level of no limit. */
    public static void types(Pages pages, Chart chart, MoneyFormat money) {
        AxisFigure figure = new AxisFigure(pages, chart, money, chart.values());
        for (int i = 0; i < chart.categories().size(); i++) {
            figure.bar(i, new Chart.Bar(TypeChart.columnOf(chart, i), 0, TypeChart.height(chart, i)));
            figure.caption(i, TypeChart.height(chart, i), TypeChart.caption(chart, i, money.numbers()));
        }
        Chart.Series floor = chart.series(Chart.Role.LOWEST);
        pages.pen()
                .rule(
                        figure.left,
                        figure.y(floor.values().get(0)),
                        pages.width() - AXIS_WIDTH,
                        0.8,
                        Ink.of(floor.hue()));
        figure.finish(1);
    }

    /** Each category has a value in one series, which is a total or a change. */
    public static void waterfall(Pages pages, Chart chart, MoneyFormat money) {
        List<Chart.Bar> bars = chart.waterfall();
        AxisFigure figure = new AxisFigure(pages, chart, money, bars.stream().mapToDouble(Chart.Bar::to));
        for (int i = 0; i < bars.size(); i++) {
            Chart.Bar bar = bars.get(i);
            if (i + 1 < bars.size()) {
                pages.pen().rule(figure.x(i), figure.y(bar.to()), figure.slot, 0.4, Ink.MUTED);
            }
            figure.bar(i, bar);
            boolean total = bar.series().role() == Chart.Role.TOTAL;
            String amount = total ? money.rounded(bar.to()) : money.change(bar.to() - bar.from());
            figure.caption(i, Math.max(bar.from(), bar.to()), amount);
        }
        figure.finish(3);
    }

    /** The series lie one over another, the largest first. */
    public static void areas(Pages pages, Chart chart, MoneyFormat money) {
        AxisFigure figure = new AxisFigure(pages, chart, money, chart.values());
        chart.series().forEach(figure::fill);
        figure.finish(1);
    }

    /** What was used is filled, and what was available is a level over it wherever it is known. */
    public static void areaUnderLine(Pages pages, Chart chart, MoneyFormat money) {
        AxisFigure figure = new AxisFigure(pages, chart, money, chart.values());

        Chart.Series line = chart.series(Chart.Role.AVAILABLE);
        double[] xs = figure.stepXs();

        figure.fill(chart.series(Chart.Role.USED));
        for (int i = 0; i < line.values().size(); i++) {
            if (!line.values().get(i).isNaN()) {
                pages.pen().rule(xs[2 * i], figure.y(line.values().get(i)), figure.slot, 1.2, Ink.of(line.hue()));
            }
        }
        figure.finish(1);
    }

    /** A line runs through the values that are known. A series with only one is a mark. */
    public static void lines(Pages pages, Chart chart, MoneyFormat money) {
        AxisFigure figure = new AxisFigure(pages, chart, money, chart.values());
        for (Chart.Series series : chart.series()) {
            int[] known = IntStream.range(0, chart.categories().size())
                    .filter(i -> !series.values().get(i).isNaN())
                    .toArray();
            double[] xs = Arrays.stream(known).mapToDouble(figure::x).toArray();
            double[] ys = Arrays.stream(known)
                    .mapToDouble(i -> figure.y(series.values().get(i)))
                    .toArray();
            if (known.length > 1) {
                pages.pen().curve(xs, ys, 1.6, Ink.of(series.hue()));
            } else if (known.length == 1) {
                pages.pen().box(xs[0] - 3, ys[0] - 3, 6, 6, Ink.of(series.hue()));
            }
        }
        figure.finish(1);
    }

    private void bar(int category, Chart.Bar bar) {
        double width = Math.min(46, slot * 0.68);
        double upper = y(Math.max(bar.from(), bar.to()));
        double tall = Math.abs(y(bar.from()) - y(bar.to()));
        Ink ink = Ink.of(bar.series().hue());
        pages.pen().box(x(category) - width / 2, upper, width, tall, ink);
    }

    private void fill(Chart.Series series) {
        pages.pen().area(stepXs(), stepYs(series), y(0), Ink.of(series.hue()));
    }

    /** Left out where it would touch its neighbour; a table then has the figure. */
    private void caption(int category, double level, String text) {
        Lettering lettering = LABEL.sized(6.5).in(Ink.TEXT);
        if (pages.faces().width(text, lettering) < slot - 1) {
            pages.pen().text(text, lettering, x(category), y(level) - 10, Pen.Anchor.CENTRE);
        }
    }

    /** With one line allowed, labels that would touch are thinned out evenly; with more, they wrap. */
    private void finish(int mostLines) {
        List<Integer> labelled = IntStream.range(0, chart.categories().size())
                .filter(i -> !chart.categories().get(i).label().isEmpty())
                .boxed()
                .toList();
        double widest = labelled.stream()
                .mapToDouble(i -> pages.faces().width(chart.categories().get(i).label(), LABEL))
                .max()
                .orElse(0);
        double free = Double.NEGATIVE_INFINITY;
        int tallest = 1;
        for (int i : labelled) {
            if (mostLines > 1 || x(i) >= free) {
                String label = chart.categories().get(i).label();
                double width = mostLines > 1 ? slot - 2 : widest;
                Lettering whole = pages.faces().shrunk(label.split(" ", -1)[0], LABEL, width);
                Lettering fitted = LABEL.sized(Math.max(5, whole.size()));
                List<String> lines = pages.faces().wrap(label, fitted, width, mostLines);
                for (int line = 0; line < lines.size(); line++) {
                    double y = top + HEIGHT + 3 + line * LABEL.leading();
                    pages.pen().text(lines.get(line), fitted, x(i), y, Pen.Anchor.CENTRE);
                }
                tallest = Math.max(tallest, lines.size());
                free = x(i) + widest + 3;
            }
        }
        pages.moveTo(top + HEIGHT + 12 + tallest * LABEL.leading());
    }

    /** Two points for each category, since a value holds for its whole hour or day. */
    private double[] stepXs() {
        return IntStream.range(0, 2 * chart.categories().size())
                .mapToDouble(i -> left + Math.floorDiv(i + 1, 2) * slot)
                .toArray();
    }

    private double[] stepYs(Chart.Series series) {
        return series.values().stream()
                .mapToDouble(value -> y(value.isNaN() ? 0 : value))
                .flatMap(y -> DoubleStream.of(y, y))
                .toArray();
    }

    private double x(int category) {
        return left + (category + 0.5) * slot;
    }

    private double y(double value) {
        return top + HEIGHT * (1 - scale.share(value * perUnit));
    }
}
