package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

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
    private static final String WORKING = text("estimate.workingOutRange");

    private final StringProperty text = new SimpleStringProperty(WORKING);

    RangeModel(Session session) {
        LongWork work = session.workers().longWork();
        ObservableValue<@Nullable Priced> priced = session.live().pricedProperty();
        PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(500));
        pause.setOnFinished(event -> Optional.ofNullable(priced.getValue()).ifPresent(now -> {
            Consumer<String> show = result -> text.set(now.equals(priced.getValue()) ? result : text.get());
            work.start(
                    progress -> session.live().range(now, progress),
                    range -> show.accept(text(
                            "estimate.range",
                            now.money().rounded(range.lowUsd()),
                            now.money().rounded(range.highUsd()))),
                    failure -> show.accept(text("estimate.noRange", Refusal.explain(failure))));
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

    ObservableValue<String> sentence() {
        return text;
    }
}
