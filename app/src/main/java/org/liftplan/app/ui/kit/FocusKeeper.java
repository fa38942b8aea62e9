package org.liftplan.app.ui.kit;

import java.util.Collections;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Keeps the keyboard within something that lies over the window, and gives the focus back afterwards. */
public final class FocusKeeper {
    private final Node overlay;
    private final Runnable escape;
    private @Nullable Node before;

    public FocusKeeper(Node overlay, Runnable escape) {
        this.overlay = overlay;
        this.escape = escape;
        // A filter, because tables and fields keep Escape to themselves.
        overlay.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    /** Moves the focus to the first stop in a part of the overlay, which must be visible. */
    public void enter(Node part) {
        Node owner = owner();
        if (!Focus.isWithin(owner, overlay)) {
            before = owner;
        }
        Focus.stops(part).stream().findFirst().orElse(overlay).requestFocus();
    }

    /** Call it before the overlay is hidden, so that a field in it takes effect. */
    public void leave() {
        if (Focus.isWithin(owner(), overlay)) {
            overlay.requestFocus();
            if (before != null) {
                before.requestFocus();
            }
        }
        before = null;
    }

    private void pressed(KeyEvent event) {
        Node from = owner();
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            escape.run();
        } else if (from != null && event.getCode() == KeyCode.TAB && wrapped(from, event.isShiftDown())) {
            event.consume();
        } else if (from != null && event.getCode().isArrowKey()) {
            // On a button the arrows move the focus to whatever is nearest, even behind the overlay.
            Platform.runLater(() -> {
                if (!Focus.isWithin(owner(), overlay)) {
                    from.requestFocus();
                }
            });
        }
    }

    private boolean wrapped(Node from, boolean backwards) {
        List<Node> stops = Focus.stops(overlay);
        if (backwards) {
            Collections.reverse(stops);
        }
        boolean atEnd = from.equals(overlay) || stops.isEmpty() || from.equals(stops.get(stops.size() - 1));
        if (atEnd) {
            stops.stream().findFirst().ifPresent(Node::requestFocus);
        }
        return atEnd;
    }

    private @Nullable Node owner() {
        return overlay.getScene() == null ? null : overlay.getScene().getFocusOwner();
    }
}
