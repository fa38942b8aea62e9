package org.liftplan.app.ui.prices;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;

/** The columns of price tables. Numbers and days sort by their values. */
final class PriceColumns {
    private static final int CELL_PADDING = 12;

    private PriceColumns() {}

    static <T, V extends Comparable<? super V>> TableColumn<T, T> add(
            TableView<T> table, String title, double width, Function<T, Optional<V>> value, Function<V, String> text) {
        return add(table, title, width, value, text, row -> false);
    }

    /** Adds a column. A row without a value shows a dash, and sorts last. */
    static <T, V extends Comparable<? super V>> TableColumn<T, T> add(
            TableView<T> table,
            String title,
            double width,
            Function<T, Optional<V>> value,
            Function<V, String> text,
            Predicate<T> marked) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.9);
        column.setReorderable(false);
        column.getStyleClass().add("numeric");
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setComparator(Comparator.comparing(
                row -> value.apply(row).orElse(null), Comparator.nullsLast(Comparator.<V>naturalOrder())));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                setText(empty || row == null ? "" : value.apply(row).map(text).orElse(Formats.UNKNOWN));
                Ui.state(this, "marked", !empty && row != null && marked.test(row));
            }
        });
        table.getColumns().add(column);
        return column;
    }

    /** Adds a column of text that wraps where it would be cut short. */
    static <T> void wrapping(TableView<T> table, String title, double width, Function<T, String> text) {
        Tables.column(table, title, width, text).setCellFactory(column -> {
            TableCell<T, String> cell = new TableCell<>();
            Text lines = Ui.styled(new Text(), "lines");
            lines.textProperty().bind(cell.itemProperty());
            lines.wrappingWidthProperty().bind(column.widthProperty().subtract(CELL_PADDING));
            cell.accessibleTextProperty().bind(cell.itemProperty());
            cell.setGraphic(lines);
            return cell;
        });
    }

    static <T> TableView<T> table(String id) {
        TableView<T> table =
                Ui.withId(id, Ui.styled(new TableView<>(), "price-table", atlantafx.base.theme.Styles.DENSE));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        return table;
    }

    /** Shows other rows in the order that the user has chosen. */
    static <T> void fill(TableView<T> table, List<T> rows) {
        table.getItems().setAll(rows);
        table.sort();
    }
}
