package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.support.EditedFiles;
import org.liftplan.core.task.Refusal;

/** A folder and a button that exports into it, with what came of that. The folder is remembered. */
public final class ExportForm<T> {
    private static final String HOME = System.getProperty("user.home");

    private final Session session;
    private final String id;
    private final String preference;
    private final Export<T> export;
    private final LongWork work;
    private final VBox controls;
    private final VBox result = new VBox();

    /** What is exported. */
    public interface Export<T> {
        /** Takes what is on the screen, and gives the work that writes it to a folder, over the user's edits or not. */
        BiFunction<Path, Boolean, T> begin();

        List<Node> report(T done);

        /** A question that settles a failure, if there is one. */
        default Optional<Node> question(Throwable failure, Runnable again) {
            return Optional.empty();
        }
    }

    /** {@code id} is part of each control's id, and {@code folderName} is offered in the user's home. */
    public ExportForm(Session session, String id, String preference, String folderName, Export<T> export) {
        this.session = session;
        this.id = id;
        this.preference = preference;
        this.export = export;
        work = session.workers().longWork();
        result.managedProperty().bind(Bindings.isNotEmpty(result.getChildren()));
        TextField folder = new TextField(Path.of(HOME, folderName).toString());
        Ui.withId(id + "-folder", Ui.grow(Accessible.named(text("export.folder"), folder)));
        folder.setPromptText(text("export.folder"));
        session.workers()
                .store(() -> session.liftplan().preferences().get(preference), last -> last.ifPresent(folder::setText));
        Button browse = Ui.button(
                text("common.browse"),
                Feather.FOLDER,
                () -> Dialogs.openFolder(folder.getScene().getWindow(), text("export.folder"))
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        Button write = Ui.button(
                text("common.export"), null, () -> write(folder.getText().strip(), false));
        Ui.withId("write-" + id, Ui.accent(write));
        write.disableProperty().bind(work.runningProperty());
        folder.setOnAction(event -> write.fire());
        controls = new VBox(
                10, Ui.row(folder, browse, write), Ui.showWhile(new WorkView(work, false), work.runningProperty()));
    }

    public Node controls() {
        return controls;
    }

    /** Where the outcome is shown. It takes no room until there is one. */
    public Node result() {
        return result;
    }

    /** For when what would be exported has changed. */
    public void clearResult() {
        result.getChildren().clear();
    }

    private void write(String typed, boolean overwrite) {
        BiFunction<Path, Boolean, T> writing = export.begin();
        work.start(
                progress -> {
                    progress.report(text("export.exporting"), -1);
                    return writing.apply(path(typed), overwrite);
                },
                done -> {
                    session.workers()
                            .store(() -> session.liftplan().preferences().set(preference, typed));
                    result.getChildren()
                            .setAll(Ui.card(
                                    text("export.exportedTo", typed),
                                    export.report(done).toArray(Node[]::new)));
                },
                failure -> result.getChildren()
                        .setAll(export.question(failure, () -> write(typed, overwrite))
                                .orElseGet(() -> failed(failure, typed))));
    }

    private Node failed(Throwable failure, String typed) {
        VBox card = Ui.card(
                text("export.notExported"), Ui.note(Feather.ALERT_TRIANGLE, Refusal.explain(failure), "warning"));
        if (failure instanceof EditedFiles) {
            Button again = Ui.button(text("export.overwriteMyEdits"), null, () -> write(typed, true));
            card.getChildren().add(Ui.row(Ui.spacer(), Ui.withId("overwrite-" + id, Ui.styled(again, Styles.DANGER))));
        }
        return card;
    }

    private static Path path(String typed) {
        String whole = typed.replaceFirst("^~(?=/)", Matcher.quoteReplacement(HOME));
        if (!new File(whole).isAbsolute()) {
            throw new Refusal(text("export.folderNeeded"));
        }
        try {
            return Path.of(whole);
        } catch (InvalidPathException e) {
            throw new Refusal(text("export.notFolderPath", e.getReason()), e);
        }
    }
}
