package org.liftplan.core.report.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.Letterhead;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.NativeChart;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.Hue;

/** The first sheet: each scenario's totals and lines, what they leave out, and how far the workbook can be edited. */
final class SummarySheet {
    static final String NAME = "Summary";

    private static final int CHART_COLUMNS = 4;
    private static final CellLook CAPTION = Format.CAPTION.as(Role.PLAIN);
    private static final List<String> EDITING = List.of(
            "Change a price or the negotiated discount on the Prices sheet, and every cost and chart is recalculated. The discount is not taken off commitment fees, DBUs or your own items.",
            "Quantities stay as exported. The workbook cannot re-decide which machine a job or a pool gets, whether a job runs on Spot,"
                    + " how a pool's cost splits between compute and idle nodes, or how much usage a flexible commitment covers. Databricks clusters stay as planned."
                    + " To have those decided again, enter the price in Liftplan as a price override, under its rate id.",
            "Amounts are shown to the cent and not rounded, so a column can differ by a cent from the sum of what it shows.");

    private final SheetPen pen;
    private final Report report;
    private final List<ScenarioTabs> scenarios;
    private final Optional<Comparison> comparison;
    private final List<ChargesSheet> charges = new ArrayList<>();
    private final @Nullable Decision decision;
    private final int width;

    SummarySheet(WorkbookContext context, Report report, List<ScenarioTabs> scenarios, @Nullable Decision decision) {
        this.decision = decision;
        pen = context.sheet(NAME);
        this.report = report;
        comparison = report.comparison();
        this.scenarios = scenarios;
        width = 2 + scenarios.size() + CHART_COLUMNS;
    }

    /** Discounts are always among them, since a negotiated one can be entered. */
    static List<Line> lines(List<ScenarioTabs> scenarios) {
        Set<Line> lines = EnumSet.of(Line.DISCOUNTS);
        scenarios.forEach(
                tabs -> tabs.items().forEach(item -> lines.add(item.charge().line())));
        return List.copyOf(lines);
    }

    /** Takes the next scenario's charges, of which its totals are sums. */
    void add(ChargesSheet sheet) {
        charges.add(sheet);
    }

    /** {@code contents} has a description for each other sheet, by its name. */
    void write(Map<String, String> contents) throws IOException {
        List<Head> columns = new ArrayList<>(List.of(Head.text("", 32)));
        scenarios.forEach(tabs -> columns.add(Head.text("", tabs.alone() ? 38 : 24)));
        columns.add(Head.text("", 3));
        columns.addAll(Collections.nCopies(CHART_COLUMNS, Head.text("", 19)));
        pen.widths(columns);
        Letterhead from = report.options().letterhead();
        if (from.logo() != null) {
            pen.logo(from.logo(), width - 1);
        }
        pen.title(
                "Cloud cost estimate: " + report.source().name(),
                "An estimate in US dollars, not a quote. Made "
                        + (from.author().isEmpty() ? "" : "by " + from.author() + " ") + "with Liftplan on "
                        + Phrases.day(report.madeOn()) + ".");
        if (decision != null) {
            pen.link(DecisionSheet.NAME)
                    .sentence(DecisionSheet.VERDICT, DecisionSheet.verdict(decision), Role.HEADING, width);
        }
        totals();
        byLine();
        notes(
                "Not included",
                estimate -> Stream.of(Words.capitalized(String.join(", ", estimate.notIncluded())) + "."));
        notes(
                "Notices",
                estimate -> Stream.concat(
                        comparison.stream().flatMap(all -> all.mismatches().stream()),
                        report.notices(estimate).stream().map(Report::inWords)));
        notes("Taken for granted", estimate -> estimate.assumptions().stream());
        heading("Changing this workbook");
        EDITING.forEach(text -> pen.next().paragraph(text, Role.PLAIN, width));
        heading("Sheets");
        contents.forEach((sheet, text) -> pen.next().link(sheet).paragraph(text, Role.PLAIN, width));
    }

    private void totals() {
        header("Cost");
        int monthlyRow = pen.row() + 1;
        monthly("A month", Role.TOTAL, tabs -> chargesOf(tabs).monthly(), usd -> usd);
        monthly("A year", Role.TOTAL, tabs -> "12*" + cell(tabs, monthlyRow), usd -> 12 * usd);
        total("The period", tabs -> chargesOf(tabs).total());
        int totalRow = pen.row();
        Double first = report.headline().monthlyUsd();
        if (scenarios.size() > 1 && first != null) {
            Function<ScenarioTabs, String> less =
                    tabs -> cell(tabs, monthlyRow) + "-" + cell(scenarios.get(0), monthlyRow);
            monthly("A month, against the first", Role.PLAIN, less, usd -> usd - first);
        }
        row(
                "The period, as exported",
                CellLook.TEXT,
                tabs -> pen.number(tabs.estimate().totalUsd(), CellLook.MONEY));
        row("Change from your edits", CellLook.TEXT, tabs -> {
            String change = cell(tabs, totalRow) + "-" + cell(tabs, pen.row() - 1);
            pen.formula("ROUND(" + change + ",2)", 0, CellLook.MONEY);
        });
        fact(
                "Dates of the period",
                estimate -> Optional.ofNullable(estimate.period())
                        .map(span -> Phrases.span(span, estimate.workload().zone()))
                        .orElse("No dates"));
        fact("Region", estimate -> estimate.scenario().region());
        fact("Prices of", estimate -> Phrases.day(estimate.pricesAsOf()));
        if (report.estimates().stream().anyMatch(estimate -> !lacks(estimate).isEmpty())) {
            row(
                    "Take care",
                    Format.TEXT.as(Role.ALERT),
                    tabs -> pen.text(lacks(tabs.estimate()), Format.CAPTION.as(Role.ALERT)));
        }
        String flexible = scenarios.stream()
                .filter(tabs -> tabs.estimate().scenario().discounts().commitments().stream()
                        .anyMatch(Commitment.Flexible.class::isInstance))
                .map(PricesSheet::edited)
                .collect(Collectors.joining(","));
        if (!flexible.isEmpty()) {
            pen.next()
                    .alert(
                            "OR(" + flexible + ")",
                            "Approximate: a price was changed, and a flexible commitment may now cover more or less. Confirm it in Liftplan.",
                            scenarios.size() + 1);
        }
    }

