package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;
import org.liftplan.app.ui.actions.BackupActions;
import org.liftplan.core.service.Liftplan;
import org.testfx.api.FxToolkit;

class DataWindowTest extends WindowTest {
    @TempDir
    Path temp;

    private DataWindow window;
    private Stage second;

    @AfterEach
    void closeSecond() {
        window.close();
    }

    @Test
    void aSecondWindowSaysWhyItCannotOpenAndTriesAgain() throws TimeoutException {
        try (Liftplan first = Liftplan.open(temp)) {
            open(first.dataFolder());
            awaitWords("already open");
        }
        click("#try-again");
        find("#try-sample");
    }

    @Test
    void aBackupFromTheWindowMendsADamagedFolder() throws IOException, TimeoutException {
        openLab("commitment.yaml");
        Path backup = temp.resolve("lab.zip");
        interact(() -> BackupActions.backUp(stage, session, backup));
        awaitWords("is now also in " + backup);
        Path damaged = Files.createDirectory(temp.resolve("damaged"));
        Files.createFile(damaged.resolve("liftplan.mv.db"));

        open(damaged);
        awaitWords("is damaged: its file is empty");
        stage = second;
        dropFiles(TestFiles.LAB);
        awaitWords("it can take only a backup");
        push(KeyCode.ESCAPE);
        dropFiles(backup);
        click("#confirm");

        awaitWords("What it replaced is kept as");
        find("#headline");
        assertThat(window.session().liftplan().workloads().find("lab")).isPresent();
    }

    @Test
    void aBadBackupLeavesTheWindowWorking() throws TimeoutException {
        open(temp);
        find("#restore");
        Platform.runLater(() -> BackupActions.restore(second, TestFiles.LAB));
        click("#confirm");

        awaitWords("is not a Liftplan backup");
        find("#try-sample");
        assertThat(window.session().liftplan().workloads().list()).isEmpty();
    }

    private void open(Path folder) throws TimeoutException {
        FxToolkit.cleanupStages();
        window = new DataWindow(folder);
        second = FxToolkit.registerStage(Stage::new);
        interact(() -> window.showOn(second));
    }
}
