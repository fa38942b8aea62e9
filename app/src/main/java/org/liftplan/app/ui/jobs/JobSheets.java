package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;

/** Opens what lies behind a figure: its jobs, one job's arithmetic, or a line's charges. */
public final class JobSheets {
    private final Session session;
    private final Sheet sheet;
    private final Latest latest;

    public JobSheets(Session session, Sheet sheet) {
        this.session = session;
        this.sheet = sheet;
        this.latest = session.workers().latest();
    }

    public Sheet sheet() {
        return sheet;
    }

    public void openRuns(String title, Function<Estimate, RunList> select) {
        withEstimate(priced -> latest.request(() -> select.apply(priced.estimate()), runs -> {
            JobTable table = Ui.styled(new JobTable(session, this::openRun), "page");
            table.show(runs);
            sheet.open(title, table);
        }));
    }

    public void openRun(Run run) {
        withEstimate(priced -> latest.request(
                () -> priced.estimate().explain(run.row()),
                explanation -> sheet.open(
                        text("jobs.title", Names.idAndName(run.id(), run.name())),
                        JobView.of(
                                explanation,
                                priced.money(),
                                priced.estimate().workload().zone()))));
    }

    /** Every quantity and rate of one line. */
    public void openLine(Line line) {
        withEstimate(priced -> {
            List<Charge> charges = priced.estimate().charges().stream()
                    .filter(charge -> charge.line() == line)
                    .toList();
            Double monthly = priced.estimate().monthlyUsd(line);
            VBox card = Ui.card(
                    text("jobs.periodCharges"),
                    ChargeTable.of(charges, Charge::subject, priced.money(), priced.money()::cents));
            if (!line.shared()) {
                card.getChildren()
                        .add(
                                1,
                                Ui.link(
                                        text("jobs.showTheJobs"),
                                        () -> openRuns(text("common.allPricedJobs"), Estimate::runs)));
            }
            if (monthly != null) {
                card.getChildren()
                        .add(
                                1,
                                Ui.paragraph(
                                        text(
                                                "jobs.periodAndMonth",
                                                priced.money()
                                                        .cents(priced.estimate().usd(line)),
                                                priced.money().cents(monthly)),
                                        "muted"));
            }
            sheet.open(line.label(), Ui.page(card));
        });
    }

    private void withEstimate(Consumer<Priced> action) {
        Optional.ofNullable(session.live().pricedProperty().get()).ifPresent(action);
    }
}
