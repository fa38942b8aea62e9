package org.liftplan.app.ui.workload;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.chart.Chart;
import org.liftplan.core.chart.WorkloadCharts;
import org.liftplan.core.chart.YarnCharts;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.ApplicationOverview;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.YarnShortcomings;

/** The current workload's YARN applications, as the scenario's filter and dates see them. */
final class ApplicationsModel {
    private final Session session;
    private final Latest latestTotals;
    private final Latest latestGroups;
    private final Latest latestRhythm;
    private final ObjectProperty<Grouping> grouping = new SimpleObjectProperty<>(Grouping.QUEUE);
    private final ObjectProperty<WorkloadCharts.Resource> resource =
            new SimpleObjectProperty<>(WorkloadCharts.Resource.MEMORY);
    private final ObjectProperty<@Nullable Totals> totals = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Groups> groups = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Rhythm> rhythm = new SimpleObjectProperty<>();

    record Totals(ApplicationOverview overview, boolean vcoresInDoubt, List<String> notes) {}

    record Groups(Chart booked, Chart busy) {}

    record Rhythm(Chart overTime, Chart week) {}

    ApplicationsModel(Session session) {
        this.session = session;
        latestTotals = session.workers().latest();
        latestGroups = session.workers().latest();
        latestRhythm = session.workers().latest();
        Ui.watch(session.workloadProperty(), open -> {
            totals.set(null);
            update();
        });
        session.draft()
                .scenarioProperty()
                .map(scenario -> List.of(scenario.filter(), scenario.period()))
                .addListener((property, was, now) -> update());
        Stream.of(totals, grouping).forEach(input -> input.addListener((property, was, now) -> updateGroups()));
        Stream.of(totals, resource).forEach(input -> input.addListener((property, was, now) -> updateRhythm()));
    }

    ObjectProperty<Grouping> grouping() {
        return grouping;
    }

    ObjectProperty<WorkloadCharts.Resource> resource() {
        return resource;
    }

    /** Null until those of the current workload are ready. */
    ObservableValue<@Nullable Totals> totals() {
        return totals;
    }

    ObservableValue<@Nullable Groups> groups() {
        return groups;
    }

    ObservableValue<@Nullable Rhythm> rhythm() {
        return rhythm;
    }

    private void update() {
        OpenWorkload open = session.workloadProperty().get();
        Scenario scenario = session.draft().scenario();
        if (open != null) {
            latestTotals.request(
                    () -> new Totals(
                            ApplicationOverview.of(open.workload(), scenario),
                            YarnShortcomings.vcoreDoubt(open.workload().yarn()).isPresent(),
                            Stream.concat(
                                            open.shortfalls().stream(),
                                            YarnShortcomings.of(open.workload().yarn()).stream())
                                    .toList()),
                    totals::set);
        }
    }

    private void updateGroups() {
        Totals now = totals.get();
        Grouping by = grouping.get();
        if (now != null) {
            Workload selected = now.overview().selected();
            latestGroups.request(
                    () -> new Groups(YarnCharts.booked(selected, by), YarnCharts.busy(selected, by)), groups::set);
        }
    }

    private void updateRhythm() {
        Totals now = totals.get();
        WorkloadCharts.Resource shown = resource.get();
        if (now != null) {
            ZoneId zone = now.overview().selected().zone();
            latestRhythm.request(
                    () -> now.overview()
                            .demand(shown.column())
                            .map(demand -> new Rhythm(
                                    WorkloadCharts.overTime(demand, shown, zone, Formats.locale()),
                                    WorkloadCharts.week(demand, shown, zone, Formats.locale())))
                            .orElseGet(() -> new Rhythm(
                                    WorkloadCharts.undated("Demand over time"),
                                    WorkloadCharts.undated("A typical week"))),
                    rhythm::set);
        }
    }
}
