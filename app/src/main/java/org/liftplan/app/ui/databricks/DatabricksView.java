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
import org.liftplan.core.databricks.plan.BundledOffers;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.Offers;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;

/** The Databricks screen. It edits the current scenario's plan, or while no workload is open, a plan of its own. */
public final class DatabricksView extends BorderPane {
    private static final String REGION = "databricks.region";

    private final Session session;
    private final ScenarioDraft own;
    private final Map<ScenarioDraft, Node> screens = new HashMap<>();

    private record Loaded(ClusterPlan plan, Offers bundled, Lineup lineup) {}

    public DatabricksView(Session session) {
        this.session = session;
        own = session.standalonePlan();
        getStyleClass().add("databricks");
        getStylesheets()
                .add(Objects.requireNonNull(DatabricksView.class.getResource("databricks.css"))
                        .toExternalForm());

        session.workers().store(() -> load(session.liftplan()), this::start);
    }

    private static Loaded load(Liftplan liftplan) {
        Catalog newest = liftplan.prices().newest();
        return new Loaded(liftplan.plans().draft(), BundledOffers.of(newest.databricks()), newest.lineup());
    }

    private void start(Loaded loaded) {
        Scenario saved = PlanModel.with(ScenarioFormat.defaults(), loaded.plan());
        own.load(loaded.lineup().regions().stream()
                .filter(region -> region.id().equals(session.remembered().get(REGION)))
                .findFirst()
                .map(region -> saved.with(Keys.REGION, region.id()))
                .orElse(saved));
        own.scenarioProperty()
                .map(Scenario::region)
                .addListener((property, was, region) -> session.remembered().put(REGION, region));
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
                    return new PlanScreen(
                            session, new PlanModel(session, draft, shown), loaded.bundled(), loaded.lineup(), ownPlan);
                })));
    }
}
