package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.sizing.SizingRequest;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Sizing;
import org.liftplan.core.workload.Workload;

/** The one step from applications without a plan to their priced clusters. */
public final class ProposeButton {
    private ProposeButton() {}

    public static Button of(Session session, String id) {
        return Ui.withId(id, Ui.accent(Ui.button(text("databricks.proposePerQueue"), null, () -> propose(session))));
    }

    private static void propose(Session session) {
        Scenario scenario = session.draft().scenario();
        propose(session, scenario, SizingRequest.under(scenario), plan -> {
            session.draft().set(Keys.DATABRICKS, Optional.of(plan));
            session.screenProperty().set(Session.Screen.DATABRICKS);
        });
    }

    /** Proposes clusters for the open workload, while the window waits. */
    public static void propose(Session session, Scenario scenario, SizingRequest request, Consumer<ClusterPlan> then) {
        Workload workload =
                Objects.requireNonNull(session.workloadProperty().get()).workload();
        Sizing sizing = session.liftplan().sizing();
        session.work().start(progress -> sizing.propose(workload, scenario, request, progress), then, session::report);
    }
}
