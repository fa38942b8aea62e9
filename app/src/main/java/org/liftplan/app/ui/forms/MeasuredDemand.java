package org.liftplan.app.ui.forms;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Workers;
import org.liftplan.core.estimate.storage.BusyHourIo;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Throughput;

/** Measures in the background what a workload's jobs read and write, as the workload and the scenario change. */
public final class MeasuredDemand {
    private MeasuredDemand() {}

    /** The value is null until the workload has been measured, and empty where its history does not tell. */
    public static ObservableValue<@Nullable Optional<Throughput>> of(
            Workers workers, ObservableValue<@Nullable Workload> workload, ScenarioDraft draft) {
        ObjectProperty<@Nullable Optional<Throughput>> measured = new SimpleObjectProperty<>();
        Latest latest = workers.latest();
        Runnable measure = () -> {
            Workload history = workload.getValue();
            Scenario scenario = draft.scenario();
            if (history != null) {
                latest.request(() -> BusyHourIo.of(history, scenario), measured::set);
            }
        };
        workload.addListener((property, was, now) -> {
            measured.set(null);
            measure.run();
        });
        Ui.watch(draft.scenarioProperty(), (Scenario now) -> measure.run());
        return measured;
    }
}
