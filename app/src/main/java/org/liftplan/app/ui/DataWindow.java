package org.liftplan.app.ui;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.diagnostics.Fault;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.ui.actions.BackupActions;
import org.liftplan.app.ui.help.HelpPages;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.FileDrop;
import org.liftplan.app.ui.kit.Focus;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.Backups;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Gives the window a session on a data folder, or says why there is none, and starts again after a restore. */
final class DataWindow implements AutoCloseable {
    private final Path folder;
    private final FaultLog log;
    private final Thread.@Nullable UncaughtExceptionHandler handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private volatile @Nullable Session session;
    private @Nullable Problems problems;
    private volatile String failure = "";
    private volatile boolean closed;

    /** Opens the data, so make it off the JavaFX thread. */
    DataWindow(Path folder) {
        this.folder = folder;
        log = new FaultLog(folder);
        openData();
    }

    void showOn(Stage stage) {
        Problems reporter = new Problems(stage, log);
        problems = reporter;
        Thread.setDefaultUncaughtExceptionHandler((thread, failed) -> reporter.report(failed));
        stage.addEventHandler(Problems.REOPEN, request -> openAgain(stage));
        stage.addEventHandler(BackupActions.RESTORE, request -> restore(stage, request.backup()));
        show(stage);
    }

    /** Null while the data cannot be opened. */
    @Nullable
    Session session() {
        return session;
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
        cancelled.set(true);
        CompletableFuture.runAsync(this::closeData, worker)
                .whenComplete((done, failed) -> worker.shutdown())
                .join();
    }

    private void openData() {
        Liftplan liftplan = null;
        try {
            liftplan = Liftplan.open(folder);
            session = new Session(liftplan);
            log.windowOpened();
        } catch (RuntimeException | OutOfMemoryError e) {
            failure = explain(e);
            System.err.println(text("window.consoleProblem", failure));
            if (liftplan != null) {
                liftplan.close();
            }
        }
    }

    private String explain(Throwable problem) {
        if (Fault.isUnexpected(problem)) {
            log.record(problem);
        }
        return Refusal.explain(problem);
    }

    private void closeData() {
        Session open = session;
        session = null;
        if (open != null) {
            open.close();
        }
    }

    private void show(Stage stage) {
        Session open = session;
        if (open != null) {
            LiftplanWindow.show(stage, open, Objects.requireNonNull(problems));
            return;
        }
        if (Application.getUserAgentStylesheet() == null) {
            Theme.use(false);
        }
        Button again = Ui.button(text("window.tryAgain"), Feather.REFRESH_CW, () -> openAgain(stage));
        Button restore = BackupActions.restoreAction(stage).button();
        Button quit = Ui.button(text("actions.quit"), null, stage::close);
        Node why = Ui.withId("cannot-open", Ui.paragraph(failure));
        Node remedies = Ui.row(Ui.withId("try-again", Ui.accent(again)), restore, Ui.spacer(), quit);
        VBox card = Ui.card(text("window.liftplanCannotOpen"), why, remedies, HelpPages.diagnostics(log));
        showCard(stage, card, drop -> dropWithoutData(stage, drop.files()));
    }

    private void dropWithoutData(Stage stage, List<Path> files) {
        worker.execute(() -> {
            boolean backup = files.size() == 1 && DroppedFile.kindOf(files.get(0)) == DroppedFile.BACKUP;
            Platform.runLater(() -> {
                if (backup) {
                    BackupActions.restore(stage, files.get(0));
                } else {
                    Dialogs.tell(stage, text("window.nowhereStoreYet"), text("window.onlyBackups"));
                }
            });
        });
    }

    private void openAgain(Stage stage) {
        showCard(stage, Ui.card(text("window.opening"), new ProgressBar()), Event::consume);
        reopen(stage, () -> () -> {});
    }

    private void restore(Stage stage, Path backup) {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        cancelled.set(false);
        Button cancel = Ui.button(text("common.cancel"), null, () -> cancelled.set(true));
        showCard(stage, Ui.card(text("window.restoring"), bar, Ui.row(Ui.spacer(), cancel)), Event::consume);
        Progress progress = (step, fraction) -> {
            if (cancelled.get()) {
                throw new CancellationException(step);
            }
            Platform.runLater(() -> bar.setProgress(fraction));
        };
        reopen(stage, () -> {
            try {
                Optional<Path> replaced = Backups.restore(backup, folder, progress);
                return () -> BackupActions.restored(stage, backup, replaced);
            } catch (CancellationException e) {
                return () -> {};
            } catch (RuntimeException | OutOfMemoryError e) {
                String why = explain(e);
                return () -> Dialogs.problem(stage, text("window.nothingWasRestored"), why)
                        .show();
            }
        });
    }

    /** {@code whileClosed} returns what to do once the window shows the data again. */
    private void reopen(Stage stage, Supplier<Runnable> whileClosed) {
        worker.execute(() -> {
            closeData();
            Runnable then = whileClosed.get();
            openData();
            Platform.runLater(() -> {
                if (!closed) {
                    show(stage);
                    then.run();
                }
            });
        });
    }

    private static void showCard(Stage stage, VBox card, EventHandler<FileDrop.Dropped> onDrop) {
        Focus.commitTyping();
        card.setMaxSize(600, Region.USE_PREF_SIZE);
        Scene scene = new Scene(Ui.styled(new StackPane(card), "frame"));
        LiftplanWindow.show(stage, scene, Map.of(), onDrop);
    }
}
