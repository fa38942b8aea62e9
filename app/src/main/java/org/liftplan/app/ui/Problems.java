package org.liftplan.app.ui;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.liftplan.app.diagnostics.Fault;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.ui.help.HelpPages;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Focus;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.task.Refusal;

/** Tells the user what went wrong: a refusal in its own words, and an unexpected error calmly and once. */
final class Problems {
    /** Asks the window to start again on its saved data. */
    static final EventType<Event> REOPEN = new EventType<>(Event.ANY, "LIFTPLAN_REOPEN");

    /** A fault that comes again after such a pause is taken for the result of another try. */
    private static final Duration PAUSE = Duration.ofSeconds(10);

    private final Stage stage;
    private final FaultLog log;
    private final Map<String, Long> lastSeenNanos = new HashMap<>();
    private final Set<String> refusalsShown = new HashSet<>();
    private final AtomicBoolean faultShown = new AtomicBoolean();

    Problems(Stage stage, FaultLog log) {
        this.stage = stage;
        this.log = log;
    }

    FaultLog log() {
        return log;
    }

    /** For use on any thread, and during layout. */
    void report(Throwable failure) {
        if (!Fault.isUnexpected(failure)) {
            if (!(failure instanceof CancellationException)) {
                Platform.runLater(() -> refuse(Refusal.explain(failure)));
            }
            return;
        }
        Fault fault = log.record(failure);
        boolean drawing = Arrays.stream(failure.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("firePulse"));
        if (isNews(fault, drawing) && faultShown.compareAndSet(false, true)) {
            Platform.runLater(() -> show(fault, drawing));
        }
    }

    private synchronized boolean isNews(Fault fault, boolean drawing) {
        long now = System.nanoTime();
        Long last = lastSeenNanos.put(fault.code(), now);
        return last == null || (!drawing && now - last > PAUSE.toNanos());
    }

    private void refuse(String message) {
        if (stage.isShowing() && refusalsShown.add(message)) {
            Alert alert = Dialogs.problem(stage, text("window.didNotWork"), message);
            alert.setOnHidden(event -> refusalsShown.remove(message));
            alert.show();
        }
    }

    private void show(Fault fault, boolean drawing) {
        try {
            Focus.commitTyping();
        } finally {
            if (stage.isShowing()) {
                dialog(fault, drawing).show();
            }
        }
    }

    /** JavaFX may never again lay out a part that has thrown while it was being drawn, so only a new scene mends that. */
    private Alert dialog(Fault fault, boolean drawing) {
        Node effect = Ui.paragraph(drawing ? text("window.faultInDrawing") : text("window.faultInStep"));
        Node code = Ui.withId("fault-code", Ui.label(fault.code(), "strong"));
        VBox content =
                new VBox(12, effect, Ui.row(Ui.muted(text("window.errorCode")), code), HelpPages.diagnostics(log));
        Alert alert = Dialogs.page(stage, text("window.somethingWentWrong"), content);
        ButtonType reopen = new ButtonType(text("window.reopenTheWindow"), ButtonBar.ButtonData.OTHER);
        if (drawing) {
            alert.getButtonTypes().add(reopen);
        }
        alert.setOnHidden(event -> {
            faultShown.set(false);
            if (reopen.equals(alert.getResult())) {
                Event.fireEvent(stage, new Event(REOPEN));
            }
        });
        return alert;
    }
}
