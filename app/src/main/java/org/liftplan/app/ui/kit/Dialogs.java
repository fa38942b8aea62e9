package org.liftplan.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The questions and messages that stop the user. */
public final class Dialogs {
    private Dialogs() {}

    public static Alert problem(@Nullable Window owner, String title, String message) {
        return dress(new Alert(Alert.AlertType.WARNING), owner, title, Ui.paragraph(message));
    }

    /** The button is labelled with the action, and Enter does not press it. */
    public static boolean confirm(Window owner, String question, String consequence, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OTHER);
        Alert alert = dress(
                new Alert(Alert.AlertType.NONE, "", ButtonType.CANCEL, yes),
                owner,
                question,
                Ui.paragraph(consequence));
        Ui.withId("confirm", Ui.styled(alert.getDialogPane().lookupButton(yes), Styles.DANGER));
        return alert.showAndWait().filter(yes::equals).isPresent();
    }

    public static Optional<String> askText(Window owner, String title, String label, String text, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        TextField field = Ui.withId("answer", Ui.grow(new TextField(text)));
        Alert alert = dress(
                new Alert(Alert.AlertType.NONE, "", ButtonType.CANCEL, yes),
                owner,
                title,
                Ui.row(Ui.fixed(new Label(label)), field));
        alert.setOnShown(event -> Platform.runLater(field::requestFocus));
        return alert.showAndWait().filter(yes::equals).map(pressed -> field.getText());
    }

    public static List<Path> openFiles(Window owner, String title) {
        return Objects.requireNonNullElse(chooser(title).showOpenMultipleDialog(owner), List.<File>of()).stream()
                .map(File::toPath)
                .toList();
    }

    public static Optional<Path> openFile(Window owner, String title) {
        return Optional.ofNullable(chooser(title).showOpenDialog(owner)).map(File::toPath);
    }

    public static Optional<Path> openFolder(Window owner, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    public static Optional<Path> saveFile(Window owner, String title, String name) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(name.replaceAll("[\\\\/:*?\"<>|]", "-"));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return chooser;
    }

    private static Alert dress(Alert alert, @Nullable Window owner, String title, Region content) {
        alert.initOwner(owner);
        alert.setTitle("Liftplan");
        alert.setHeaderText(title);
        content.setPrefWidth(480);
        alert.getDialogPane().setContent(content);
        alert.getDialogPane().getStylesheets().add(Theme.STYLESHEET);
        return alert;
    }
}
