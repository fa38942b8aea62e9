package org.liftplan.core.report.excel.cells;

import static org.liftplan.core.report.excel.cells.SheetPen.FIRST_ROW;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen.Head;

/**
 * The table of a sheet, declared column by column: a title, what stands above it in the row of totals, and its cells.
 * Formulas find columns by their titles. A figure that is NaN leaves its cell empty.
 *
 * @param <T> what a row stands for. Rows are made as they are written, so a long table costs no memory
 */
public final class SheetTable<T> {
    private final SheetPen pen;
    private final int rows;
    private final IntFunction<T> rowAt;
    private final List<Head> heads = new ArrayList<>();
    private final List<Runnable> tops = new ArrayList<>();
    private final List<Consumer<T>> cells = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private int frozen;

    SheetTable(SheetPen pen, int rows, IntFunction<T> rowAt) {
        this.pen = pen;
        this.rows = rows;
        this.rowAt = rowAt;
    }

    public SheetPen pen() {
        return pen;
    }

    /** Adds a column. {@code top} and {@code cell} must each move the pen on by one cell. */
    public SheetTable<T> column(Head head, Runnable top, Consumer<T> cell) {
        places.putIfAbsent(head.title(), heads.size());
        heads.add(head);
        tops.add(top);
        cells.add(cell);
        return this;
    }

    public SheetTable<T> column(Head head, Consumer<T> cell) {
        return column(head, () -> pen.text("", CellLook.TOTAL_TEXT), cell);
    }

    /** Numbers the rows, which is how a {@link LiveChart} finds them after a sort. */
    public SheetTable<T> numbered() {
        return column(Head.text("No.", 7), row -> pen.number(pen.row() - FIRST_ROW + 1, Format.RANK.as(Role.PLAIN)));
    }

    /** Adds the column that names the rows and, above them, their totals. It stays in view with those before it. */
    public SheetTable<T> names(Head head, String totals, Function<T, String> name) {
        frozen = heads.size() + 1;
        return column(head, () -> pen.text(totals, CellLook.TOTAL_TEXT), row -> pen.text(name.apply(row)));
    }

    public SheetTable<T> names(String title, String totals, Function<T, String> name) {
        return names(Head.text(title, all().map(name)), totals, name);
    }

    public SheetTable<T> text(String title, int width, Function<T, String> text) {
        return column(Head.text(title, width), row -> pen.text(text.apply(row)));
    }

    /** Adds a column that is as wide as its texts. */
    public SheetTable<T> text(String title, Function<T, String> text) {
        return text(title, Head.text(title, all().map(text)).width(), text);
    }

    public SheetTable<T> number(String title, CellLook look, ToDoubleFunction<T> value) {
        return column(Head.figure(title), row -> pen.number(value.applyAsDouble(row), look));
    }

    public SheetTable<T> formula(String title, CellLook look, ToDoubleFunction<T> value, Function<T, String> formula) {
        return column(Head.figure(title), row -> pen.formula(formula.apply(row), value.applyAsDouble(row), look));
    }

    /** Adds a column of money, with its sum above it. */
    public SheetTable<T> cost(String title, Role role, ToDoubleFunction<T> usd, Function<T, String> formula) {
        return formula(title, Format.MONEY.as(role), usd, formula).summed(Format.MONEY, usd);
    }

    /** Puts the sum of the last column above it. */
    public SheetTable<T> summed(Format format, ToDoubleFunction<T> value) {
        String formula = "SUM(" + down(heads.size() - 1) + ")";
        double sum =
                all().mapToDouble(value).filter(known -> !Double.isNaN(known)).sum();
        tops.set(tops.size() - 1, () -> pen.formula(formula, sum, format.as(Role.TOTAL)));
        return this;
    }

    /** Gives some rows another cell in the last column. */
    public SheetTable<T> except(Predicate<T> some, Consumer<T> cell) {
        Consumer<T> usual = cells.remove(cells.size() - 1);
        cells.add(row -> (some.test(row) ? cell : usual).accept(row));
        return this;
    }

    public void write() {
        write(row -> {});
    }

    /** {@code onRow} is told the index of each row before it is written. */
    public void write(IntConsumer onRow) {
        tops.forEach(Runnable::run);
        pen.table(heads, rows, frozen);
        for (int index = 0; index < rows; index++) {
            onRow.accept(index);
            T row = rowAt.apply(index);
            pen.next();
            cells.forEach(cell -> cell.accept(row));
        }
    }

    /** The number of a column, from 0. */
    public int place(String title) {
        return Objects.requireNonNull(places.get(title), title);
    }

    /** A column's cell in the row that is being written. */
    public String at(String title) {
        return pen.at(place(title));
    }

    /** A column's cell in the row of totals. */
    public String total(String title) {
        return SheetPen.fixed(place(title), SheetPen.TOTALS_ROW);
    }

    /** A column's rows, for a formula on any sheet. */
    public String range(String title) {
        return SheetPen.on(sheet(), down(place(title)));
    }

    public String sheet() {
        return pen.sheet().getSheetName();
    }

    private String down(int column) {
        return SheetPen.fixed(column, FIRST_ROW) + ":" + SheetPen.fixed(column, FIRST_ROW + Math.max(1, rows) - 1);
    }

    private Stream<T> all() {
        return IntStream.range(0, rows).mapToObj(rowAt);
    }
}
