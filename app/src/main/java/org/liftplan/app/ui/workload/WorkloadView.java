package org.liftplan.app.ui.workload;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.jobs.JobTable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** Totals and charts of the history, its jobs and applications, and its imports. */
public final class WorkloadView extends BorderPane {

    public WorkloadView(Session session, JobSheets sheets, Consumer<List<Path>> startImport) {

        WorkloadModel model = new WorkloadModel(session, FilterBar.COLUMNS);
        JobTable jobs = Ui.styled(new JobTable(session, sheets::openRun), "page");
        session.workloadProperty().addListener((property, was, now) -> jobs.clear());
        Ui.watch(
                model.totals(),
                (WorkloadModel.Totals totals) -> jobs.show(totals.overview().records()));
        session.live().pricedProperty().addListener((property, was, now) -> jobs.refresh());
        setTop(Ui.styled(
                new FilterBar(
                        new Fields(session.draft()),
                        model.totals().map(WorkloadModel.Totals::choices),
                        () -> Optional.ofNullable(session.workloadProperty().get())
                                .map(open -> open.workload().hasRuns())
                                .orElse(true)),
                "filter-bar"));

        ApplicationsModel yarn = new ApplicationsModel(session);
        ApplicationTable applications = Ui.styled(
                new ApplicationTable(session, yarn.totals().map(ApplicationsModel.Totals::overview), sheets.sheet()),
                "page");
        TabPane tabs = Ui.tabs();
        Tab runsTab = Ui.tab("Overview", new RunsOverview(model, sheets));
        Tab jobsTab = Ui.tab("Jobs", jobs);
        Tab applicationsTab = Ui.tab("Applications", applications);
        Tab yarnTab = Ui.tab("YARN", new ApplicationsOverview(yarn, words -> {
            applications.search(words);
            tabs.getSelectionModel().select(applicationsTab);
        }));
        Tab importsTab = Ui.tab("Imports", Ui.page(new ImportsView(session, startImport)));
        Ui.watch(
                session.workloadProperty()
                        .map(open -> List.of(
                                open.workload().hasRuns(), open.workload().hasApplications())),
                (List<Boolean> has) -> {
                    runsTab.setText(has.get(1) ? "Slurm" : "Overview");
                    yarnTab.setText(has.get(0) ? "YARN" : "Overview");
                    tabs.getTabs()
                            .setAll(Stream.of(
                                            has.get(0) ? List.of(runsTab, jobsTab) : List.<Tab>of(),
                                            has.get(1) ? List.of(yarnTab, applicationsTab) : List.<Tab>of(),
                                            List.of(importsTab))
                                    .flatMap(List::stream)
                                    .toList());
                    tabs.getSelectionModel().selectFirst();
                });
        setCenter(tabs);
    }
}
