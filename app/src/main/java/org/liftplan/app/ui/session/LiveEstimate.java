package org.liftplan.app.ui.session;

import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Range;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;

/** The estimate of the current workload and scenario, kept up to date as either changes. */
public final class LiveEstimate {
    private final Liftplan liftplan;
    private final ScenarioDraft draft;
    private final Latest latest;
    private final ReadOnlyObjectWrapper<@Nullable Priced> priced = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper failure = new ReadOnlyStringWrapper("");

    LiveEstimate(
            Liftplan liftplan, Workers workers, ScenarioDraft draft, ObservableValue<@Nullable OpenWorkload> workload) {
        this.liftplan = liftplan;
        this.draft = draft;
        this.latest = workers.latest();
        workload.addListener((property, was, open) -> {
            priced.set(null);
            update(open);
        });
        draft.scenarioProperty().addListener((property, was, now) -> update(workload.getValue()));
    }

    /** Null until there is one, and while the scenario cannot be priced. */
    public ReadOnlyObjectProperty<@Nullable Priced> pricedProperty() {
        return priced.getReadOnlyProperty();
    }

    /** Whether the estimate on screen is of an earlier scenario. */
    public ReadOnlyBooleanProperty staleProperty() {
        return stale.getReadOnlyProperty();
    }

    /** Why there is no estimate, or empty text. */
    public ReadOnlyStringProperty failureProperty() {
        return failure.getReadOnlyProperty();
    }

    /** For any thread but that of JavaFX. */
    public Range range(Priced of, Progress progress) {
        return liftplan.advice().range(of.estimate(), progress);
    }

    private void update(@Nullable OpenWorkload open) {
        Scenario scenario = draft.scenario();
        stale.set(true);
        latest.requestCancellable(
                progress ->
                        Optional.ofNullable(open).map(workload -> Priced.of(liftplan, workload, scenario, progress)),
                result -> show(result.orElse(null), null),
                problem -> show(null, problem));
    }

    private void show(@Nullable Priced result, @Nullable Throwable problem) {
        draft.unpriceableProperty().set(problem instanceof BadSetting bad ? bad : null);
        failure.set(problem == null ? "" : Refusal.explain(problem));

        priced.set(result);
        stale.set(false);
    }
}
