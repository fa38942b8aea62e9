package org.liftplan.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;

/** Controls for choosing among values. Each shows a value that lives elsewhere, and reports only the user's own choices. */
public final class Choices {
    private Choices() {}

    /** A few buttons in a row, of which one is pressed. */
    public static <T> HBox segments(
            List<T> values, Function<T, String> text, ObservableValue<T> current, Consumer<T> choose) {
        HBox row = Ui.styled(new HBox(), "segments");
        for (T value : values) {
            ToggleButton button = Ui.fixed(Ui.grow(new ToggleButton(text.apply(value))));
            int index = values.indexOf(value);
            String inner = index == values.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
            button.getStyleClass().add(index == 0 ? Styles.LEFT_PILL : inner);
            button.setOnAction(event -> {
                choose.accept(value);
                button.setSelected(value.equals(current.getValue()));
            });
            current.addListener((property, was, now) -> button.setSelected(value.equals(now)));
            button.setSelected(value.equals(current.getValue()));
            row.getChildren().add(button);
        }
        return row;
    }

    /** A list that drops down. */
    public static <T> ComboBox<T> list(
            List<T> values, Function<T, String> text, ObservableValue<T> current, Consumer<T> choose) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
        box.setConverter(converter(text));
        box.setVisibleRowCount(12);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setMinWidth(60);
        Ui.watch(current, box::setValue);
        box.valueProperty().addListener((property, was, now) -> {
            if (now != null && !now.equals(current.getValue())) {
                choose.accept(now);
            }
        });
        return box;
    }

    /** A list that drops down, with a tick for each value. {@code none} is what it says while nothing is ticked. */
    public static CheckComboBox<String> ticks(
            List<String> values, String none, ObservableValue<List<String>> current, Consumer<List<String>> choose) {
        CheckComboBox<String> box = new CheckComboBox<>(FXCollections.observableArrayList(values));
        box.setMaxWidth(Double.MAX_VALUE);
        box.setMinWidth(60);
        // ControlsFX gives it no key that opens it.
        box.setFocusTraversable(true);
        box.setAccessibleRole(AccessibleRole.COMBO_BOX);
        box.getStyleClass().add("ticks");
        box.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.F4 || event.getCode() == KeyCode.DOWN) {
                event.consume();
                box.show();
            }
        });
        BooleanProperty showing = new SimpleBooleanProperty();
        ObservableList<String> ticked = box.getCheckModel().getCheckedItems();
        Ui.watch(current, chosen -> {
            // The box redraws its title only when a tick changes, so the title comes first.
            box.setTitle(chosen.isEmpty() ? none : String.join(", ", chosen));
            showing.set(true);
            List.copyOf(ticked).stream()
                    .filter(value -> !chosen.contains(value))
                    .forEach(box.getCheckModel()::clearCheck);
            chosen.stream()
                    .filter(value -> values.contains(value) && !ticked.contains(value))
                    .forEach(box.getCheckModel()::check);

            showing.set(false);
        });
        ticked.addListener((ListChangeListener<String>) change -> {
            if (!showing.get()) {
                choose.accept(List.copyOf(ticked));
            }
        });
        return box;
    }

    private static <T> StringConverter<T> converter(Function<T, String> text) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : text.apply(value);
            }

            @Override
            public T fromString(String typed) {
                throw new UnsupportedOperationException("The list cannot be typed in");
            }
        };
    }
}
