package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.LinkedHashMap;
import java.util.List;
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
import org.liftplan.app.ui.jobs.LearntRequestsCard;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.LearntRequest;
import org.liftplan.core.estimate.MeasuredIo;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.PoolCharts;
import org.liftplan.core.view.tables.CapacityTables;
import org.liftplan.core.view.tables.MachineTables;

/** What the scenario needs from Google: pools and their waits, quota, and the move of the data. */
final class CapacityView extends BorderPane {
    private final ObjectProperty<String> shownPool = new SimpleObjectProperty<>("");

    /** Each pool's chart is by its name. */
    private record Capacity(
            TableSpec<PoolReport> pools,
            Map<String, Chart> nodes,
            Optional<Quota> quota,
            TableSpec<Void> move,
            Optional<MeasuredIo> io,
            List<LearntRequest> requests) {
        static Capacity of(Estimate estimate, MoneyFormat money) {
            Map<String, Chart> nodes = new LinkedHashMap<>();
            estimate.runs()
                    .pools()
                    .forEach(pool -> nodes.put(
                            pool.name(),
                            PoolCharts.nodes(pool, estimate.workload().zone(), Formats.locale())));
            return new Capacity(
                    MachineTables.pools(estimate, money),
                    nodes,
                    estimate.quota(),
                    CapacityTables.move(estimate, money),
                    estimate.runs().measuredIo(),
                    estimate.runs().learntRequests());
        }
    }

    CapacityView(Session session, ObservableValue<@Nullable Priced> priced) {
        Latest latest = session.workers().latest();
        VBox content = new VBox(14);
        setCenter(Ui.page(content));
        Ui.watch(priced, (Priced now) -> {
            setDisable(true);
            latest.request(() -> Capacity.of(now.estimate(), now.money()), capacity -> {
                content.getChildren().setAll(now.estimate().workload().hasRuns() ? pools(capacity) : List.of());
                content.getChildren().add(Ui.columns(quota(capacity.quota()), move(capacity)));
                content.getChildren().add(LearntRequestsCard.of(capacity.requests(), session));
                setDisable(false);
            });
        });
    }

    private List<Node> pools(Capacity capacity) {
        if (capacity.pools().isEmpty()) {
            return List.of(Ui.card(capacity.pools().title(), Ui.paragraph(text("estimate.noPools"), "muted")));
        }
        ChartCard chart = new ChartCard(new AreaPlot());
        Consumer<String> show = name -> {
            shownPool.set(name);
            chart.show(Objects.requireNonNull(capacity.nodes().get(name)));
        };
        show.accept(
                capacity.nodes().containsKey(shownPool.get())
                        ? shownPool.get()
                        : capacity.nodes().keySet().iterator().next());
        TableGrid<PoolReport> pools = new TableGrid<>(capacity.pools()).cells(0, (pool, name) -> {
            Hyperlink link = Ui.link(name, () -> show.accept(name));
            link.setMinWidth(0);
            return link;
        });
        return List.of(chart, Ui.withId("pools", pools.card()));
    }

    private static VBox quota(Optional<Quota> known) {
        return known.map(quota -> new TableGrid<>(CapacityTables.quota(quota, NumberStyle.WINDOW)).card())
                .orElseGet(() -> Ui.card(text("estimate.quota"), Ui.paragraph(text("estimate.noQuota"), "muted")));
    }

    private static VBox move(Capacity capacity) {
        VBox card = capacity.move().isEmpty()
                ? Ui.card(capacity.move().title(), Ui.paragraph(text("estimate.noMove"), "muted"))
                : new TableGrid<>(capacity.move()).card();
        capacity.io()
                .ifPresent(
                        io -> card.getChildren().add(Fields.hint(CapacityTables.measuredIo(io, NumberStyle.WINDOW))));
        return card;
    }
}
