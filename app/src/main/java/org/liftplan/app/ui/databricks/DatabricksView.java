package org.liftplan.app.ui.databricks;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.plan.BundledOffers;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.Offers;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;

/** The Databricks screen. It edits the current scenario's plan, or while no workload is open, a plan of its own. */
public final class DatabricksView extends BorderPane {
    private final Session session;
    private final ScenarioDraft own;
    private final Map<ScenarioDraft, Node> screens = new HashMap<>();

    private record Loaded(Scenario scenario, Offers bundled) {}

    public DatabricksView(Session session) {
        this.session = session;
        own = session.standalonePlan();
        getStyleClass().add("databricks");
        getStylesheets()
                .add(Objects.requireNonNull(DatabricksView.class.getResource("databricks.css"))
                        .toExternalForm());
        Liftplan liftplan = session.liftplan();
        session.workers()
                .store(
                        () -> {
                            ClusterPlan plan = liftplan.plans().draft();
                            return new Loaded(
                                    ScenarioFormat.with(
                                            ScenarioFormat.defaults(),
                                            PlanModel.KEY,
                                            plan.clusters().isEmpty() ? null : plan),
                                    BundledOffers.of(liftplan.prices().newest().databricks()));
                        },
                        this::start);
    }

    private void start(Loaded loaded) {
        own.load(loaded.scenario());
        ObservableValue<ClusterPlan> ownPlan =
                own.scenarioProperty().map(Scenario::databricks).orElse(ClusterPlan.EMPTY);
        ownPlan.addListener((property, was, plan) ->
                session.workers().store(() -> session.liftplan().plans().saveDraft(plan)));
        ObservableValue<ScenarioDraft> current =
                session.workloadProperty().map(open -> session.draft()).orElse(own);
        Ui.watch(
                current,
                (ScenarioDraft draft) -> setCenter(screens.computeIfAbsent(draft, unused -> {
                    ObservableValue<Boolean> shown = session.screenProperty()
                            .flatMap(screen ->
                                    current.map(now -> screen == Session.Screen.DATABRICKS && now.equals(draft)));
                    return new PlanScreen(session, new PlanModel(session, draft, shown), loaded.bundled(), ownPlan);
                })));
    }
}
