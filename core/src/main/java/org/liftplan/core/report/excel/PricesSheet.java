package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.cells.SheetPen.FIRST_ROW;
import static org.liftplan.core.report.excel.cells.SheetPen.TOTALS_ROW;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.DataValidation;
import org.apache.poi.ss.usermodel.DataValidationConstraint.OperatorType;
import org.apache.poi.ss.usermodel.DataValidationHelper;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.RateNames;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** The workbook's inputs: each price that a scenario pays, and its negotiated discount. */
final class PricesSheet {
    static final String NAME = "Prices";

    private static final String IDS = "Rate_id";
    private static final int FIRST_PRICE = 2;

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

    static void write(WorkbookContext context, List<ScenarioTabs> scenarios) {
        List<Map<String, Rate>> paid =
                scenarios.stream().map(PricesSheet::rates).toList();
        Map<String, Rate> all = new TreeMap<>(
                Comparator.comparing((String id) -> !id.startsWith("vm/")).thenComparing(id -> id));
        paid.forEach(all::putAll);
        SheetPen pen = context.sheet(NAME)
                .title(
                        NAME,
                        "US dollars. Change the yellow cells, and every cost follows. The Summary says what a change cannot re-decide.")
                .text("Negotiated discount", CellLook.TOTAL_TEXT)
                .band(1);
        scenarios.forEach(tabs -> pen.number(tabs.negotiated(Line.COMPUTE), Format.DISCOUNT.as(Role.INPUT)));
        scenarios.forEach(tabs -> pen.number(tabs.negotiated(Line.COMPUTE), Format.DISCOUNT.as(Role.TOTAL))
                .band(1));
        pen.band(1);
        List<Head> heads = new ArrayList<>(List.of(
                Head.text("Price of", all.values().stream().map(rate -> describe(rate, scenarios))),
                Head.text("For one", 16)));
        scenarios.forEach(tabs -> heads.add(Head.figure(tabs.alone() ? "Price" : tabs.label())));
        for (ScenarioTabs tabs : scenarios) {
            String of = tabs.alone() ? "" : ", scenario " + tabs.number();
            heads.addAll(List.of(Head.figure("As exported" + of), Head.text("Source" + of, 24)));
        }
        heads.add(Head.text("Rate id", all.keySet().stream()));
        pen.table(heads, all.size(), 1);
        all.forEach((id, any) ->
                row(pen.next().text(describe(any, scenarios)).text(any.unit().label()), id, scenarios, paid));
        context.define(IDS, SheetPen.on(NAME, SheetPen.down(heads.size() - 1, all.size())));
        for (int i = 0; i < scenarios.size(); i++) {
            ScenarioTabs tabs = scenarios.get(i);
            context.define(negotiated(tabs), SheetPen.on(NAME, SheetPen.fixed(FIRST_PRICE + i, TOTALS_ROW)));
            context.define(tabs.defined("Price"), SheetPen.on(NAME, SheetPen.down(FIRST_PRICE + i, all.size())));
            context.define(
                    tabs.defined("Exported_price"),
                    SheetPen.on(NAME, SheetPen.down(FIRST_PRICE + scenarios.size() + 2 * i, all.size())));
        }
        int last = FIRST_PRICE + scenarios.size() - 1;
        allow(
                pen,
                new CellRangeAddressList(TOTALS_ROW - 1, TOTALS_ROW - 1, FIRST_PRICE, last),
                "1",
                "Enter a discount from 0% to 100%.");
        allow(
                pen,
                new CellRangeAddressList(FIRST_ROW - 1, FIRST_ROW - 2 + Math.max(1, all.size()), FIRST_PRICE, last),
                "1000000000",
                "Enter a price in US dollars, 0 or more.");
    }

    private static void row(SheetPen pen, String id, List<ScenarioTabs> scenarios, List<Map<String, Rate>> paid) {
        for (Map<String, Rate> rates : paid) {
            Optional.ofNullable(rates.get(id))
                    .ifPresentOrElse(rate -> pen.number(rate.usd(), Format.PRICE.as(Role.INPUT)), () -> pen.skip(1));
        }
        for (int i = 0; i < paid.size(); i++) {
            Rate rate = paid.get(i).get(id);
            if (rate == null) {
                pen.skip(1).text("Not used", Format.TEXT.as(Role.NOTE));
            } else if (id.startsWith("scenario/")
                    || scenarios.get(i).estimate().scenario().priceOverrides().containsKey(id)) {
                pen.number(rate.usd(), CellLook.PRICE).text("Given in the scenario");
            } else {
                pen.number(rate.usd(), CellLook.PRICE).text("List price, " + Objects.toString(rate.asOf(), "undated"));
            }
        }
        pen.text(id);
    }

    private static Map<String, Rate> rates(ScenarioTabs tabs) {
        Stream<Metered> machines = tabs.estimate().runs().nodeSets().stream()
                .map(NodeSet::vm)
                .flatMap(vm -> Stream.of(vm.hour(), vm.bootDiskHour(), vm.scratchHour())
                        .flatMap(List::stream));
        return Stream.concat(tabs.items().stream().map(item -> item.charge().metered()), machines)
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

    private static void allow(SheetPen pen, CellRangeAddressList cells, String most, String remedy) {
        DataValidationHelper helper = pen.sheet().getDataValidationHelper();
        DataValidation validation =
                helper.createValidation(helper.createDecimalConstraint(OperatorType.BETWEEN, "0", most), cells);
        validation.createErrorBox("Out of range", remedy);
        validation.setShowErrorBox(true);
        pen.sheet().addValidationData(validation);
    }
}
