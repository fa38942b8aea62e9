package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.session.ScenarioLibrary;
import org.liftplan.app.ui.session.Session;

/** What can be done with the current scenario. */
public record ScenarioActions(
        UiAction create,
        UiAction duplicate,
        UiAction rename,
        UiAction importFile,
        UiAction exportFile,
        UiAction delete) {

    static ScenarioActions of(Window owner, Session session, ObservableValue<Boolean> possible) {
        ScenarioLibrary scenarios = session.scenarios();
        Supplier<String> name = () -> session.draft().scenario().name();
        String title = text("actions.renameTheScenario");
        Runnable rename =
                () -> Dialogs.askText(owner, title, text("actions.name"), name.get(), text("actions.renameButton"))
                        .ifPresent(scenarios::rename);
        Runnable read = () ->
                Dialogs.openFile(owner, text("actions.importScenarioTitle")).ifPresent(scenarios::importFile);
        Runnable write = () -> Dialogs.saveFile(owner, text("actions.exportScenarioTitle"), name.get() + ".yaml")
                .ifPresent(scenarios::exportFile);
        Runnable delete = () -> {
            String question = text("actions.deleteTheScenario", name.get());
            if (Dialogs.confirm(
                    owner, question, text("actions.assumptionsLostWorkload"), text("actions.deleteButton"))) {
                scenarios.delete();
            }
        };
        return new ScenarioActions(
                action("new-scenario", text("actions.newDefaults"), scenarios::create, possible)
                        .shortcut(KeyCode.N),
                action("duplicate-scenario", text("actions.duplicate"), scenarios::duplicate, possible)
                        .shortcut(KeyCode.D),
                action("rename-scenario", text("actions.rename"), rename, possible)
                        .functionKey(KeyCode.F2),
                action("import-scenario", text("actions.importAScenario"), read, possible),
                action("export-scenario", text("actions.exportTheScenario"), write, possible)
                        .shiftShortcut(KeyCode.S),
                action("delete-scenario", text("actions.delete"), delete, possible));
    }

    private static UiAction action(String id, String title, Runnable work, ObservableValue<Boolean> possible) {
        return UiAction.of(id, title, null, work).onlyWhile(possible);
    }
}
