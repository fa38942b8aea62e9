package org.liftplan.app.ui.workload;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.jobs.JobTable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** Totals and charts of the history, its jobs and applications, and its imports. */
public final class WorkloadView extends BorderPane {

    public WorkloadView(Session session, JobSheets sheets, Consumer<List<Path>> startImport) {

        ObservableValue<@Nullable RunTotals> slurm = FilteredFigures.of(session, RunTotals::of);
        JobTable jobs = Ui.styled(new JobTable(session, sheets::openRun), "page");
        session.workloadProperty().addListener((property, was, now) -> jobs.clear());
        Ui.watch(slurm, (RunTotals totals) -> jobs.show(totals.overview().records()));
        session.live().pricedProperty().addListener((property, was, now) -> jobs.refresh());
        setTop(Ui.styled(
                new FilterBar(
                        new Fields(session.draft()),
                        slurm.map(RunTotals::choices),
                        () -> Optional.ofNullable(session.workloadProperty().get())
                                .map(open -> open.workload().hasRuns())
                                .orElse(true)),
                "filter-bar"));

        ObservableValue<@Nullable ApplicationTotals> yarn = FilteredFigures.of(session, ApplicationTotals::of);
        ApplicationTable applications =
                Ui.styled(new ApplicationTable(session, yarn.map(ApplicationTotals::overview), sheets.sheet()), "page");
        TabPane tabs = Ui.tabs();
        Tab runsTab = Ui.tab("overview", text("workload.overview"), new RunsOverview(session, slurm, sheets));
        Tab jobsTab = Ui.tab("jobs", text("common.jobs"), jobs);
        Tab applicationsTab = Ui.tab("applications", text("common.applications"), applications);
        Tab yarnTab = Ui.tab("yarn", text("workload.yarn"), new ApplicationsOverview(session, yarn, words -> {
            applications.search(words);
            tabs.getSelectionModel().select(applicationsTab);
        }));
        Tab importsTab = Ui.tab("imports", text("workload.imports"), Ui.page(new ImportsView(session, startImport)));
        Ui.watch(
                session.workloadProperty()
                        .map(open -> List.of(
                                open.workload().hasRuns(), open.workload().hasApplications())),
                (List<Boolean> has) -> {
                    runsTab.setText(has.get(1) ? text("workload.slurm") : text("workload.overview"));
                    yarnTab.setText(has.get(0) ? text("workload.yarn") : text("workload.overview"));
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
