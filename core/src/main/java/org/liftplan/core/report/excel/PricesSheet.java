package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.cells.SheetPen.FIRST_ROW;
import static org.liftplan.core.report.excel.cells.SheetPen.TOTALS_ROW;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.RateNames;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** The workbook's inputs: each price that a scenario pays, and its negotiated discount. */
final class PricesSheet {
    static final String NAME = "Prices";

    private static final String IDS = "Rate_id";

    private PricesSheet() {}

    /** The formula for a rate's price, found by an id that is a cell or a quoted text. */
    static String price(ScenarioTabs tabs, String id) {
        return "INDEX(" + tabs.defined("Price") + ",MATCH(" + id + "," + IDS + ",0))";
    }

    static String price(ScenarioTabs tabs, Rate rate) {
        return isInput(rate) ? price(tabs, "\"" + rate.id() + "\"") : Double.toString(rate.usd());
    }

    /** A flexible commitment is counted in dollars, whose price is not for editing. */
    static boolean isInput(Rate rate) {
        return rate.unit() != Unit.USD;
    }

    static String negotiated(ScenarioTabs tabs) {
        return tabs.defined("Negotiated");
    }

    /** The condition that one of a scenario's prices is no longer as exported. */
    static String edited(ScenarioTabs tabs) {
        return "SUMXMY2(" + tabs.defined("Price") + "," + tabs.defined("Exported_price") + ")>0";
    }

    /** {@code ofDecision} is what its options pay for, at the prices of the first scenario. */
    static void write(WorkbookContext context, List<ScenarioTabs> scenarios, List<ScenarioTabs.Item> ofDecision) {
        List<Map<String, Rate>> paid = scenarios.stream()
                .map(tabs -> rates(tabs, tabs.number() == 1 ? ofDecision : List.of()))
                .toList();
        Map<String, Rate> all = new TreeMap<>(
                Comparator.comparing((String id) -> !id.startsWith("vm/")).thenComparing(id -> id));
        paid.forEach(all::putAll);
        String note =
                "US dollars. Change the yellow cells, and every cost follows. The Summary says what a change cannot re-decide.";
        SheetPen pen = context.sheet(NAME).title(NAME, note);
        SheetTable<Rate> table = pen.columnsOf(List.copyOf(all.values()));
        table.names("Price of", "Negotiated discount", rate -> describe(rate, scenarios))
                .text("For one", 16, rate -> rate.unit().label());
        for (ScenarioTabs tabs : scenarios) {
            String title = tabs.alone() ? "Price" : tabs.label();
            prices(table, title, tabs, paid.get(tabs.number() - 1), Role.INPUT);
            context.define(negotiated(tabs), SheetPen.on(NAME, table.total(title)));
            context.define(tabs.defined("Price"), table.range(title));
            pen.allow(table.place(title), TOTALS_ROW, 1, 0, 1, "Enter a discount from 0% to 100%.");
            pen.allow(table.place(title), FIRST_ROW, all.size(), 0, 1e9, "Enter a price in US dollars, 0 or more.");
        }
        for (ScenarioTabs tabs : scenarios) {
            String of = tabs.alone() ? "" : ", scenario " + tabs.number();
            Map<String, Rate> own = paid.get(tabs.number() - 1);
            prices(table, "As exported" + of, tabs, own, Role.PLAIN);
            context.define(tabs.defined("Exported_price"), table.range("As exported" + of));
            table.column(Head.text("Source" + of, 24), any -> source(pen, tabs, own.get(any.id())));
        }
        table.text("Rate id", Rate::id).write();
        context.define(IDS, table.range("Rate id"));
    }

    /** Adds a column of the prices that a scenario pays, under its negotiated discount. */
    private static void prices(
            SheetTable<Rate> table, String title, ScenarioTabs tabs, Map<String, Rate> own, Role role) {
        SheetPen pen = table.pen();
        table.column(
                Head.figure(title),
                () -> pen.number(
                        tabs.negotiated(Line.COMPUTE), Format.DISCOUNT.as(role == Role.INPUT ? role : Role.TOTAL)),
                any -> pen.number(
                        own.containsKey(any.id()) ? own.get(any.id()).usd() : Double.NaN, Format.PRICE.as(role)));
    }

    private static void source(SheetPen pen, ScenarioTabs tabs, @Nullable Rate rate) {
        if (rate == null) {
            pen.text("Not used", Format.TEXT.as(Role.NOTE));
        } else if (rate.id().startsWith("scenario/")
                || tabs.estimate().scenario().priceOverrides().containsKey(rate.id())) {
            pen.text("Given in the scenario");
        } else {
            pen.text("List price, " + Objects.toString(rate.asOf(), "undated"));
        }
    }

    private static Map<String, Rate> rates(ScenarioTabs tabs, List<ScenarioTabs.Item> more) {
        Stream<Metered> machines = tabs.estimate().runs().nodeSets().stream()
                .map(NodeSet::vm)
                .flatMap(vm -> Stream.of(vm.hour(), vm.bootDiskHour(), vm.scratchHour())
                        .flatMap(List::stream));
        return Stream.concat(
                        Stream.concat(tabs.items().stream(), more.stream())
                                .map(item -> item.charge().metered()),
                        machines)
                .map(Metered::rate)
                .filter(PricesSheet::isInput)
                .collect(Collectors.toMap(Rate::id, rate -> rate, (one, same) -> one));
    }

    /** The user's own items go by their names, and prices by their region where the scenarios have several. */
    private static String describe(Rate rate, List<ScenarioTabs> scenarios) {
        List<String> regions = scenarios.stream()
                .map(tabs -> tabs.estimate().scenario().region())
                .distinct()
                .toList();
        String own = scenarios.stream()
                .flatMap(tabs -> tabs.items().stream().map(ScenarioTabs.Item::charge))
                .filter(charge ->
                        charge.line().isOwn() && charge.metered().rate().id().equals(rate.id()))
                .map(Charge::subject)
                .distinct()
                .collect(Collectors.joining(" / "));
        String region = rate.id().split("/", -1)[1];
        return own.isEmpty()
                ? RateNames.of(rate) + (regions.size() > 1 && regions.contains(region) ? ", " + region : "")
                : own;
    }
}
