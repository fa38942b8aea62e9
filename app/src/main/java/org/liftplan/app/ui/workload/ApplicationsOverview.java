package org.liftplan.app.ui.workload;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.AreaPlot;
import org.liftplan.app.ui.charts.BarPlot;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.HeatPlot;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.chart.WorkloadCharts;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Usage;
import org.liftplan.core.workload.YarnUsage;

/** What YARN booked, and how much of it was busy. */
final class ApplicationsOverview extends BorderPane {
    ApplicationsOverview(ApplicationsModel model, Consumer<String> search) {
        VBox summary = new VBox(14);
        Consumer<String> pick = group -> search.accept(group.replace('*', ' '));
        ChartCard booked = new ChartCard(BarPlot.stacked().onPick(pick));
        ChartCard busy = new ChartCard(BarPlot.partOfWhole().onPick(pick));
        ChartCard overTime = new ChartCard(
                new AreaPlot(),
                Choices.segments(
                        List.of(WorkloadCharts.Resource.MEMORY, WorkloadCharts.Resource.VCORES),
                        WorkloadCharts.Resource::label,
                        model.resource(),
                        model.resource()::set));
        ChartCard week = new ChartCard(new HeatPlot());
        Node by = Ui.withId(
                "yarn-grouping",
                Choices.segments(
                        List.of(Grouping.QUEUE, Grouping.USER, Grouping.NAME),
                        grouping -> grouping == Grouping.QUEUE
                                ? "By queue"
                                : grouping == Grouping.USER ? "By user" : "By application",
                        model.grouping(),
                        model.grouping()::set));
        Ui.watch(model.totals(), (ApplicationsModel.Totals totals) -> {
            summary.getChildren().setAll(tiles(totals));
            if (!totals.notes().isEmpty()) {
                summary.getChildren().add(new Notices(totals.notes()));
            }
        });
        Ui.watch(model.groups(), (ApplicationsModel.Groups groups) -> {
            booked.show(groups.booked());
            busy.show(groups.busy());
        });
        Ui.watch(model.rhythm(), (ApplicationsModel.Rhythm rhythm) -> {
            overTime.show(rhythm.overTime());
            week.show(rhythm.week());
        });
        setCenter(Ui.page(summary, by, Ui.columns(booked, busy), overTime, week));
        getCenter().visibleProperty().bind(model.totals().map(totals -> true).orElse(false));
    }

    private static Node tiles(ApplicationsModel.Totals totals) {
        YarnUsage usage = totals.overview().usage();
        Span span = totals.overview().span();
        VBox count = Ui.tile(
                "Ended applications",
                Formats.number((double) usage.applications(), 0),
                span == null
                        ? "No dates"
                        : Formats.days(span, totals.overview().selected().zone()));
        count.getChildren().get(1).setId("total-applications");
        return Ui.columns(
                count,
                tile("Memory GiB-hours", usage.memoryMibSeconds(), 3600 * 1024, "as booked"),
                tile(
                        "Vcore-hours",
                        usage.vcoreSeconds(),
                        3600,
                        totals.vcoresInDoubt() ? "not to be trusted" : "as booked"),
                usage.busyShare().isEmpty()
                        ? Ui.tile("Executors busy", "Unknown", "needs Spark event logs")
                        : Ui.tile(
                                "Executors busy",
                                Formats.percent(usage.busyShare().getAsDouble()),
                                "in " + Formats.count(usage.measuredApplications(), "application")),
                tile("Preempted", usage.preemptedContainers(), 1, "containers"));
    }

    private static VBox tile(String name, Usage.Total total, double perUnit, String detail) {
        return total.value() == null
                ? Ui.tile(name, "Unknown", "not in the files")
                : Ui.tile(
                        name,
                        Formats.number((double) total.known() / perUnit),
                        total.unknownRuns() == 0
                                ? detail
                                : "without " + Formats.count(total.unknownRuns(), "application"));
    }
}
