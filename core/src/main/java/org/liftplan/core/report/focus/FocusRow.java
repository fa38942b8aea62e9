package org.liftplan.core.report.focus;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.support.Spreadsheets;

/** The cells of one row. One that is not set is null, which the file shows as nothing at all. */
final class FocusRow {

    /** Rows are not rounded to cents, or prices would not multiply out and small rows would not add up. */
    private static final MathContext DIGITS = new MathContext(14);

    private final Map<FocusColumn, String> cells = new EnumMap<>(FocusColumn.class);

    FocusRow copy() {
        FocusRow copy = new FocusRow();
        copy.cells.putAll(cells);
        return copy;
    }

    FocusRow set(FocusColumn column, String text) {
        cells.put(column, Spreadsheets.asText(text));
        return this;
    }

    /** Always with a decimal point, so that a reader that guesses types takes no column for integers. */
    FocusRow set(FocusColumn column, double number) {
        BigDecimal decimal = BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros();
        cells.put(column, decimal.toPlainString() + (decimal.scale() > 0 ? "" : ".0"));
        return this;
    }

    FocusRow set(FocusColumn column, LocalDate midnight, ZoneId zone) {
        return set(column, midnight.atStartOfDay(zone).toInstant().toString());
    }

    List<String> cells() {
        return Arrays.stream(FocusColumn.values()).map(this::text).toList();
    }

    String text(FocusColumn column) {
        return cells.getOrDefault(column, "");
    }
}
