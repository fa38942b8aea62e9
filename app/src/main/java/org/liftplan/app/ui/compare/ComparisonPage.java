package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.WaterfallPlot;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Options;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.chart.DecisionCharts;
import org.liftplan.core.view.tables.DecisionTables;

/** The options with their terms, the scenarios side by side by line, and a waterfall from the first to another. */
final class ComparisonPage {
    private final Comparison comparison;
    private final MoneyFormat money;
    private final Options options;

    /** Reads every run again where staying is an option, so make it off the window's thread. */
    ComparisonPage(Comparison comparison, MoneyFormat money) {
        this.comparison = comparison;
        this.money = money;
        options = Options.of(comparison, money::rounded);
    }

    Node view(Runnable toDecision) {
        List<Integer> others =
                IntStream.range(1, comparison.names().size()).boxed().toList();
        ObjectProperty<Integer> to = new SimpleObjectProperty<>(1);
        Node target = Ui.styled(
                Accessible.named(
                        text("compare.waterfallTarget"),
                        Choices.list(
                                others,
                                i -> text("common.toTarget", comparison.names().get(i)),
                                to,
                                to::set)),
                "compact");
        target.setVisible(others.size() > 1);
        ChartCard waterfall = new ChartCard(new WaterfallPlot(), target);
        Ui.watch(to, (Integer i) -> waterfall.show(DecisionCharts.waterfall(comparison, i), money));
        TableSpec<Void> table = DecisionTables.comparison(comparison, money);
        Grid lines = Ui.styled(new TableGrid<>(table).grid(), "side-by-side");
        lines.getColumnConstraints().get(0).setMinWidth(Region.USE_PREF_SIZE);
        ScrollPane sideways = Ui.scrolledByKeys(new ScrollPane(lines));
        sideways.setFitToWidth(true);
        sideways.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        sideways.setMinHeight(Region.USE_PREF_SIZE);
        return Ui.page(
                new Notices(comparison.cautions()),
                options(toDecision),
                Ui.card(table.title(), sideways, Fields.hint(String.join("\n", comparison.changedSettings()))),
                waterfall);
    }

    private Node options(Runnable toDecision) {
        Grid grid = new TableGrid<>(DecisionTables.options(options, money))
                .cells(0, (option, name) -> Ui.label(name, "strong"))
                .grid();
        VBox card = Ui.styled(new VBox(grid), "card", "options");
        if (!options.note().isEmpty()) {
            card.getChildren().add(Fields.hint(options.note()));
        } else if (options.basis() == Basis.MONTH) {
            card.getChildren().add(Ui.withId("add-staying", Ui.link(text("compare.addStaying"), toDecision)));
        }
        return card;
    }
}
