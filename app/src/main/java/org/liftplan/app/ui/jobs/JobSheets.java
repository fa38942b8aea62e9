package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.PricedApplications;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.WorkKind;
import org.liftplan.core.workload.yarn.Application;

/** Opens what lies behind a figure: its runs or applications, the arithmetic of one of them, or a line's charges. */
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

    /** Everything that has a price. */
    public void openAll() {
        openBoth(text("common.allPricedApplications"), PricedApplications::all, this::openAllRuns);
    }

    /** The priced work of one of an estimate's groups. */
    public void openGroup(Grouping by, String name) {
        openBoth(
                text("estimate.applicationsOf", name),
                lists -> lists.inGroup(by, name),
                () -> openRuns(
                        text("estimate.jobsOf", name),
                        estimate -> estimate.runs().inGroup(by, name)));
    }

    public void openCluster(String name) {
        openApplications(
                text("jobs.applicationsOn", name),
                estimate -> estimate.applications().onCluster(name));
    }

    public void openRuns(String title, Function<Estimate, RunList> select) {
        withEstimate(priced -> {
            JobTable<Run> table = new JobTable<>(session, WorkKind.RUNS, this::openRun);
            table.show(() -> JobList.ofRuns(select.apply(priced.estimate()), zone(priced), priced));
            sheet.open(title, table);
        });
    }

    public void openApplications(String title, Function<Estimate, List<Application>> select) {
        withEstimate(priced -> sheet.open(title, applications(priced, select)));
    }

    public void openRun(Run run) {
        withEstimate(priced -> latest.request(
                () -> priced.estimate().runs().explain(run.row()),
                explanation -> sheet.open(
                        text("jobs.title", Names.idAndName(run.id(), run.name())),
                        JobView.of(explanation, priced.money(), zone(priced)))));
    }

    /** An application's page has more than its arithmetic, so it opens without an estimate too. */
    public void openApplication(Application application) {
        Priced priced = session.live().pricedProperty().get();
        OpenWorkload open = session.workloadProperty().get();
        if (open != null) {
            MoneyFormat money = priced == null ? MoneyFormat.WINDOW : priced.money();
            ZoneId zone = open.workload().zone();
            String title = Names.idAndName(application.id(), application.name());
            latest.request(
                    () -> Optional.ofNullable(priced)
                            .map(now -> now.estimate().databricks().explain(application)),
                    cost -> sheet.open(title, JobView.of(application, cost.orElse(null), money, zone)));
        }
    }

    /** Every quantity and rate of one line. */
    public void openLine(Line line) {
        withEstimate(priced -> {
            Estimate estimate = priced.estimate();
            MoneyFormat money = priced.money();
            VBox card = Ui.card(text("jobs.periodCharges"));
            Double monthly = estimate.monthlyUsd(line);
            if (monthly != null) {
                String amounts = text("jobs.periodAndMonth", money.cents(estimate.usd(line)), money.cents(monthly));
                card.getChildren().add(Ui.paragraph(amounts, "muted"));
            }
            if (line.databricks()) {
                card.getChildren().add(Ui.link(text("jobs.showTheApplications"), this::openAllApplications));
            } else if (!line.shared()) {
                card.getChildren().add(Ui.link(text("jobs.showTheJobs"), this::openAllRuns));
            }
            List<Charge> charges = estimate.charges().stream()
                    .filter(charge -> charge.line() == line)
                    .toList();
            card.getChildren().add(ChargeTable.of(charges, Charge::subject, money, money::cents));
            sheet.open(line.label(), Ui.page(card));
        });
    }

    private void openAllRuns() {
        openRuns(text("common.allPricedJobs"), each -> each.runs().all());
    }

    private void openAllApplications() {
        openApplications(
                text("common.allPricedApplications"),
                each -> each.applications().all());
    }

    /** Opens some applications, with a link to the runs of the same figure. Without any application it opens the runs. */
    private void openBoth(String title, Function<PricedApplications, List<Application>> select, Runnable runs) {
        withEstimate(priced ->
                latest.request(() -> select.apply(priced.estimate().applications()), found -> {
                    if (found.isEmpty()) {
                        runs.run();
                        return;
                    }
                    VBox page = applications(priced, estimate -> found);
                    if (priced.estimate().pricedRuns() > 0) {
                        page.getChildren().add(0, Ui.link(text("jobs.showSlurmRuns"), runs));
                    }
                    sheet.open(title, page);
                }));
    }

    private VBox applications(Priced priced, Function<Estimate, List<Application>> select) {
        JobTable<Application> table = new JobTable<>(session, WorkKind.APPLICATIONS, this::openApplication);
        table.show(() -> JobList.ofApplications(select.apply(priced.estimate()), zone(priced), priced, true));
        return table;
    }

    private static ZoneId zone(Priced priced) {
        return priced.estimate().workload().zone();
    }

    private void withEstimate(Consumer<Priced> action) {
        Optional.ofNullable(session.live().pricedProperty().get()).ifPresent(action);
    }
}
