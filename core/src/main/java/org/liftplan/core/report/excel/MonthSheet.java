package org.liftplan.core.report.excel;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.CostRow;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.MonthCost;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.LiveChart;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.view.chart.CostCharts;
import org.liftplan.core.view.chart.Hue;

/** A scenario's cost by calendar month and line. */
final class MonthSheet {
    private MonthSheet() {}

    static LiveChart write(WorkbookContext context, ScenarioTabs tabs) {
        Estimate estimate = tabs.estimate();
        List<MonthCost> months = estimate.byMonth();
        List<Line> lines = SummarySheet.lines(List.of(tabs));
        String note = "Calendar months in " + estimate.workload().zone()
                + ". Each cost is the quantities at the right times their prices.";
        SheetTable<MonthCost> table =
                tabs.begin(context, "By month", "Cost by month", note).columnsOf(months);
        Stream<Charge> all = months.stream().flatMap(month -> charges(month).stream());
        QuantityColumns<MonthCost> quantities = new QuantityColumns<>(table, all, MonthSheet::charges, Line::label);
        table.numbered()
                .names(Head.text("Month", 20), "Total", MonthSheet::name)
                .cost(
                        "Total",
                        Role.TOTAL,
                        month -> lines.stream().mapToDouble(month::usd).sum(),
                        month -> "SUM(" + table.at(lines.get(0).label()) + ":"
                                + table.at(lines.get(lines.size() - 1).label()) + ")");
        for (Line line : lines) {
            table.cost(line.label(), Role.PLAIN, month -> month.usd(line), month -> {
                String cost = quantities.cost(line.label());
                return line == Line.DISCOUNTS ? negotiated(table, tabs, lines, cost) : cost;
            });
        }
        quantities.append(tabs).write();
        return new LiveChart(
                CostCharts.byMonth(estimate, Locale.ENGLISH),
                table,
                series -> lines.stream()
                        .filter(line -> Hue.of(line) == series.hue())
                        .map(Line::label),
                true);
    }

    /** The credits, less the negotiated percent of what is left of the lines that it applies to. */
    private static String negotiated(SheetTable<?> table, ScenarioTabs tabs, List<Line> lines, String credits) {
        String charged = lines.stream()
                .filter(line -> line != Line.DISCOUNTS && Negotiated.appliesTo(line))
                .map(line -> table.at(line.label()) + "+")
                .collect(Collectors.joining());
        return credits + "-" + PricesSheet.negotiated(tabs) + "*(" + charged + credits + ")";
    }

    private static String name(MonthCost month) {
        return month.month() == null ? "No dates" : month.name() + (month.partial() ? ", in part" : "");
    }

    private static List<Charge> charges(MonthCost month) {
        return month.rows().stream()
                .filter(CostRow::isItem)
                .map(CostRow::charge)
                .toList();
    }
}
