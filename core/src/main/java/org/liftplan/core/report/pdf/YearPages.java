package org.liftplan.core.report.pdf;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.advice.Budget;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.HybridSweep;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.pdf.layout.AxisFigure;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Verdict;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.SweepCharts;
import org.liftplan.core.view.chart.YearCharts;
import org.liftplan.core.view.tables.BudgetTables;
import org.liftplan.core.view.tables.DecisionTables;
import org.liftplan.core.view.tables.HybridTables;
import org.liftplan.core.view.tables.YearTables;

/** The evidence for the decision: the years, the nodes to keep, the waits, the budget and the assumptions. */
record YearPages(Pages pages, Decision decision, MoneyFormat money) {
    void print(Progress progress) {
        Verdict verdict = Verdict.of(decision, money::rounded);
        pages.chapter(
                ReportOptions.Section.DECISION.title(), verdict.headline().replaceFirst("\\.$", ""), AxisFigure.ROOM);
        pages.paragraph(verdict.detail(), Lettering.BODY);
        pages.cautions(Notice.texts(decision.caveats()));
        AxisFigure.lines(pages, YearCharts.cumulative(decision), money);
        PrintedTable.print(pages, YearTables.years(decision, money));
        PrintedTable.print(pages, DecisionTables.staying(decision.years().staying(), money));
        Estimate moved = Objects.requireNonNull(decision.move().cloud());
        Optional<Estimate> hybrid = Optional.ofNullable(decision.burst()).map(Decision.Option::cloud);
        hybrid.ifPresent(
                own -> sweep(Objects.requireNonNullElseGet(decision.sweep(), () -> HybridSweep.of(own, progress))));
        budgets(progress);
        pages.subheading("What the decision assumes", "", 40);
        pages.bullets(Stream.concat(verdict.reasons().stream(), hybrid.stream().flatMap(own -> ofBursting(own, moved)))
                .toList());
    }

    /** What is assumed of moving is in the last section, so this has only what bursting adds. */
    private static Stream<String> ofBursting(Estimate hybrid, Estimate moved) {
        return Stream.concat(
                hybrid.assumptions().stream()
                        .filter(assumption -> !moved.assumptions().contains(assumption)),
                hybrid.notices().stream()
                        .filter(notice -> !notice.isAmong(moved.notices()))
                        .map(notice -> "If you burst: " + notice.statement()));
    }

    /** Moving and bursting each get a sentence, and the cheaper of them its months. */
    private void budgets(Progress progress) {
        List<Decision.Option> options = decision.options().stream()
                .filter(option -> option.cloud() != null)
                .sorted(Comparator.comparingDouble(Decision.Option::totalUsd))
                .toList();
        List<Budget> budgets = options.stream()
                .map(option -> Budget.of(Objects.requireNonNull(option.cloud()), progress))
                .toList();
        pages.subheading(
                "What to budget",
                "It leaves out migrating, and spreads the hardware of any kept nodes over its life",
                60 + AxisFigure.ROOM);
        pages.bullets(IntStream.range(0, options.size())
                .mapToObj(i -> Verdict.subject(options.get(i).choice()) + ": "
                        + BudgetTables.answer(budgets.get(i), money) + " " + BudgetTables.trend(budgets.get(i), money))
                .toList());
        Chart chart = YearCharts.budget(budgets.get(0));
        AxisFigure.lines(
                pages,
                new Chart(
                        chart.title() + " for " + Verdict.doing(options.get(0)),
                        chart.note(),
                        chart.unit(),
                        chart.categories(),
                        chart.series()),
                money);
        PrintedTable.print(pages, BudgetTables.months(budgets.get(0), money));
    }

    private void sweep(HybridSweep sweep) {
        pages.subheading("How many nodes to keep", "", 20 + AxisFigure.ROOM);
        pages.paragraph(HybridTables.cheapest(sweep, money), Lettering.BODY);
        AxisFigure.lines(pages, SweepCharts.cost(sweep, money), money);
        AxisFigure.lines(pages, SweepCharts.waits(sweep, money.numbers()), money);
        PrintedTable.print(pages, HybridTables.sweep(sweep, money));
        PrintedTable.print(pages, HybridTables.waitsToday(sweep.today()));
    }
}
