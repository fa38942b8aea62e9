package org.liftplan.app.ui;

import javafx.animation.FadeTransition;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.kit.FocusKeeper;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;

/** Lies over the screens while the whole window waits, and keeps the mouse and the keyboard from them. */
final class BusyCover extends StackPane {
    BusyCover(LongWork work, Node behind) {
        super(Ui.styled(new VBox(new WorkView(work, true)), "card", "busy-card"));
        getStyleClass().add("scrim");
        setId("busy");
        setVisible(false);
        FocusKeeper focus = new FocusKeeper(this, work::cancel);
        // Work that is over at once must not make the window flash.
        FadeTransition appear = new FadeTransition(Duration.millis(120), this);
        appear.setDelay(Duration.millis(200));
        appear.setToValue(1);
        Ui.watch(work.runningProperty(), (Boolean running) -> {
            if (running) {
                setOpacity(0);
                setVisible(true);
                appear.playFromStart();
                focus.enter(this);
            } else {
                appear.stop();
                focus.leave();
                setVisible(false);
            }
        });
        behind.addEventFilter(KeyEvent.ANY, event -> {
            if (isVisible()) {
                event.consume();
                focus.enter(this);
            }
        });
    }
}
