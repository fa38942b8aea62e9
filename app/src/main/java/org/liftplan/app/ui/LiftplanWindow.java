package org.liftplan.app.ui;

import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Refusal;

/** The JavaFX application. */
public final class LiftplanWindow extends Application {
    /** Held so that its level is not forgotten: it warns, harmlessly, that JavaFX is on the class path. */
    private static final java.util.logging.Logger FX_LOG = java.util.logging.Logger.getLogger("javafx");

    private @Nullable Session session;
    private String failure = "";

    /** Opens the window on a data folder, and returns when it is closed. */
    public static void open(Path dataFolder) {
        FX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
        try {
            launch(LiftplanWindow.class, dataFolder.toString());
        } catch (UnsupportedOperationException e) {
            throw new Refusal(
                    "The window cannot open: " + e.getMessage()
                            + ". Run Liftplan on a desktop, or use its commands: liftplan --help",
                    e);
        }
    }

    /** Runs before the window, and off its thread. */
    @Override
    public void init() {
        try {
            session = new Session(Liftplan.open(Path.of(getParameters().getRaw().get(0))));
        } catch (Refusal refusal) {
            failure = Refusal.explain(refusal);
        }
    }

    @Override
    public void start(Stage stage) {
        if (session == null) {
            System.err.println("liftplan: " + failure);
            Theme.use(false);
            Dialogs.problem(null, "Liftplan cannot start", failure).showAndWait();
            return;
        }
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, problem) -> Objects.requireNonNull(session).report(problem));
        WindowSizes.guard();
        show(stage, session);
    }

    @Override
    public void stop() {
        if (session != null) {
            session.close();
        }
    }

    static void show(Stage stage, Session session) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Shell shell = new Shell(session);
        Scene scene = new Scene(shell);
        scene.getStylesheets().add(Theme.STYLESHEET);
        shell.installShortcuts(scene);
        stage.setTitle("Liftplan");
        stage.getIcons().add(Theme.icon());
        stage.setWidth(Math.min(1440, screen.getWidth()));
        stage.setHeight(Math.min(940, screen.getHeight()));

        stage.setMinWidth(Math.min(1180, screen.getWidth()));
        stage.setMinHeight(Math.min(640, screen.getHeight()));
        stage.setScene(scene);
        stage.show();
        session.start();
    }
}
