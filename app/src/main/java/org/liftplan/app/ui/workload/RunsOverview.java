package org.liftplan.app.ui.workload;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.AreaPlot;
import org.liftplan.app.ui.charts.BarPlot;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.HeatPlot;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.chart.WorkloadCharts;
import org.liftplan.core.workload.Demand;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Usage;

/** Totals and charts of the Slurm runs. */
final class RunsOverview extends BorderPane {
    RunsOverview(WorkloadModel model, JobSheets sheets) {
        VBox summary = new VBox(14);
        ChartCard overTime = new ChartCard(
                new AreaPlot(),
                Choices.segments(
                        List.of(
                                WorkloadCharts.Resource.CPUS,
                                WorkloadCharts.Resource.MEMORY,
                                WorkloadCharts.Resource.GPUS),
                        WorkloadCharts.Resource::label,
                        model.resource(),
                        model.resource()::set));
        ChartCard week = new ChartCard(new HeatPlot());
        Consumer<String> openAccount = account ->
                sheets.openRuns("Priced jobs of " + account, estimate -> estimate.runs(Grouping.ACCOUNT, account));
        ChartCard byAccount = new ChartCard(BarPlot.stacked().onPick(openAccount));
        ChartCard cpuUse = new ChartCard(BarPlot.partOfWhole().onPick(openAccount));
        ChartCard memoryUse = new ChartCard(BarPlot.partOfWhole().onPick(openAccount));
        Ui.watch(model.totals(), (WorkloadModel.Totals totals) -> {
            summary.getChildren().setAll(tiles(totals));
            if (!totals.notes().isEmpty()) {
                summary.getChildren().add(new Notices(totals.notes()));
            }
            byAccount.show(totals.byAccount());
            cpuUse.show(totals.cpuUse());
            memoryUse.show(totals.memoryUse());
        });
        model.rhythm().addListener((property, was, rhythm) -> {
            week.show(rhythm == null ? WorkloadCharts.undated("A typical week") : rhythm.week());
            overTime.show(rhythm == null ? WorkloadCharts.undated("Demand over time") : rhythm.overTime());
        });
        week.show(WorkloadCharts.undated("A typical week"));
        overTime.show(WorkloadCharts.undated("Demand over time"));
        ScrollPane page = Ui.page(summary, overTime, Ui.columns(week, byAccount), Ui.columns(cpuUse, memoryUse));
        page.visibleProperty().bind(model.totals().map(totals -> true).orElse(false));
        setCenter(page);
    }

    private static Node tiles(WorkloadModel.Totals totals) {
        Usage usage = totals.overview().usage();
        Span span = totals.overview().span();
        Demand cpus = totals.cpus();
        VBox runs = Ui.tile(
                "Finished runs",
                Formats.number((double) usage.runs(), 0),
                span == null
                        ? "No dates"
                        : Formats.days(span, totals.overview().selected().zone()));
        runs.getChildren().get(1).setId("total-runs");
        VBox cpuHours = Ui.tile("CPU-hours", Formats.number(usage.cpuSeconds() / 3600.0), "as allocated");
        cpuHours.getChildren().get(1).setId("total-cpu-hours");
        return Ui.columns(
                runs,
                cpuHours,
                hours("GPU-hours", usage.gpuSeconds(), 1),
                hours("Memory GiB-hours", usage.memoryMibSeconds(), 1024),
                Ui.tile(
                        "CPUs at the peak",
                        cpus == null ? Formats.UNKNOWN : Formats.number((double) cpus.peak()),
                        cpus == null ? "needs dates" : Formats.number(cpus.mean()) + " on average"));
    }

    private static VBox hours(String name, Usage.Total total, int perUnit) {
        return total.value() == null
                ? Ui.tile(name, "Unknown", "not in the export")
                : Ui.tile(
                        name,
                        Formats.number(total.known() / 3600.0 / perUnit),
                        total.unknownRuns() == 0
                                ? "as allocated"
                                : "without " + Formats.count(total.unknownRuns(), "run"));
    }
}
