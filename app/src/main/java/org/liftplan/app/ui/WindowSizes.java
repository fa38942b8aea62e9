package org.liftplan.app.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.ListChangeListener;
import javafx.scene.Parent;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Under some Linux window managers, JavaFX opens a window at GTK's default of 200 pixels. This gives it its size back. */
final class WindowSizes {
    private static final javafx.util.Duration SETTLED = javafx.util.Duration.seconds(2);

    private WindowSizes() {}

    static void guard() {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            while (change.next()) {
                change.getAddedSubList().stream()
                        .filter(Stage.class::isInstance)
                        .forEach(WindowSizes::guard);
            }
        });
    }

    private static void guard(Window window) {
        Parent root = window.getScene().getRoot();
        double width = Double.isNaN(window.getWidth()) ? root.prefWidth(-1) : window.getWidth();
        double height = Double.isNaN(window.getHeight()) ? root.prefHeight(width) : window.getHeight();
        InvalidationListener restore = unused -> Platform.runLater(() -> {
            if (window.getWidth() < 0.9 * width || window.getHeight() < 0.9 * height) {
                window.setWidth(width);
                window.setHeight(height);
                window.centerOnScreen();
            }
        });
        window.widthProperty().addListener(restore);
        PauseTransition opening = new PauseTransition(SETTLED);
        opening.setOnFinished(event -> window.widthProperty().removeListener(restore));
        opening.play();
    }
}
