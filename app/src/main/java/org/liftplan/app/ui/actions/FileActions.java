package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.report.ReportDialog;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.wizard.ImportWizard;

/** The ways in and out for histories, reports and backups. */
public record FileActions(
        UiAction importFiles,
        UiAction importFolder,
        UiAction sampleLab,
        UiAction sampleHadoop,
        UiAction report,
        UiAction backUp,
        UiAction restore,
        UiAction quit) {

    static FileActions of(
            Stage stage,
            Session session,
            Host host,
            ObservableValue<Boolean> idle,
            ObservableValue<Boolean> withWorkload) {
        Consumer<List<Path>> startImport = files -> {
            if (!files.isEmpty()) {
                ImportWizard.show(stage, session, files);
            }
        };
        UiAction quit = UiAction.of(
                "quit", host == Host.WINDOWS ? text("actions.exit") : text("actions.quit"), null, stage::close);
        Runnable files = () -> startImport.accept(Dialogs.openFiles(stage, text("actions.chooseHistoryFiles")));
        Runnable folder = () -> Dialogs.openFolder(stage, text("actions.chooseFolderHistory"))
                .map(List::of)
                .ifPresent(startImport);
        Runnable report = () -> ReportDialog.show(stage, session);
        return new FileActions(
                UiAction.of("import-files", text("actions.importFiles"), Feather.FILE_TEXT, files)
                        .shortcut(KeyCode.O)
                        .onlyWhile(idle),
                UiAction.of("import-folder", text("actions.importAFolder"), Feather.FOLDER, folder)
                        .shiftShortcut(KeyCode.O)
                        .onlyWhile(idle),
                UiAction.of("try-sample", text("actions.trySampleLab"), null, session::trySample)
                        .onlyWhile(idle),
                UiAction.of("try-hadoop", text("actions.tryHadoopCluster"), null, session::tryHadoopSample)
                        .onlyWhile(idle),
                UiAction.of("report", text("actions.report"), Feather.FILE_TEXT, report)
                        .shortcut(KeyCode.R)
                        .onlyWhile(withWorkload),
                UiAction.of("back-up", text("actions.backUp"), Feather.SAVE, () -> BackupActions.backUp(stage, session))
                        .onlyWhile(idle),
                BackupActions.restoreAction(stage).onlyWhile(idle),
                host == Host.WINDOWS ? quit : quit.shortcut(KeyCode.Q));
    }
}
