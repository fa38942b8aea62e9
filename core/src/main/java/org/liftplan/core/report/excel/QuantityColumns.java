package org.liftplan.core.report.excel;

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
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.RateNames;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;

/**
 * The workings to the right of a breakdown: a column for each rate, with its price above it and each row's quantity. A
 * cost is the product of a block of these with their prices. No formula reaches into another row, so the table can be sorted.
 */
final class QuantityColumns<T> {
    private static final String GAP = "Quantities:";

    private final SheetTable<T> table;
    private final Function<T, List<Charge>> chargesOf;
    private final Function<Line, String> blockOf;
    private final Map<String, Set<Rate>> blocks = new LinkedHashMap<>();

    /** {@code charges} are those of all the rows, and decide which columns there are. */
    QuantityColumns(
            SheetTable<T> table,
            Stream<Charge> charges,
            Function<T, List<Charge>> chargesOf,
            Function<Line, String> blockOf) {
        this.table = table;
        this.chargesOf = chargesOf;
        this.blockOf = blockOf;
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

    /** The formula for the cost of a block in the row that is being written. */
    String cost(String block) {
        SheetPen pen = table.pen();
        int from = table.place(GAP) + 1;
        for (Map.Entry<String, Set<Rate>> each : blocks.entrySet()) {
            int to = from + each.getValue().size() - 1;
            if (each.getKey().equals(block)) { // SUMPRODUCT of a single empty cell is an error.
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

    /** The charges of a row that belong to a block. */
    Stream<Charge> charges(T row, String block) {
        return chargesOf.apply(row).stream()
                .filter(charge -> blockOf.apply(charge.line()).equals(block));
    }

    /** Ends the table with these columns, after one that parts them from the costs. */
    SheetTable<T> append(ScenarioTabs tabs) {
        SheetPen pen = table.pen();
        CellLook look = Format.CAPTION.as(Role.SIDE_HEADER);
        table.column(
                new Head(GAP, 14, look), () -> pen.text("Price:", Format.CAPTION.as(Role.NOTE)), row -> pen.skip(1));
        blocks.forEach((block, rates) -> rates.forEach(rate -> table.column(
                new Head(block + ": " + RateNames.of(rate) + " (" + rate.unit().label() + "s)", 28, look),
                () -> pen.formula(PricesSheet.price(tabs, rate), rate.usd(), Format.PRICE.as(Role.NOTE)),
                row -> pen.number(quantity(row, block, rate), CellLook.QUANTITY))));
        // A printed page has the costs alone.
        Workbook workbook = pen.sheet().getWorkbook();
        workbook.setPrintArea(workbook.getSheetIndex(pen.sheet()), "$A:$" + SheetPen.letter(table.place(GAP) - 1));
        return table;
    }

    private double quantity(T row, String block, Rate rate) {
        return charges(row, block)
                .map(Charge::metered)
                .filter(metered -> metered.rate().id().equals(rate.id()))
                .mapToDouble(Metered::quantity)
                .reduce(Double::sum)
                .orElse(Double.NaN);
    }
}
