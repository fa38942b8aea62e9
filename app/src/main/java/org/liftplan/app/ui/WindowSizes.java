package org.liftplan.app.ui;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Under some Linux window managers, JavaFX opens a window at GTK's default of 200 pixels, or a dialog in the screen's corner. This puts it right. */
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

    static void guard(Window window) {
        Window owner = ((Stage) window).getOwner();
        Rectangle2D wanted = owner == null
                ? new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight())
                : overOwner(window, owner);
        // A window manager may trim the main window, but a dialog that is a little short has lost its buttons.
        double least = owner == null ? 0.9 : 0.99;
        InvalidationListener restore = unused -> Platform.runLater(() -> {
            boolean cornered = owner != null && window.getX() <= 0 && window.getY() <= 0;
            if (cornered
                    || window.getWidth() < least * wanted.getWidth()
                    || window.getHeight() < least * wanted.getHeight()) {
                window.setWidth(wanted.getWidth());
                window.setHeight(wanted.getHeight());
                window.setX(wanted.getMinX());
                window.setY(wanted.getMinY());
            }
        });
        List<Observable> bounds =
                List.of(window.xProperty(), window.yProperty(), window.widthProperty(), window.heightProperty());
        bounds.forEach(bound -> bound.addListener(restore));
        PauseTransition opening = new PauseTransition(SETTLED);
        opening.setOnFinished(event -> bounds.forEach(bound -> bound.removeListener(restore)));
        opening.play();
    }

    /** A dialog's own title bar and border are not known until it shows, so its owner's stand in for them. */
    private static Rectangle2D overOwner(Window dialog, Window owner) {
        Parent root = dialog.getScene().getRoot();
        root.applyCss();
        double inside = root.prefWidth(-1);
        double width = inside + Math.max(0, owner.getWidth() - owner.getScene().getWidth());
        double height = root.prefHeight(inside)
                + Math.max(0, owner.getHeight() - owner.getScene().getHeight());
        return new Rectangle2D(
                owner.getX() + Math.max(0, owner.getWidth() - width) / 2,
                owner.getY() + Math.max(0, owner.getHeight() - height) / 2,
                width,
                height);
    }
}
