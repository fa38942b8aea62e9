package org.liftplan.app.ui;

import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.task.Refusal;

/** The JavaFX application. */
public final class LiftplanWindow extends Application {
    /** Held so that its level is not forgotten: it warns, harmlessly, that JavaFX is on the class path. */
    private static final java.util.logging.Logger FX_LOG = java.util.logging.Logger.getLogger("javafx");

    private @Nullable DataWindow data;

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
        data = new DataWindow(Path.of(getParameters().getRaw().get(0)));
    }

    @Override
    public void start(Stage stage) {
        WindowSizes.guard();
        Objects.requireNonNull(data).showOn(stage);
    }

    @Override
    public void stop() {
        if (data != null) {
            data.close();
        }
    }

    static void show(Stage stage, Session session) {

        Shell shell = new Shell(session);
        Scene scene = new Scene(shell);
        scene.getStylesheets().add(Theme.STYLESHEET);
        shell.installShortcuts(scene);
        show(stage, scene);
        session.start();
    }

    /** A window that is already open keeps its size. */
    static void show(Stage stage, Scene scene) {
        if (!stage.isShowing()) {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            stage.setTitle("Liftplan");
            stage.getIcons().add(Theme.icon());
            stage.setWidth(Math.min(1440, screen.getWidth()));
            stage.setHeight(Math.min(940, screen.getHeight()));

            stage.setMinWidth(Math.min(1180, screen.getWidth()));
            stage.setMinHeight(Math.min(640, screen.getHeight()));
        }
        stage.setScene(scene);
        stage.show();
    }
}
