package org.liftplan.app.ui.estimate;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LiveEstimate;
import org.liftplan.app.ui.session.Session;

/** The assumptions beside their live result. */
public final class EstimateView extends BorderPane {

    public EstimateView(Session session, JobSheets sheets) {
        LiveEstimate live = session.live();
        Node results = new ResultsView(session, sheets);
        Label why = Ui.paragraph("", "muted");
        why.textProperty().bind(live.failureProperty());
        VBox failed = Ui.empty(
                Feather.ALERT_TRIANGLE, "This scenario has no figure", "Change the setting, or undo the last change.");
        failed.getChildren().add(2, why);
        Node waiting = Ui.empty(Feather.CLOCK, "Pricing the jobs…", "");
        results.visibleProperty().bind(live.pricedProperty().isNotNull());
        failed.visibleProperty().bind(live.failureProperty().isNotEmpty());
        waiting.visibleProperty()
                .bind(live.pricedProperty().isNull().and(live.failureProperty().isEmpty()));
        Ui.watch(live.staleProperty(), (Boolean stale) -> Ui.state(results, "stale", stale));
        setLeft(new AssumptionsView(session));
        setCenter(new StackPane(results, failed, waiting));
    }
}
