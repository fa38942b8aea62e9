package org.liftplan.core.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table as data: a title, columns, and rows of finished text. The window, the terminal and the PDF each draw any of
 * them. The classes of {@code core.view.tables} build those that outputs share.
 *
 * @param <T> what a row stands for, so that the window can open it; {@code Void} where rows stand for nothing
 */
public final class TableSpec<T> {
    private final String title;
    private final String note;
    private final List<Column> columns;
    private final List<Row<T>> rows = new ArrayList<>();

    /** What a column holds, which decides how each output lays it out. The PDF gives every kind a column. */
    public enum Content {
        WORDS,
        /** Set to the right, and never cut or broken. */
        FIGURES,
        /** A few words about the cell before, which the window writes small beneath that cell. */
        DETAIL,
        /** Sentences, which the window writes as it does a detail, and the terminal beneath the row. */
        PROSE
    }

    /**
     * One column.
     *
     * @param weight its share of a page's width. In the window, the heaviest column of words takes the spare width
     * @param outputs those that show it
     */
    public record Column(String heading, Content content, double weight, Set<NumberStyle> outputs) {
        /** The same column, in only those outputs that have the room or the need for it. */
        public Column only(NumberStyle... shownIn) {
            return new Column(heading, content, weight, Set.of(shownIn));
        }

        /** The same column, or one that no output shows. Rows give a cell for it either way. */
        public Column when(boolean shown) {
            return shown ? this : only();
        }
    }

    /** The part that a row plays. A group's row has one cell, the title of the rows that follow. */
    public enum Kind {
        BODY,
        GROUP,
        TOTAL
    }

    public record Row<T>(
            Kind kind, List<String> cells, @Nullable T subject) {}

    /** The note says how to read the table, without a last full stop. It and the title may be empty. */
    public TableSpec(String title, String note, List<Column> columns) {
        this.title = title;
        this.note = note;
        this.columns = List.copyOf(columns);
    }

    public TableSpec(String title, String note, Column... columns) {
        this(title, note, List.of(columns));
    }

    public TableSpec(Column... columns) {
        this("", "", columns);
    }

    public static Column words(String heading) {
        return words(heading, 1);
    }

    public static Column words(String heading, double weight) {
        return column(heading, Content.WORDS, weight);
    }

    public static Column figures(String heading) {
        return figures(heading, 1);
    }

    public static Column figures(String heading, double weight) {
        return column(heading, Content.FIGURES, weight);
    }

    public static Column detail(String heading, double weight) {
        return column(heading, Content.DETAIL, weight);
    }

    public static Column prose(String heading, double weight) {
        return column(heading, Content.PROSE, weight);
    }

    public TableSpec<T> row(String... cells) {
        return add(Kind.BODY, List.of(cells), null);
    }

    public TableSpec<T> rowFor(T subject, String... cells) {
        return add(Kind.BODY, List.of(cells), subject);
    }

    public TableSpec<T> group(String name) {
        return add(Kind.GROUP, List.of(name), null);
    }

    public TableSpec<T> total(String... cells) {
        return add(Kind.TOTAL, List.of(cells), null);
    }

    public TableSpec<T> add(Kind kind, List<String> cells, @Nullable T subject) {
        if (kind != Kind.GROUP && cells.size() != columns.size()) {
            throw new IllegalArgumentException(
                    "A row has " + cells.size() + " cells for " + columns.size() + " columns");
        }
        rows.add(new Row<>(kind, List.copyOf(cells), subject));
        return this;
    }

    /** A copy without the columns that an output does not show. */
    public TableSpec<T> shownIn(NumberStyle output) {
        List<Integer> kept = IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).outputs().contains(output))
                .boxed()
                .toList();
        TableSpec<T> shown =
                new TableSpec<>(title, note, kept.stream().map(columns::get).toList());
        for (Row<T> row : rows) {
            List<String> cells = row.kind() == Kind.GROUP
                    ? row.cells()
                    : kept.stream().map(row.cells()::get).toList();
            shown.add(row.kind(), cells, row.subject());
        }
        return shown;
    }

    public String title() {
        return title;
    }

    public String note() {
        return note;
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Row<T>> rows() {
        return Collections.unmodifiableList(rows);
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    private static Column column(String heading, Content content, double weight) {
        return new Column(heading, content, weight, Set.of(NumberStyle.values()));
    }
}
