package org.liftplan.core.report.excel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.RateNames;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.pricing.Rate;

/**
 * The workings to the right of a breakdown: a column for each rate, with its price above it and each row's quantity. A
 * cost is the product of a block of these with their prices. No formula reaches into another row, so the table can be sorted.
 */
final class QuantityColumns {
    private final Function<Line, String> blockOf;
    private final int first;
    private final Map<String, Set<Rate>> blocks = new LinkedHashMap<>();

    /** A column that parts them from the costs comes at {@code gap}. */
    QuantityColumns(Stream<Charge> charges, Function<Line, String> blockOf, int gap) {
        this.blockOf = blockOf;
        first = gap + 1;
        Map<Line, Set<Rate>> rates = new EnumMap<>(Line.class);
        Map<Rate, Double> usd = new HashMap<>();
        charges.forEach(charge -> {
            rates.computeIfAbsent(charge.line(), line -> new HashSet<>())
                    .add(charge.metered().rate());
            usd.merge(charge.metered().rate(), Math.abs(charge.usd()), Double::sum);
        });
        Comparator<Rate> dearestFirst = Comparator.<Rate>comparingDouble(rate -> -usd.getOrDefault(rate, 0.0))
                .thenComparing(Rate::id);
        rates.forEach((line, some) -> blocks.computeIfAbsent(blockOf.apply(line), block -> new TreeSet<>(dearestFirst))
                .addAll(some));
    }

    /** The formula for the cost of a block in the pen's row. */
    String cost(SheetPen pen, String block) {
        int from = first;
        for (Map.Entry<String, Set<Rate>> each : blocks.entrySet()) {
            int to = from + each.getValue().size() - 1;
            if (each.getKey().equals(block)) {
                // SUMPRODUCT of a single empty cell is an error.
                return from == to
                        ? pen.at(from) + "*" + SheetPen.fixed(from, SheetPen.TOTALS_ROW)
                        : "SUMPRODUCT(" + pen.at(from) + ":" + pen.at(to) + ","
                                + SheetPen.fixed(from, SheetPen.TOTALS_ROW) + ":"
                                + SheetPen.fixed(to, SheetPen.TOTALS_ROW) + ")";
            }
            from = to + 1;
        }
        return "0";
    }

    void writePrices(SheetPen pen, ScenarioTabs tabs) {
        pen.text("Price:", Format.CAPTION.as(Role.NOTE));
        blocks.values().stream()
                .flatMap(Set::stream)
                .forEach(rate -> pen.formula(PricesSheet.price(tabs, rate), rate.usd(), Format.PRICE.as(Role.NOTE)));
        // A printed page has the costs alone.
        pen.sheet()
                .getWorkbook()
                .setPrintArea(
                        pen.sheet().getWorkbook().getSheetIndex(pen.sheet()), "$A:$" + SheetPen.letter(first - 2));
    }

    List<Head> heads() {
        CellLook look = Format.CAPTION.as(Role.SIDE_HEADER);
        List<Head> heads = new ArrayList<>(List.of(new Head("Quantities:", 14, look)));
        blocks.forEach((block, rates) -> rates.forEach(rate -> heads.add(
                new Head(block + ": " + RateNames.of(rate) + " (" + rate.unit().label() + "s)", 28, look))));
        return heads;
    }

    void writeQuantities(SheetPen pen, List<Charge> charges) {
        Map<String, Map<String, Double>> quantities = charges.stream()
                .collect(Collectors.groupingBy(
                        charge -> blockOf.apply(charge.line()),
                        Collectors.groupingBy(
                                charge -> charge.metered().rate().id(),
                                Collectors.summingDouble(
                                        charge -> charge.metered().quantity()))));
        pen.skip(1);
        blocks.forEach((block, rates) -> rates.forEach(rate -> {
            Double quantity = quantities.getOrDefault(block, Map.of()).get(rate.id());
            if (quantity == null) {
                pen.skip(1);
            } else {
                pen.number(quantity, CellLook.QUANTITY);
            }
        }));
    }
}
