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
        return new ScenarioActions(
                UiAction.of("new-scenario", text("actions.newDefaults"), null, scenarios::create)
                        .shortcut(KeyCode.N)
                        .onlyWhile(possible),
                UiAction.of("duplicate-scenario", text("actions.duplicate"), null, scenarios::duplicate)
                        .shortcut(KeyCode.D)
                        .onlyWhile(possible),
                UiAction.of(
                                "rename-scenario",
                                text("actions.rename"),
                                null,
                                () -> Dialogs.askText(
                                                owner,
                                                text("actions.renameTheScenario"),
                                                text("actions.name"),
                                                name.get(),
                                                text("actions.renameButton"))
                                        .ifPresent(scenarios::rename))
                        .functionKey(KeyCode.F2)
                        .onlyWhile(possible),
                UiAction.of(
                                "import-scenario",
                                text("actions.importAScenario"),
                                null,
                                () -> Dialogs.openFile(owner, text("actions.importScenarioTitle"))
                                        .ifPresent(scenarios::importFile))
                        .onlyWhile(possible),
                UiAction.of(
                                "export-scenario",
                                text("actions.exportTheScenario"),
                                null,
                                () -> Dialogs.saveFile(owner, text("actions.exportScenarioTitle"), name.get() + ".yaml")
                                        .ifPresent(scenarios::exportFile))
                        .shiftShortcut(KeyCode.S)
                        .onlyWhile(possible),
                UiAction.of("delete-scenario", text("actions.delete"), null, () -> {
                            if (Dialogs.confirm(
                                    owner,
                                    text("actions.deleteTheScenario", name.get()),
                                    text("actions.assumptionsLostWorkload"),
                                    text("actions.deleteButton"))) {
                                scenarios.delete();
                            }
                        })
                        .onlyWhile(possible));
    }
}
