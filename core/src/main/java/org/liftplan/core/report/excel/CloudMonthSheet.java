package org.liftplan.core.report.excel;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.report.excel.ScenarioTabs.Item;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.view.Verdict;

/** A month of the cloud for moving and for bursting. Both pay the first scenario's prices, so an edit moves them alike. */
final class CloudMonthSheet {
    static final String NAME = "Cloud month";
    static final String WORK = "work";
    static final String FIXED = "fixed";
    static final String STORAGE = "storage";

    private static final String PART = "Option and part";
    private static final String QUANTITY = "Quantity a month";
    private static final String NET = "Net cost a month";

    private final SheetTable<Row> table;

    private record Row(Decision.Option option, Item item) {
        Line line() {
            return item.charge().line();
        }
    }

    /** Writes the sheet. */
    CloudMonthSheet(WorkbookContext context, ScenarioTabs first, Decision decision) {
        List<Row> rows = decision.options().stream()
                .flatMap(option -> items(option).map(item -> new Row(option, item)))
                .toList();
        table = context.sheet(NAME)
                .title(
                        "A month of the cloud, for each option",
                        "Work grows with the years, and what is fixed does not. Your own nodes are paid for on Decision.")
                .columnsOf(rows);
        table.names(PART, "", row -> label(row.option, part(row.line())))
                .text("Line", row -> row.line().label())
                .text("For", row -> row.item.charge().subject())
                .text("Item", row -> row.item.charge().metered().item())
                .number(QUANTITY, CellLook.QUANTITY, row -> row.item.monthlyQuantity())
                .formula(
                        "Price",
                        CellLook.PRICE,
                        row -> row.item.rate().usd(),
                        row -> PricesSheet.price(first, row.item.rate()))
                .formula(
                        NET,
                        CellLook.MONEY,
                        row -> row.item.monthlyQuantity() * row.item.rate().usd() * (1 - first.negotiated(row.line())),
                        row -> table.at(QUANTITY) + "*" + table.at("Price")
                                + (Negotiated.appliesTo(row.line())
                                        ? "*(1-" + PricesSheet.negotiated(first) + ")"
                                        : ""))
                .write();
    }

    /** What an option pays the cloud for. */
    static Stream<Item> items(Decision.Option option) {
        Estimate cloud = option.cloud();
        return cloud == null
                ? Stream.empty()
                : ScenarioTabs.items(cloud).stream()
                        .filter(item -> item.charge().line() != Line.KEPT_NODES);
    }

    /** The formula for a month of one part of an option. */
    String sum(Decision.Option option, String part) {
        return "SUMIF(" + table.range(PART) + ",\"" + label(option, part) + "\"," + table.range(NET) + ")";
    }

    private static String label(Decision.Option option, String part) {
        return Verdict.name(option.choice()) + ", " + part;
    }

    private static String part(Line line) {
        return switch (line) {
            case STORAGE -> STORAGE;
            case SERVERS, OTHER -> FIXED;
            default -> WORK;
        };
    }
}
