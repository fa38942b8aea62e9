package org.liftplan.app.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.welcome.BackupActions;
import org.liftplan.core.service.Backups;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** Gives the window a session on a data folder, or says why there is none, and starts again after a restore. */
final class DataWindow implements AutoCloseable {
    private final Path folder;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private volatile @Nullable Session session;
    private volatile String failure = "";
    private volatile boolean closed;

    /** Opens the data, so make it off the JavaFX thread. */
    DataWindow(Path folder) {
        this.folder = folder;
        openData();
    }

    void showOn(Stage stage) {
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
        closed = true;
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
        } catch (RuntimeException | OutOfMemoryError e) {
            failure = Refusal.explain(e);
            System.err.println("liftplan: " + failure);
            if (liftplan != null) {
                liftplan.close();
            }
        }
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
            Thread.currentThread().setUncaughtExceptionHandler((thread, problem) -> open.report(problem));
            LiftplanWindow.show(stage, open);
            return;
        }
        Theme.use(false);
        Button again = Ui.button("Try again", Feather.REFRESH_CW, () -> {
            showCard(stage, Ui.card("Opening…", new ProgressBar()));
            reopen(stage, () -> () -> {});
        });
        Button restore = Ui.button("Restore a backup…", Feather.ROTATE_CCW, () -> BackupActions.restore(stage));
        showCard(
                stage,
                Ui.card(
                        "Liftplan cannot open its data",
                        Ui.withId("cannot-open", Ui.paragraph(failure)),
                        Ui.row(
                                Ui.withId("try-again", Ui.accent(again)),
                                restore,
                                Ui.spacer(),
                                Ui.button("Quit", null, stage::close))));
    }

    private void restore(Stage stage, Path backup) {
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        cancelled.set(false);
        showCard(
                stage,
                Ui.card("Restoring…", bar, Ui.row(Ui.spacer(), Ui.button("Cancel", null, () -> cancelled.set(true)))));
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
                return () -> Dialogs.problem(stage, "Nothing was restored", Refusal.explain(e))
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

    private static void showCard(Stage stage, VBox card) {
        card.setMaxSize(600, Region.USE_PREF_SIZE);
        Scene scene = new Scene(Ui.styled(new StackPane(card), "frame"));
        scene.getStylesheets().add(Theme.STYLESHEET);
        LiftplanWindow.show(stage, scene);
    }
}
