package org.liftplan.app.ui.kit;

import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * Something that the user can do, defined once for its menu item, its shortcut and its buttons.
 *
 * @param id of its button; its menu item has {@code menu-} before it
 */
public record UiAction(
        String id,
        String title,
        @Nullable Ikon icon,
        @Nullable KeyCombination keys,
        ObservableValue<Boolean> possible,
        Runnable work) {

    /** Makes an action. Before it runs, whatever is being typed into a field takes effect. */
    public static UiAction of(String id, String title, @Nullable Ikon icon, Runnable work) {
        return new UiAction(id, title, icon, null, new SimpleBooleanProperty(true), () -> {
            Focus.commitTyping();
            work.run();
        });
    }

    /** This action with a shortcut: the key with Command on macOS, and with Ctrl elsewhere. */
    public UiAction shortcut(KeyCode key) {
        return on(new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN));
    }

    public UiAction shiftShortcut(KeyCode key) {
        return on(new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN));
    }

    public UiAction functionKey(KeyCode key) {
        return on(new KeyCodeCombination(key));
    }

    private UiAction on(KeyCombination combination) {
        return new UiAction(id, title, icon, combination, possible, work);
    }

    public UiAction onlyWhile(ObservableValue<Boolean> condition) {
        ObservableValue<Boolean> both =
                Bindings.createBooleanBinding(() -> possible.getValue() && condition.getValue(), possible, condition);
        return new UiAction(id, title, icon, keys, both, work);
    }

    public void run() {
        if (possible.getValue()) {
            work.run();
        }
    }

    /** Sets up an item for the menu bar, which is what makes the shortcut work. */
    public <T extends MenuItem> T inMenuBar(T item) {
        item.setId("menu-" + id);
        item.setAccelerator(keys);
        return fill(item);
    }

    public MenuItem menuItem() {
        return fill(new MenuItem());
    }

    public Button button() {
        return enable(Ui.button(title, icon, this::run));
    }

    public Button iconButton() {
        Button button = enable(Ui.iconButton(title, Objects.requireNonNull(icon), this::run));
        if (keys != null) {
            button.getTooltip().setText(title + " (" + keys.getDisplayText() + ")");
        }
        return button;
    }

    private <T extends MenuItem> T fill(T item) {
        item.setText(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run());
        item.disableProperty().bind(possible.map(can -> !can));
        return item;
    }

    private Button enable(Button button) {
        button.disableProperty().bind(possible.map(can -> !can));
        return Ui.withId(id, button);
    }
}
