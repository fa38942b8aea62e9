package org.liftplan.app.ui.estimate;

import javafx.scene.layout.VBox;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;

/** The money in failed jobs and unused requests. */
final class WasteCard extends VBox {

    WasteCard(Session session, JobSheets sheets) {
        Latest latest = session.workers().latest();
        Ui.watch(session.live().pricedProperty(), (Priced now) -> {
            setDisable(true);
            latest.requestCancellable(
                    now.estimate()::waste,
                    waste -> {
                        Money money = now.money();
                        Grid grid = new Grid(
                                        "*Whole period, before discounts. These overlap, so do not add them", ">Cost")
                                .row(
                                        Formats.count(waste.failedRuns(), "run")
                                                + " that failed, timed out or ran out of memory",
                                        Ui.link(
                                                money.rounded(waste.failedUsd()),
                                                () -> sheets.openRuns("Failed jobs", Estimate::failedRuns)))
                                .row(
                                        "CPUs that jobs held and did not use",
                                        waste.idleCpuUsd() == null
                                                ? "Not measured"
                                                : money.rounded(waste.idleCpuUsd()));
                        if (now.estimate().scenario().machines().sizing() == Scenario.Sizing.ALLOCATED) {
                            grid.row(
                                    "Memory asked for beyond the measured peak and its headroom",
                                    waste.unusedMemoryUsd() == null
                                            ? "Not measured"
                                            : money.rounded(waste.unusedMemoryUsd()));
                        }
                        getChildren().setAll(Ui.card("Money that buys nothing", grid));
                        setDisable(false);
                    },
                    session::report);
        });
    }
}
