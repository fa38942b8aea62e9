package org.liftplan.app.ui.help;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.diagnostics.Versions;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;

/** About, the list of shortcuts, and the way to a bug report. */
public final class HelpPages {
    private static final int MENUS_ON_THE_LEFT = 3;

    private HelpPages() {}

    public static void about(Window owner, Path dataFolder, FaultLog log) {
        GridPane facts = Ui.styled(new GridPane(), "facts");
        fact(facts, text("help.version"), Versions.liftplan());
        String javafx = System.getProperty("javafx.version");
        fact(facts, text("help.runsOn"), text("help.javaJavafx", Versions.java(), javafx, Versions.system()));
        fact(facts, text("help.dataFolder"), dataFolder.toString());
        fact(facts, text("help.network"), text("help.networkUse"));
        fact(facts, text("help.licence"), text("help.apache"));
        // A list, because the libraries' licences run to thousands of lines.
        ListView<String> notices = Accessible.named(
                text("help.noticesCreditsLicence"), Ui.withId("notices", Ui.styled(new ListView<>(), "notices-text")));
        notices.setPlaceholder(Ui.muted(text("help.noNotices")));
        read(LegalNotices::lines, notices.getItems()::setAll);

        VBox content = new VBox(12, facts, Ui.grow(notices), diagnostics(log));
        Alert alert = Dialogs.page(owner, text("help.aboutLiftplan"), content);
        content.setPrefWidth(860);
        alert.setGraphic(Theme.logo(40));
        alert.show();
    }

    public static void shortcuts(Window owner, List<Menu> menus) {
        Grid inMenus = new Grid(Grid.wide(text("help.inTheMenus")), Grid.right(""));
        Grid more = new Grid(Grid.wide(""), Grid.right(""));
        for (Menu menu : menus) {
            Grid column = menus.indexOf(menu) < MENUS_ON_THE_LEFT ? inMenus : more;
            menu.getItems().stream()
                    .filter(item -> item.getAccelerator() != null)
                    .forEach(item -> column.row(
                            menu.getText().replace("_", "") + " › " + item.getText(),
                            item.getAccelerator().getDisplayText()));
        }
        Grid anywhere = new Grid(Grid.wide(text("help.anywhere")), Grid.right(""))
                .row(text("help.nextPreviousControl"), text("help.tabShiftTab"))
                .row(text("help.pressButtonTick"), text("help.space"))
                .row(text("help.moveTabsLists"), text("help.arrows"))
                .row(text("help.openRowChart"), text("help.enter"))
                .row(text("help.openListCalendar"), "F4")
                .row(text("help.scrollAPage"), text("help.pageUpPage"))
                .row(text("help.goBackClose"), text("help.esc"));
        if (Host.current() != Host.MAC) {
            anywhere.row(text("help.goMenus"), text("help.f10AltLetter"));
        }
        Region content = Ui.columns(inMenus, more, anywhere);
        Alert alert = Dialogs.page(owner, text("help.keyboardShortcuts"), Ui.styled(content, "shortcuts"));
        content.setPrefWidth(1120);
        alert.show();
    }

    /** The button that copies diagnostics, beside what they hold. */
    public static Node diagnostics(FaultLog log) {
        Button copy = Ui.withId("copy-diagnostics", Ui.button(text("help.copyDiagnostics"), Feather.COPY, () -> {}));
        copy.setOnAction(event -> copyDiagnostics(log, () -> Ui.showCopied(copy)));
        return Ui.row(Ui.grow(Ui.paragraph(text("help.whatDiagnosticsHold"), "muted", "small")), copy);
    }

    public static void copyDiagnostics(FaultLog log, Runnable then) {
        String screens = Screen.getScreens().stream()
                .map(screen -> Math.round(screen.getBounds().getWidth()) + "x"
                        + Math.round(screen.getBounds().getHeight()) + "@" + screen.getOutputScaleX())
                .collect(Collectors.joining(" "));
        read(log::diagnostics, diagnostics -> {
            Ui.copy(text("help.screens", System.getProperty("javafx.version"), screens) + "\n" + diagnostics);
            then.run();
        });
    }

    private static void fact(GridPane facts, String name, String value) {
        facts.addRow(facts.getRowCount(), Ui.fixed(Ui.muted(name)), Ui.paragraph(value));
    }

    /** Not on the session's workers, since diagnostics are wanted most when there is no session. */
    private static <T> void read(Supplier<T> files, Consumer<T> then) {
        ForkJoinPool.commonPool().execute(() -> {
            T result = files.get();
            Platform.runLater(() -> then.accept(result));
        });
    }
}
