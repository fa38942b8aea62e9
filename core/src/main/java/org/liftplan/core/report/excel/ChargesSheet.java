package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.PricesSheet.negotiated;

import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.report.excel.ScenarioTabs.Item;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;

/** Every charge of a scenario as a quantity times a price. The Summary's totals are sums of this sheet. */
final class ChargesSheet {
    private static final String COST = "Cost";
    private static final String NEGOTIATED = "Negotiated discount";
    private static final String NET = "Net cost";
    private static final String MONTHLY_NET = "Net cost a month";

    private final ScenarioTabs tabs;
    private final SheetTable<Item> table;

    /** Writes the sheet. */
    ChargesSheet(WorkbookContext context, ScenarioTabs tabs) {
        this.tabs = tabs;
        String note =
                "For the whole period. A negative quantity is usage that a commitment or sustained use takes off the bill.";
        table = tabs.begin(context, "Charges", "Charges", note).columnsOf(tabs.items());
        table.names("Line", "Total", item -> item.charge().line().label())
                .text("For", item -> item.charge().subject())
                .text("Item", item -> item.charge().metered().item())
                .number(
                        "Quantity",
                        CellLook.QUANTITY,
                        item -> item.charge().metered().quantity())
                .text("Unit", 14, item -> item.rate().unit().label())
                .formula("Price", CellLook.PRICE, item -> item.rate().usd(), this::price)
                .cost(COST, Role.PLAIN, item -> item.charge().usd(), item -> times("Quantity"))
                .cost(NEGOTIATED, Role.PLAIN, this::discount, item -> "-" + table.at(COST) + "*" + negotiated(tabs))
                .cost(NET, Role.PLAIN, this::net, item -> table.at(COST) + "+" + table.at(NEGOTIATED))
                .text("Rate id", item -> item.rate().id());
        if (tabs.estimate().monthlyUsd() != null) {
            table.number("Quantity a month", CellLook.QUANTITY, Item::monthlyQuantity)
                    .cost(
                            MONTHLY_NET,
                            Role.PLAIN,
                            item -> item.monthlyQuantity() * item.rate().usd() * paid(item),
                            item -> times("Quantity a month")
                                    + (isNegotiable(item) ? "*(1-" + negotiated(tabs) + ")" : ""));
        }
        table.write();
    }

    String sheet() {
        return table.sheet();
    }

    /** The formula for the period's total. */
    String total() {
        return SheetPen.on(sheet(), table.total(NET));
    }

    String monthly() {
        return SheetPen.on(sheet(), table.total(MONTHLY_NET));
    }

    /** The formula for a line, whose label is in a cell. As in the estimate, the negotiated discount is on that of discounts. */
    String line(Line line, String label) {
        return "SUMIF(" + table.range("Line") + "," + label + "," + table.range(COST) + ")"
                + (line == Line.DISCOUNTS ? "+" + SheetPen.on(sheet(), table.total(NEGOTIATED)) : "");
    }

    private String price(Item item) {
        return PricesSheet.isInput(item.rate())
                ? PricesSheet.price(tabs, table.at("Rate id"))
                : PricesSheet.price(tabs, item.rate());
    }

    private String times(String quantity) {
        return table.at(quantity) + "*" + table.at("Price");
    }

    private double discount(Item item) {
        return isNegotiable(item)
                ? -item.charge().usd() * tabs.negotiated(item.charge().line())
                : Double.NaN;
    }

    private double net(Item item) {
        return item.charge().usd() * paid(item);
    }

    private double paid(Item item) {
        return 1 - tabs.negotiated(item.charge().line());
    }

    private static boolean isNegotiable(Item item) {
        return Negotiated.appliesTo(item.charge().line());
    }
}
