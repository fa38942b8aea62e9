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
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;

/** Columns of numbers and days that sort by their values. */
final class PriceColumns {
    private PriceColumns() {}

    /** A row without a value shows a dash, and sorts last. */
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
