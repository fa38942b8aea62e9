package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;
import org.testfx.api.FxToolkit;

class UnexpectedErrorTest extends WindowTest {
    private DataWindow window;

    /** The window as it really starts, with its own handler for what nobody catches. */
    @BeforeEach
    void openWithItsHandlers() throws TimeoutException {
        openLab("cheapest-machine.yaml");
        FxToolkit.cleanupStages();
        session.close();
        window = new DataWindow(dataFolder);
        session = window.session();
        stage = FxToolkit.registerStage(Stage::new);
        interact(() -> window.showOn(stage));
        find("#headline");
    }

    @AfterEach
    void closeIt() throws TimeoutException {
        FxToolkit.cleanupStages();
        window.close();
    }

    @Test
    void faultsOnEveryThreadGiveOneDialogAndKeepWhatWasBeingTyped() throws InterruptedException {
        typeWithoutCommitting();

        Thread other = new Thread(UnexpectedErrorTest::fail, "canary-thread");
        other.start();
        other.join();
        Platform.runLater(UnexpectedErrorTest::fail);
        interact(() -> session.workers().store(UnexpectedErrorTest::fail));
        Label code = find("#fault-code");
        interact(this.<Button>find("#copy-diagnostics")::fire);

        String copied = await(
                "the diagnostics",
                () -> Optional.ofNullable(Clipboard.getSystemClipboard().getString())
                        .filter(text -> text.contains(code.getText())));
        assertThat(copied)
                .contains("AssertionError")
                .doesNotContain("canary", "lab baseline", "genomics", dataFolder.toString());
        assertThat(dialogs()).hasSize(1);
        awaitThat("the edit to be stored", () -> stored(session.liftplan()).contains("canary-pay"));
    }

    @Test
    void aFaultThatRepeatsInLayoutIsToldOnceAndTheWindowCanReopen() {
        enter("#egress-gibPerMonth", "77");
        AtomicInteger faults = new AtomicInteger();
        interact(() -> stage.getScene().addPostLayoutPulseListener(() -> {
            Platform.requestNextPulse();
            faults.incrementAndGet();
            throw new IllegalStateException("canary");
        }));
        awaitThat("many faults", () -> faults.get() > 20);
        assertThat(dialogs()).hasSize(1);
        Scene broken = stage.getScene();

        click("Reopen the window");

        awaitThat("a new scene", () -> !broken.equals(stage.getScene()));
        assertThat(this.<TextField>find("#egress-gibPerMonth").getText()).isEqualTo("77");
        assertThat(dialogs()).isEmpty();
    }

    @Test
    void quitKeepsWhatWasBeingTyped() {
        typeWithoutCommitting();

        interact(() -> Dialogs.dismiss(stage));
        window.close();

        try (Liftplan again = Liftplan.open(dataFolder)) {
            assertThat(stored(again)).contains("canary-pay");
        }
    }

    private void typeWithoutCommitting() {
        click("Other costs");
        click("Add licences, support or staff");
        enter("#monthlyItems-0-name", "canary-pay");
        assertThat(ScenarioFormat.toYaml(session.draft().scenario())).doesNotContain("canary-pay");
    }

    private static String stored(Liftplan liftplan) {
        return ScenarioFormat.toYaml(liftplan.scenarios().open("lab baseline"));
    }

    private static void fail() {
        throw new AssertionError("canary-user in /canary/path");
    }
}
