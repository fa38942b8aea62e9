package org.liftplan.app.ui.workload;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Overview;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Demand;
import org.liftplan.core.workload.Workload;

/** The current workload as the scenario's filter and dates see it. */
final class WorkloadModel {
    private final Session session;
    private final Latest latestTotals;
    private final Latest latestDemand;
    private final ObjectProperty<WorkloadCharts.Resource> resource =
            new SimpleObjectProperty<>(WorkloadCharts.Resource.CPUS);
    private final ObjectProperty<@Nullable Totals> totals = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Rhythm> rhythm = new SimpleObjectProperty<>();

    /** {@code cpus} is null for a history without dates. */
    record Totals(
            Overview overview,
            @Nullable Demand cpus,
            Chart byAccount,
            Chart cpuUse,
            Chart memoryUse,
            List<String> notes,
            Map<Column, List<String>> choices) {}

    record Rhythm(Chart overTime, Chart week) {}

    WorkloadModel(Session session, List<Column> filtered) {
        this.session = session;
        latestTotals = session.workers().latest();
        latestDemand = session.workers().latest();
        Ui.watch(session.workloadProperty(), open -> {
            totals.set(null);
            update(filtered);
        });
        session.draft()
                .scenarioProperty()
                .map(scenario -> List.of(scenario.filter(), scenario.period()))
                .addListener((property, was, now) -> update(filtered));
        totals.addListener((property, was, now) -> updateRhythm());
        resource.addListener((property, was, now) -> updateRhythm());
    }

    ObjectProperty<WorkloadCharts.Resource> resource() {
        return resource;
    }

    /** Null until those of the current workload are ready. */
    ObservableValue<@Nullable Totals> totals() {
        return totals;
    }

    /** Null for a history without dates. */
    ObservableValue<@Nullable Rhythm> rhythm() {
        return rhythm;
    }

    private void update(List<Column> filtered) {
        OpenWorkload open = session.workloadProperty().get();
        Scenario scenario = session.draft().scenario();
        if (open != null) {
            latestTotals.request(
                    () -> {
                        Overview overview = Overview.of(open.workload(), scenario);
                        Workload selected = overview.selected();
                        return new Totals(
                                overview,
                                overview.demand(Column.CPUS).orElse(null),
                                WorkloadCharts.byAccount(selected),
                                WorkloadCharts.cpuUse(selected),
                                WorkloadCharts.memoryUse(selected),
                                Stream.concat(open.shortfalls().stream(), open.workload().shortcomings().stream())
                                        .toList(),
                                filtered.stream()
                                        .collect(Collectors.toMap(
                                                column -> column,
                                                column -> Overview.choices(open.workload(), column))));
                    },
                    totals::set);
        }
    }

    private void updateRhythm() {
        Totals now = totals.get();
        WorkloadCharts.Resource shown = resource.get();
        if (now != null) {
            ZoneId zone = now.overview().selected().zone();
            latestDemand.request(
                    () -> (shown == WorkloadCharts.Resource.CPUS
                                    ? Optional.ofNullable(now.cpus())
                                    : now.overview().demand(shown.column()))
                            .map(demand -> new Rhythm(
                                    WorkloadCharts.overTime(demand, shown, zone, Formats.locale()),
                                    WorkloadCharts.week(demand, shown, zone, Formats.locale()))),
                    found -> rhythm.set(found.orElse(null)));
        }
    }
}