    private void byLine() {
        pen.next();
        header("The period, by line");
        int headerRow = pen.row();
        List<Line> lines = lines(scenarios);
        for (Line line : lines) {
            row(line.label(), CellLook.TEXT, tabs -> line(tabs, line));
        }
        total("Total", tabs -> "SUM(" + cell(tabs, headerRow + 1) + ":" + cell(tabs, pen.row() - 1) + ")");
        List<Hue> hues =
                List.of(Hue.BLUE, Hue.ORANGE, Hue.GREEN, Hue.PURPLE, Hue.SKY, Hue.VERMILION, Hue.YELLOW, Hue.GREY);
        Chart chart = new Chart(
                "Cost by line",
                "Whole period",
                Chart.USD,
                lines.stream()
                        .map(line -> new Chart.Category(line.key(), line.label(), line.label()))
                        .toList(),
                scenarios.stream()
                        .map(tabs -> new Chart.Series(
                                tabs.label(),
                                hues.get((tabs.number() - 1) % hues.size()),
                                lines.stream().map(tabs.estimate()::usd).toList()))
                        .toList());
        new NativeChart(chart, NAME, headerRow, NativeChart.Bars.SIDE_BY_SIDE)
                .draw(pen, chart.title(), width - CHART_COLUMNS, 3, width, pen.row());
    }

    private void line(ScenarioTabs tabs, Line line) {
        if (comparison.filter(all -> !all.isGiven(tabs.number() - 1, line)).isPresent()) {
            pen.text("Not given", CAPTION);
        } else {
            pen.formula(
                    chargesOf(tabs).line(line, "$A" + pen.row()),
                    tabs.estimate().usd(line),
                    CellLook.MONEY);
        }
    }

    private ChargesSheet chargesOf(ScenarioTabs tabs) {
        return charges.get(tabs.number() - 1);
    }

    private String lacks(Estimate estimate) {
        return report.headlineOf(estimate, MoneyFormat.REPORT).caveatsAlone();
    }

    /** What holds for only some of the scenarios says for which. */
    private void notes(String title, Function<Estimate, Stream<String>> notesOf) {
        Map<String, Set<String>> whose = new LinkedHashMap<>();
        scenarios.forEach(tabs -> notesOf.apply(tabs.estimate())
                .forEach(note -> whose.computeIfAbsent(note, first -> new LinkedHashSet<>())
                        .add(tabs.name())));
        if (!whose.isEmpty()) {
            heading(title);
        }
        whose.forEach((note, names) -> {
            String some = names.size() == scenarios.size() ? "" : String.join(", ", names) + ": ";
            pen.next().paragraph(some + note, Role.PLAIN, width);
        });
    }

    private void heading(String title) {
        pen.next().next().text(title, Format.TEXT.as(Role.HEADING));
    }

    private void header(String title) {
        row(title, Format.TEXT.as(Role.HEADER), tabs -> pen.text(tabs.label(), Format.CAPTION.as(Role.HEADER)));
    }

    private void fact(String label, Function<Estimate, String> text) {
        row(label, CellLook.TEXT, tabs -> pen.text(text.apply(tabs.estimate()), CAPTION));
    }

    /** Adds a row of figures that follow from each scenario's monthly cost. */
    private void monthly(String label, Role role, Function<ScenarioTabs, String> formula, DoubleUnaryOperator value) {
        row(label, Format.TEXT.as(role), tabs -> {
            Double usd = tabs.estimate().monthlyUsd();
            if (usd == null) {
                String why = tabs.estimate().period() == null ? "No dates to scale by" : "Too short to scale";
                pen.text(why, Format.CAPTION.as(role));
            } else {
                pen.formula(formula.apply(tabs), value.applyAsDouble(usd), Format.MONEY.as(role));
            }
        });
    }

    private void total(String label, Function<ScenarioTabs, String> formula) {
        row(
                label,
                CellLook.TOTAL_TEXT,
                tabs -> pen.formula(formula.apply(tabs), tabs.estimate().totalUsd(), CellLook.TOTAL));
    }

    private void row(String label, CellLook look, Consumer<ScenarioTabs> cell) {
        pen.next().text(label, look);
        scenarios.forEach(cell);
    }

    private static String cell(ScenarioTabs tabs, int row) {
        return SheetPen.letter(tabs.number()) + row;
    }
}
