package org.liftplan.app.ui.actions;

import javafx.beans.binding.BooleanBinding;
import javafx.stage.Stage;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.session.Session;

/** All the actions of a window. They make their dialogs only when they run. */
public record Actions(
        FileActions file, UndoActions edit, ScenarioActions scenario, ViewActions view, HelpActions help) {
    public static Actions of(Stage stage, Session session, FaultLog log, Host host) {
        BooleanBinding idle = session.work().runningProperty().not();
        BooleanBinding withWorkload = idle.and(session.workloadProperty().isNotNull());
        return new Actions(
                FileActions.of(stage, session, host, idle, withWorkload),
                new UndoActions(session, host),
                ScenarioActions.of(stage, session, withWorkload),
                ViewActions.of(session, idle),
                HelpActions.of(stage, session, log, host));
    }
}
