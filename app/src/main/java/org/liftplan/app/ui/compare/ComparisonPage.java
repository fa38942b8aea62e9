package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.WaterfallPlot;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.chart.DecisionCharts;
import org.liftplan.core.estimate.charges.Line;

/** Scenarios side by side by line, and a waterfall from the first to another. */
final class ComparisonPage {
    private ComparisonPage() {}

    static Node of(Comparison comparison, Money money) {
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
        ScrollPane sideways = Ui.scrolledByKeys(new ScrollPane(Ui.styled(lines(comparison, money), "side-by-side")));
        sideways.setFitToWidth(true);
        sideways.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        sideways.setMinHeight(Region.USE_PREF_SIZE);
        return Ui.page(
                Parts.notices(comparison.cautions()),
                Ui.card(text("compare.costHeading", comparison.basis().words()), sideways),
                waterfall);
    }

    private static Grid lines(Comparison comparison, Money money) {
        int count = comparison.names().size();
        Grid grid = new Grid(cells(
                        Grid.wide(text("common.line")),
                        count,
                        i -> Grid.right(comparison.names().get(i)),
                        i -> Grid.right(text("common.change")))
                .toArray(String[]::new));
        grid.getColumnConstraints().get(0).setMinWidth(Region.USE_PREF_SIZE);
        for (Line line : comparison.lines()) {
            grid.row(cells(
                            line.label(),
                            count,
                            i -> comparison.isGiven(i, line)
                                    ? money.rounded(comparison.usd(i, line))
                                    : text("compare.notGiven"),
                            i -> Parts.signed(money, comparison.differenceUsd(i, line)))
                    .toArray());
        }
        return grid.strongRow(cells(
                        new Label(text("common.total")),
                        count,
                        i -> Ui.withId("compare-total-" + i, new Label(money.rounded(comparison.usd(i)))),
                        i -> Ui.withId(
                                "compare-change-" + i, new Label(Parts.signed(money, comparison.differenceUsd(i)))))
                .toArray());
    }

    private static <T> List<T> cells(T first, int scenarios, IntFunction<T> amount, IntFunction<T> change) {
        List<T> cells = new ArrayList<>(List.of(first, amount.apply(0)));
        IntStream.range(1, scenarios).forEach(i -> cells.addAll(List.of(amount.apply(i), change.apply(i))));
        return cells;
    }
}
