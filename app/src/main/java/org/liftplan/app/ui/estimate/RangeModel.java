package org.liftplan.app.ui.estimate;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.task.Refusal;

/** The headline's range. It prices the workload a dozen more times, so it follows the figure once the edits pause. */
final class RangeModel {
    private static final String WORKING = "Working out the range…";

    private final StringProperty text = new SimpleStringProperty(WORKING);

    RangeModel(Session session) {
        LongWork work = session.workers().longWork();
        ObservableValue<@Nullable Priced> priced = session.live().pricedProperty();
        PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(500));
        pause.setOnFinished(event -> Optional.ofNullable(priced.getValue()).ifPresent(now -> {
            Consumer<String> show = result -> text.set(now.equals(priced.getValue()) ? result : text.get());
            work.start(
                    progress -> session.live().sensitivity(now, progress),
                    range -> show.accept(now.money().rounded(range.lowUsd()) + " to "
                            + now.money().rounded(range.highUsd()) + ", swinging one assumption at a time"),
                    failure -> show.accept("No range: " + Refusal.explain(failure)));
        }));
        Ui.watch(priced, (Priced now) -> {
            work.cancel();
            text.set(WORKING);
            if (now.estimate().hasFigure()) {
                pause.playFromStart();
            } else {
                pause.stop();
            }
        });
    }

    ObservableValue<String> text() {
        return text;
    }
}
