package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Shows the dialogs that ask or tell the user something. */
public final class Dialogs {
    private Dialogs() {}

    public static Alert problem(@Nullable Window owner, String title, String message) {
        return dress(new Alert(Alert.AlertType.WARNING), owner, title, Ui.paragraph(message));
    }

    /** Asks for a confirmation, with the action on the button. The focus starts on Cancel, so that a stray Enter does no harm. */
    public static boolean confirm(Window owner, String question, String consequence, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OTHER);
        Alert alert = dress(
                new Alert(Alert.AlertType.NONE, "", ButtonType.CANCEL, yes),
                owner,
                question,
                Ui.paragraph(consequence));
        Ui.withId("confirm", Ui.styled(alert.getDialogPane().lookupButton(yes), Styles.DANGER));
        alert.getDialogPane().applyCss();
        alert.getDialogPane().lookupButton(ButtonType.CANCEL).requestFocus();
        return alert.showAndWait().filter(yes::equals).isPresent();
    }

    public static Optional<String> askText(Window owner, String title, String label, String text, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        TextField field = Ui.withId("answer", Accessible.named(label, Ui.grow(new TextField(text))));
        Alert alert = dress(
                new Alert(Alert.AlertType.NONE, "", ButtonType.CANCEL, yes),
                owner,
                title,
                Ui.row(Ui.fixed(new Label(label)), field));
        alert.setOnShown(event -> Platform.runLater(field::requestFocus));
        return alert.showAndWait().filter(yes::equals).map(pressed -> field.getText());
    }

    public static void tell(Window owner, String title, String message) {
        dress(new Alert(Alert.AlertType.INFORMATION), owner, title, Ui.paragraph(message))
                .show();
    }

    /** Shows something to read, while the main window can still be used. */
    public static Alert page(Window owner, String title, Region content) {
        Alert alert = dress(new Alert(Alert.AlertType.NONE, "", ButtonType.CLOSE), owner, title, content);
        alert.initModality(Modality.NONE);
        return alert;
    }

    /** A dialog whose content the user fills in, and then takes with a button or cancels. */
    public static Alert form(Window owner, String title, Region content, ButtonType take) {
        return dress(new Alert(Alert.AlertType.NONE, "", ButtonType.CANCEL, take), owner, title, content);
    }

    /** The open dialogs for which a window waits, the newest last. */
    public static List<Window> blocking(Window main) {
        return Window.getWindows().stream()
                .filter(open -> open instanceof Stage stage
                        && stage.getModality() != Modality.NONE
                        && mainWindow(stage).equals(main))
                .toList();
    }

    /** Closes a dialog as its Cancel button would. */
    public static void dismiss(Window dialog) {
        Event.fireEvent(dialog, new WindowEvent(dialog, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    public static List<Path> openFiles(Window owner, String title) {
        List<File> files = chooser(owner, title).showOpenMultipleDialog(owner);
        return Objects.requireNonNullElse(files, List.<File>of()).stream()
                .flatMap(file -> Choosers.of(owner).chosen(title, file).stream())
                .toList();
    }

    public static Optional<Path> openFile(Window owner, String title) {
        return Choosers.of(owner).chosen(title, chooser(owner, title).showOpenDialog(owner));
    }

    public static Optional<Path> openFolder(Window owner, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Choosers.of(owner).start(title));
        return Choosers.of(owner).chosen(title, chooser.showDialog(owner));
    }

    public static Optional<Path> saveFile(Window owner, String title, String name) {
        FileChooser chooser = chooser(owner, title);
        chooser.setInitialFileName(name.replaceAll("[\\\\/:*?\"<>|]", "-"));
        return Choosers.of(owner).chosen(title, chooser.showSaveDialog(owner));
    }

    private static FileChooser chooser(Window owner, String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Choosers.of(owner).start(title));
        return chooser;
    }

    static Window mainWindow(Window window) {
        return window instanceof Stage stage && stage.getOwner() != null ? mainWindow(stage.getOwner()) : window;
    }

    private static Alert dress(Alert alert, @Nullable Window owner, String title, Region content) {
        alert.initOwner(owner);
        alert.setTitle(text("window.title"));
        alert.setHeaderText(title);
        alert.getDialogPane().setAccessibleText(title);
        content.setPrefWidth(480);
        alert.getDialogPane().setContent(content);
        alert.getDialogPane().getStylesheets().add(Theme.STYLESHEET);
        return alert;
    }
}
