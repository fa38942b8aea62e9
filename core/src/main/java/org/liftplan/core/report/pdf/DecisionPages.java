package org.liftplan.core.report.pdf;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.OptimizerSteps;
import org.liftplan.core.advice.Range;
import org.liftplan.core.report.Insights;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.pdf.layout.AxisFigure;
import org.liftplan.core.report.pdf.layout.BarFigure;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.DecisionCharts;
import org.liftplan.core.view.tables.DecisionTables;
import org.liftplan.core.view.tables.RangeTables;

/** The scenarios side by side, the optimizer's steps, the savings, and what moves the figure. */
final class DecisionPages {
    private static final int SCENARIOS_BESIDE_THE_FIRST = 2;

    private final Pages pages;
    private final Report report;
    private final Insights insights;
    private final MoneyFormat money;

    DecisionPages(Pages pages, Report report, Insights insights, MoneyFormat money) {
        this.pages = pages;
        this.report = report;
        this.insights = insights;
        this.money = money;
    }

    void scenarios(@Nullable OptionsTable options) {
        if (options != null) {
            compare(options);
        }
        List<Integer> optimized = IntStream.range(0, report.steps().size())
                .filter(i -> report.steps().get(i).isPresent())
                .boxed()
                .toList();
        optimized.forEach(scenario -> steps(scenario, scenario.equals(optimized.get(0))));
        savings();
    }

    void sensitivity() {
        Range range = insights.range();
        if (money.toCents(range.lowUsd()) == money.toCents(range.highUsd())) {
            return;
        }
        Chart chart = DecisionCharts.swings(range);
        pages.chapter(
                ReportOptions.Section.SENSITIVITY.title(),
                "Drawn together, the assumptions give " + money.rounded(range.lowUsd()) + " to "
                        + money.rounded(range.highUsd()) + (range.basis() == Basis.MONTH ? " a month" : ""),
                BarFigure.room(chart) + 100 + 28 * range.swings().size());
        BarFigure.swings(pages, chart, money);
        PrintedTable.printRows(pages, RangeTables.swings(range, money));
        range.bestAnswer()
                .ifPresent(best -> pages.paragraph(RangeTables.bestAnswer(range, best, money), Lettering.BODY));
        pages.paragraph(Range.METHOD, Lettering.NOTE);
        pages.bullets(range.notes());
    }

    private void compare(OptionsTable options) {
        Comparison comparison = options.comparison();
        int count = comparison.names().size();
        pages.chapter(
                ReportOptions.Section.SCENARIOS.title(),
                finding(comparison),
                130
                        + 16 * comparison.lines().size()
                        + 24 * comparison.cautions().size());
        pages.cautions(comparison.cautions());
        options.printInFull(pages);
        pages.paragraph(String.join(" ", comparison.changedSettings()), Lettering.NOTE);
        for (int from = 1; from < count; from += SCENARIOS_BESIDE_THE_FIRST) {
            PrintedTable.print(
                    pages,
                    DecisionTables.comparison(
                            comparison, from, Math.min(count, from + SCENARIOS_BESIDE_THE_FIRST), money));
        }
        for (int to = 1; to < count; to++) {
            if (!comparison.changedLines(to).isEmpty()) {
                waterfall(isBaseline(comparison, to) ? pair(comparison, to, 0) : pair(comparison, 0, to));
            }
        }
    }

    /** Whether the first scenario was optimized from another of the report's, from which its waterfall must then run. */
    private boolean isBaseline(Comparison comparison, int other) {
        return report.steps()
                .get(0)
                .filter(path -> Math.abs(path.fromUsd() - comparison.usd(other)) < 0.005)
                .isPresent();
    }

    private static Comparison pair(Comparison all, int from, int to) {
        return new Comparison(
                all.basis(),
                List.of(all.estimates().get(from), all.estimates().get(to)),
                List.of(all.names().get(from), all.names().get(to)),
                List.of());
    }

    private void waterfall(Comparison pair) {
        Chart chart = DecisionCharts.waterfall(pair, 1);
        String title = "From " + pair.names().get(0) + " to " + pair.names().get(1);
        AxisFigure.waterfall(
                pages, new Chart(title, chart.note(), chart.unit(), chart.categories(), chart.series()), money);
    }

    private void steps(int scenario, boolean first) {
        OptimizerSteps path = report.steps().get(scenario).orElseThrow();
        Basis basis = Basis.of(report.estimates().get(scenario));
        if (first) {
            pages.chapter(
                    "The optimizer's steps",
                    Words.count(path.steps().size(), "step") + " took the cost from " + money.rounded(path.fromUsd())
                            + " to " + money.rounded(path.endUsd()) + " " + basis.words(),
                    AxisFigure.ROOM);
        }
        AxisFigure.waterfall(
                pages, DecisionCharts.waterfall(path, report.names().get(scenario), basis), money);
        PrintedTable.print(
                pages,
                DecisionTables.savings(
                        "Steps, each on top of those before", path.steps(), basis, path.fromUsd(), money));
    }

    private String finding(Comparison comparison) {
        int count = comparison.names().size();
        DoubleSummaryStatistics figures =
                IntStream.range(0, count).mapToDouble(comparison::usd).summaryStatistics();
        String per = comparison.basis() == Basis.MONTH ? " a month" : "";
        return "The " + Words.count(count, "scenario")
                + (money.toCents(figures.getMin()) == money.toCents(figures.getMax())
                        ? " cost the same"
                        : " run from " + money.rounded(figures.getMin()) + " to " + money.rounded(figures.getMax())
                                + per);
    }

    private void savings() {
        if (insights.savings().isEmpty()) {
            return;
        }
        Basis basis = Basis.of(report.headline());
        pages.chapter(
                "Savings",
                "One change alone can save "
                        + NumberStyle.roughly(insights.savings().get(0).savingUsd() / basis.usd(report.headline())),
                PrintedTable.ROOM);
        pages.paragraph(
                "Each is the best found for one lever, with everything else as in "
                        + report.names().get(0)
                        + ". They overlap, so they do not add up. Liftplan's optimizer searches their mixes.",
                Lettering.NOTE);
        PrintedTable.print(
                pages, DecisionTables.savings("", insights.savings(), basis, basis.usd(report.headline()), money));
    }
}
