package org.liftplan.app.ui.workload;

import java.util.List;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.scenario.Scenario;

/** Keeps figures of the current workload up to date with the scenario's filter and dates. */
final class FilteredFigures {
    private FilteredFigures() {}

    /** Null until those of the current workload are ready. They are worked out off the window's thread. */
    static <T> ObservableValue<@Nullable T> of(Session session, BiFunction<OpenWorkload, Scenario, T> workOut) {
        ObjectProperty<@Nullable T> figures = new SimpleObjectProperty<>();
        Latest latest = session.workers().latest();
        Runnable update = () -> {
            OpenWorkload open = session.workloadProperty().get();
            Scenario scenario = session.draft().scenario();
            if (open != null) {
                latest.request(() -> workOut.apply(open, scenario), figures::set);
            }
        };
        Ui.watch(session.workloadProperty(), open -> {
            figures.set(null);
            update.run();
        });
        session.draft()
                .scenarioProperty()
                .map(scenario -> List.of(scenario.filter(), scenario.period()))
                .addListener((property, was, now) -> update.run());
        return figures;
    }
}
