package org.liftplan.app.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.report.ReportDialog;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.ScenarioLibrary;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Scenario;

/** The current workload and scenario, always in view, with the figure that they give. */
final class TopBar extends HBox {
    private final Session session;

    TopBar(Session session) {
        this.session = session;
        getStyleClass().add("top-bar");
        ScenarioDraft draft = session.draft();
        Label madeUp = Ui.label("Made-up data", "badge");
        Ui.showWhile(
                madeUp, session.workloadProperty().map(open -> open.summary().madeUp()));
        Button undo = Ui.iconButton("Undo the last change", Feather.CORNER_UP_LEFT, draft::undo);
        undo.setId("undo");
        undo.disableProperty().bind(draft.canUndoProperty().not());
        Button redo = Ui.iconButton("Redo", Feather.CORNER_UP_RIGHT, draft::redo);
        redo.disableProperty().bind(draft.canRedoProperty().not());
        Label figure = Ui.label("", "top-figure");
        figure.textProperty()
                .bind(session.live()
                        .pricedProperty()
                        .map(priced -> priced.headline().inOneLine()));
        Ui.watch(session.live().staleProperty(), stale -> Ui.state(figure, "stale", stale));
        getChildren()
                .addAll(
                        Ui.fixed(Ui.muted("Workload")),
                        picker(
                                "workload-picker",
                                session.workloadNames(),
                                session.workloadProperty()
                                        .map(open -> open.summary().name()),
                                session::openWorkload),
                        Ui.fixed(madeUp),
                        Ui.fixed(Ui.label("Scenario", "muted", "spaced")),
                        picker(
                                "scenario-picker",
                                session.scenarios().names(),
                                draft.scenarioProperty().map(Scenario::name),
                                session.scenarios()::open),
                        scenarioMenu(),
                        undo,
                        redo,
                        Ui.spacer(),
                        figure,
                        Ui.withId(
                                "report",
                                Ui.button("Report", Feather.FILE_TEXT, () -> ReportDialog.show(window(), session))));
    }

    private static Node picker(
            String id, ObservableValue<List<String>> names, ObservableValue<String> current, Consumer<String> open) {
        MenuButton picker = Ui.styled(new MenuButton(), "picker");
        picker.setId(id);
        picker.setMnemonicParsing(false);
        picker.textProperty().bind(current);
        Ui.watch(
                names,
                all -> picker.getItems()
                        .setAll(all.stream()
                                .map(name -> Ui.menuItem(name, () -> open.accept(name)))
                                .toList()));
        return picker;
    }

    private Node scenarioMenu() {
        ScenarioLibrary scenarios = session.scenarios();
        MenuButton menu = Ui.styled(
                new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL)), Styles.FLAT, Styles.BUTTON_ICON, "no-arrow");
        menu.setId("scenario-menu");
        menu.setAccessibleText("Scenario actions");
        menu.getItems()
                .addAll(
                        Ui.menuItem("Duplicate", scenarios::duplicate),
                        Ui.menuItem(
                                "Rename…",
                                () -> Dialogs.askText(window(), "Rename the scenario", "Name", name(), "Rename")
                                        .ifPresent(scenarios::rename)),
                        Ui.menuItem("New, with the defaults", scenarios::create),
                        new SeparatorMenuItem(),
                        Ui.menuItem(
                                "Import from a file…",
                                () -> Dialogs.openFile(window(), "Import a scenario")
                                        .ifPresent(scenarios::importFile)),
                        Ui.menuItem(
                                "Export to a file…",
                                () -> Dialogs.saveFile(window(), "Export the scenario", name() + ".yaml")
                                        .ifPresent(scenarios::exportFile)),
                        new SeparatorMenuItem(),
                        Ui.menuItem("Delete…", () -> {
                            if (Dialogs.confirm(
                                    window(),
                                    "Delete the scenario “" + name() + "”?",
                                    "Its assumptions will be lost. The workload stays.",
                                    "Delete")) {
                                scenarios.delete();
                            }
                        }));
        return menu;
    }

    private String name() {
        return session.draft().scenario().name();
    }

    private Window window() {
        return getScene().getWindow();
    }
}
