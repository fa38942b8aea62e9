package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Focus;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Session;

/** Undo and Redo. They take back typing in the focused field while there is any, and otherwise edits of the scenario or plan. */
public final class UndoActions {
    private static final KeyCombination UNDO = new KeyCodeCombination(KeyCode.Z, KeyCombination.SHORTCUT_DOWN);
    private static final KeyCombination REDO =
            new KeyCodeCombination(KeyCode.Z, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN);
    private static final KeyCombination WINDOWS_REDO = new KeyCodeCombination(KeyCode.Y, KeyCombination.SHORTCUT_DOWN);

    private final ObjectProperty<@Nullable TextInputControl> field = new SimpleObjectProperty<>();
    private final ObservableValue<@Nullable ScenarioDraft> draft;
    private final UiAction undo;
    private final UiAction redo;

    UndoActions(Session session, Host host) {
        draft = Bindings.createObjectBinding(
                () -> session.workloadProperty().get() != null
                        ? session.draft()
                        : session.screenProperty().get() == Session.Screen.DATABRICKS ? session.standalonePlan() : null,
                session.workloadProperty(),
                session.screenProperty());
        ObservableValue<Boolean> idle = session.work().runningProperty().not();
        ObservableValue<Boolean> canUndo = either(
                field.flatMap(TextInputControl::undoableProperty), draft.flatMap(ScenarioDraft::canUndoProperty));
        ObservableValue<Boolean> canRedo = either(
                field.flatMap(TextInputControl::redoableProperty), draft.flatMap(ScenarioDraft::canRedoProperty));
        Runnable back = () -> step(TextInputControl::isUndoable, TextInputControl::undo, ScenarioDraft::undo);
        Runnable on = () -> step(TextInputControl::isRedoable, TextInputControl::redo, ScenarioDraft::redo);
        KeyCombination redoKeys = host == Host.WINDOWS ? WINDOWS_REDO : REDO;
        undo = new UiAction("undo", text("actions.undo"), Feather.CORNER_UP_LEFT, UNDO, canUndo, back).onlyWhile(idle);
        redo = new UiAction("redo", text("actions.redo"), Feather.CORNER_UP_RIGHT, redoKeys, canRedo, on)
                .onlyWhile(idle);
    }

    public UiAction undo() {
        return undo;
    }

    public UiAction redo() {
        return redo;
    }

    /** Takes the keys before a field can, which would swallow them even with nothing of its own to undo. */
    public void listenTo(Scene scene) {
        field.bind(scene.focusOwnerProperty().map(Focus::textOf));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (UNDO.match(event) || REDO.match(event) || WINDOWS_REDO.match(event)) {
                event.consume();
                (UNDO.match(event) ? undo : redo).run();
            }
        });
    }

    private void step(
            Predicate<TextInputControl> inField,
            Consumer<TextInputControl> fieldStep,
            Consumer<ScenarioDraft> draftStep) {
        TextInputControl typing = field.get();
        if (typing != null && inField.test(typing)) {
            fieldStep.accept(typing);
        } else {
            Optional.ofNullable(draft.getValue()).ifPresent(draftStep);
        }
    }

    private static ObservableValue<Boolean> either(ObservableValue<Boolean> a, ObservableValue<Boolean> b) {
        return Bindings.createBooleanBinding(
                () -> Boolean.TRUE.equals(a.getValue()) || Boolean.TRUE.equals(b.getValue()), a, b);
    }
}
