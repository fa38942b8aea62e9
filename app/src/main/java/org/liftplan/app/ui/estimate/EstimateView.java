package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.assumptions.AssumptionsView;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Frames;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LiveEstimate;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;

/** The assumptions beside their live result. */
public final class EstimateView extends BorderPane {

    public EstimateView(Session session, JobSheets sheets, Consumer<List<Path>> startImport) {
        LiveEstimate live = session.live();

        Tab machines = Ui.tab(
                "machines-and-rules",
                text("estimate.machinesAndRules"),
                tab -> Ui.page(
                        new TypesView(session, sheets, whileShown(live, tab)),
                        new ShapesView(session, sheets, whileShown(live, tab))));
        Tab pipelines = Ui.tab(
                "pipelines",
                text("pipelines.title"),
                tab -> Ui.page(new PipelinesView(session, sheets, whileShown(live, tab))));
        Tab capacity =
                Ui.tab("capacity", text("estimate.capacity"), tab -> new CapacityView(session, whileShown(live, tab)));
        Tab deploy = Ui.tab(
                "deploy",
                text("estimate.deploy"),
                tab -> new BorderPane(new DeployView(session, whileShown(live, tab))));
        for (Tab ofRuns : List.of(machines, pipelines, deploy)) {
            ofRuns.disableProperty()
                    .bind(live.pricedProperty()
                            .map(now -> !now.estimate().workload().hasRuns())
                            .orElse(false));
            ofRuns.disableProperty().addListener((property, was, off) -> {
                if (off && ofRuns.isSelected()) {
                    ofRuns.getTabPane().getSelectionModel().selectFirst();
                }
            });
        }
        Node results = Ui.styled(
                Ui.tabs(
                        Ui.tab(
                                "summary",
                                text("estimate.summary"),
                                new ResultsView(session, sheets, () -> startImport.accept(List.of()))),
                        machines,
                        pipelines,
                        capacity,
                        deploy),
                "results");
        Label why = Ui.paragraph("");
        why.textProperty().bind(live.failureProperty());
        VBox failed = Ui.empty(Feather.ALERT_TRIANGLE, text("common.noFigure"), text("estimate.noFigureAdvice"));
        failed.getChildren().add(2, why);
        Node waiting = Ui.empty(Feather.CLOCK, text("common.pricingTheJobs"), "");
        results.visibleProperty().bind(live.pricedProperty().isNotNull());
        failed.visibleProperty().bind(live.failureProperty().isNotEmpty());
        waiting.visibleProperty()
                .bind(live.pricedProperty().isNull().and(live.failureProperty().isEmpty()));
        Ui.watch(live.staleProperty(), (Boolean stale) -> Ui.state(results, "stale", stale));
        setLeft(new AssumptionsView(session));
        StackPane stack = new StackPane(failed, waiting);
        setCenter(stack);
        Frames.next(() -> stack.getChildren().add(0, results));
    }

    /** The estimate while a tab is in view, so that a hidden tab works nothing out. */
    private static ObservableValue<@Nullable Priced> whileShown(LiveEstimate live, Tab tab) {
        return live.pricedProperty().when(tab.selectedProperty());
    }
}
