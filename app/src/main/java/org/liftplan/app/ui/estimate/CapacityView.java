package org.liftplan.app.ui.estimate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.charts.AreaPlot;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.chart.Chart;
import org.liftplan.core.chart.PoolCharts;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.MeasuredIo;
import org.liftplan.core.estimate.charges.DataMove;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.estimate.placement.PoolReport;

/** What the scenario needs from Google: pools and their waits, quota, and the move of the data. */
final class CapacityView extends BorderPane {
    private final ObjectProperty<String> shownPool = new SimpleObjectProperty<>("");

    /** Each pool's chart is by its name. */
    private record Capacity(
            List<PoolReport> pools,
            Map<String, Chart> nodes,
            Optional<Quota> quota,
            Optional<DataMove> move,
            Optional<MeasuredIo> io) {
        static Capacity of(Estimate estimate) {
            Map<String, Chart> nodes = new LinkedHashMap<>();
            estimate.pools()
                    .forEach(pool -> nodes.put(
                            pool.name(),
                            PoolCharts.nodes(pool, estimate.workload().zone(), Formats.locale())));
            return new Capacity(estimate.pools(), nodes, estimate.quota(), estimate.move(), estimate.measuredIo());
        }
    }

    CapacityView(Session session, ObservableValue<@Nullable Priced> priced) {
        Latest latest = session.workers().latest();
        VBox content = new VBox(14);
        setCenter(Ui.page(content));
        Ui.watch(priced, (Priced now) -> {
            setDisable(true);
            latest.request(() -> Capacity.of(now.estimate()), capacity -> {
                content.getChildren()
                        .setAll(now.estimate().workload().hasRuns() ? pools(capacity, now.money()) : List.of());
                content.getChildren().add(Ui.columns(quota(capacity.quota()), move(capacity, now.money())));
                setDisable(false);
            });
        });
    }

    private List<Node> pools(Capacity capacity, Money money) {
        if (capacity.pools().isEmpty()) {
            return List.of(Ui.card(
                    "Pools",
                    Ui.paragraph(
                            "Each job has VMs of its own, so nothing waits or idles. To replay the history on pools, change “Jobs run on” under Placement and servers.",
                            "muted")));
        }
        ChartCard chart = new ChartCard(new AreaPlot());
        Consumer<String> show = name -> {
            shownPool.set(name);
            chart.show(Objects.requireNonNull(capacity.nodes().get(name)));
        };
        show.accept(
                capacity.nodes().containsKey(shownPool.get())
                        ? shownPool.get()
                        : capacity.pools().get(0).name());
        Grid grid = new Grid("*Pool and machine", ">Peak nodes", ">Busy", ">95% wait under", ">As recorded", ">Cost");
        for (PoolReport pool : capacity.pools()) {
            Hyperlink name = Ui.link(pool.name(), () -> show.accept(pool.name()));
            name.setMinWidth(0);
            grid.row(
                    new VBox(name, Ui.label(Names.vm(pool.machine().vm().name()), "muted", "small")),
                    Formats.number(pool.peakNodes()),
                    Formats.percent(pool.utilisation()),
                    Formats.duration(pool.waits().p95()),
                    pool.recordedWaits() == null
                            ? Formats.UNKNOWN
                            : Formats.duration(pool.recordedWaits().p95()),
                    money.rounded(pool.usd()));
        }
        return List.of(
                chart,
                Ui.withId(
                        "pools",
                        Ui.card(
                                "Pools",
                                grid,
                                Fields.hint(
                                        "Whole period, before discounts. When jobs arrive as they started, the replay's waits come on top of the recorded ones."))));
    }

    private static VBox quota(Optional<Quota> known) {
        if (known.isEmpty()) {
            return Ui.card(
                    "Quota to ask Google for",
                    Ui.paragraph(
                            "The history has no dates, so it cannot tell what ran together. Export with Start and End.",
                            "muted"));
        }
        Grid grid = new Grid("*Resource", ">At the peak");
        known.get()
                .vcpusByFamily()
                .forEach((family, vcpus) ->
                        grid.row(family.toUpperCase(Locale.ROOT) + " vCPUs", Formats.number(vcpus, 0)));
        known.get()
                .gpusByModel()
                .forEach((model, gpus) -> grid.row(Names.gpu(model) + " GPUs", Formats.number(gpus, 0)));
        known.get()
                .diskGibByProduct()
                .forEach((product, gib) -> grid.row(Names.storage(product) + ", GiB", Formats.number(gib, 0)));
        return Ui.card(
                "Quota to ask Google for",
                grid,
                Fields.hint("With servers, and Spot counted together with on demand."));
    }

    private static VBox move(Capacity capacity, Money money) {
        VBox card = Ui.card("Moving the data");
        card.getChildren()
                .add(capacity.move()
                        .<Node>map(move -> new Grid("*One-off, and in no total", ">")
                                .row("Data", Formats.number(move.gib() / 1024) + " TiB")
                                .row("Copying it in, free of charge", Formats.number(move.days()) + " days")
                                .row(
                                        "Taking it out again",
                                        move.exitUsd() == null ? "No price" : money.rounded(move.exitUsd())))
                        .orElseGet(() -> Ui.paragraph(
                                "Give the size of your storage to see how long the move takes.", "muted")));
        capacity.io()
                .ifPresent(io -> card.getChildren()
                        .add(Fields.hint("As a hint only: " + Formats.count(io.runs(), "measured run") + " read "
                                + Formats.number(io.readGib()) + " GiB and wrote " + Formats.number(io.writtenGib())
                                + " GiB. That is file I/O, not traffic, and is not priced.")));
        return card;
    }
}
