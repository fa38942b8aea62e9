package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.kit.UiAction;

/** The menu bar. On macOS it is the system's, which has Quit already. */
public final class MainMenu extends MenuBar {
    public MainMenu(Actions actions, Host host) {
        setUseSystemMenuBar(host == Host.MAC);
        setAccessibleText(text("actions.menus"));
        FileActions file = actions.file();
        ScenarioActions scenario = actions.scenario();
        HelpActions help = actions.help();
        Menu fileMenu = menu(
                text("actions.file"),
                items(file.importFiles(), file.importFolder()),
                items(file.sampleLab(), file.sampleHadoop()),
                items(file.report()),
                items(scenario.importFile(), scenario.exportFile()),
                items(file.backUp(), file.restore()),
                host == Host.MAC ? items() : items(file.quit()));
        UndoActions edit = actions.edit();
        Menu editMenu = menu(text("actions.edit"), items(edit.undo(), edit.redo()));
        List<MenuItem> making = items(scenario.create(), scenario.duplicate(), scenario.rename());
        Menu scenarioMenu = menu(text("actions.scenario"), making, items(scenario.delete()));
        List<MenuItem> guides = items(help.shortcuts(getMenus()), help.glossary());
        List<MenuItem> faults = items(help.openLogs(), help.copyDiagnostics());
        Menu helpMenu = menu(text("actions.help"), guides, faults, items(help.about()));
        getMenus().addAll(fileMenu, editMenu, scenarioMenu, view(actions.view()), helpMenu);
    }

    private static Menu view(ViewActions view) {
        ToggleGroup group = new ToggleGroup();
        List<MenuItem> screens = new ArrayList<>();
        view.screens().forEach((screen, action) -> {
            RadioMenuItem item = action.inMenuBar(new RadioMenuItem());
            item.setToggleGroup(group);
            Ui.watch(view.session().screenProperty(), current -> item.setSelected(current == screen));
            screens.add(item);
        });
        CheckMenuItem dark = view.darkTheme().inMenuBar(new CheckMenuItem());
        Ui.watch(view.session().darkProperty(), dark::setSelected);
        return menu(text("actions.view"), screens, List.of(dark));
    }

    private static List<MenuItem> items(UiAction... actions) {
        return Arrays.stream(actions)
                .map(action -> action.inMenuBar(new MenuItem()))
                .toList();
    }

    @SafeVarargs
    private static Menu menu(String title, List<MenuItem>... groups) {
        Menu menu = new Menu(title);
        for (List<MenuItem> group : groups) {
            if (!menu.getItems().isEmpty() && !group.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }
}
