package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.tables.PriceTables;
import org.liftplan.pricing.CatalogChanges;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.RateTitles;

/** The rates that differ between two catalogs, as a summary and as a table. */
final class RateChanges extends VBox {
    /** A rate in either catalog or both. */
    private record Line(
            String id, Optional<Rate> before, Optional<Rate> after, Optional<Double> change, boolean suspect) {
        boolean matches(String filter) {
            return Words.mentionsAll(id + " " + RateTitles.full(id), filter);
        }

        static Line of(CatalogChanges.Move move) {
            return new Line(
                    move.id(),
                    Optional.of(move.before()),
                    Optional.of(move.after()),
                    Optional.ofNullable(move.change()),
                    move.suspect());
        }

        static Line onlyAfter(Rate rate) {
            return new Line(rate.id(), Optional.empty(), Optional.of(rate), Optional.empty(), false);
        }

        static Line onlyBefore(Rate rate) {
            return new Line(rate.id(), Optional.of(rate), Optional.empty(), Optional.empty(), false);
        }
    }

    RateChanges(CatalogChanges changes) {
        super(14);
        if (!changes.suspect().isEmpty()) {
            getChildren()
                    .add(new Notices(List.of(
                            text("prices.suspectRates", changes.suspect().size()))));
        }
        Grid trends = new TableGrid<>(PriceTables.trends(changes, NumberStyle.WINDOW)).grid();
        getChildren().addAll(changes.moved().isEmpty() ? Ui.muted(text("prices.noRateMoved")) : trends, table(changes));
    }

    /** The lists that the user can choose among, by their names. */
    private static Map<String, List<Line>> lists(CatalogChanges changes) {
        Map<String, List<Line>> lists = new LinkedHashMap<>();
        lists.put(text("prices.moved"), changes.moved().stream().map(Line::of).toList());
        lists.put(
                text("prices.overThreefold"),
                changes.suspect().stream().map(Line::of).toList());
        lists.put(
                text("prices.new"),
                changes.added().stream().map(Line::onlyAfter).toList());
        lists.put(
                text("prices.gone"),
                changes.removed().stream().map(Line::onlyBefore).toList());
        lists.put(
                text("prices.keptFromEarlier"),
                changes.older().stream().map(Line::onlyAfter).toList());
        return lists;
    }

    private static Node table(CatalogChanges changes) {
        Map<String, List<Line>> lists = lists(changes);
        Function<String, List<Line>> lines = name -> lists.getOrDefault(name, List.of());
        TableView<Line> table = Accessible.named(text("prices.changedRates"), PriceColumns.table("rate-changes"));
        Tables.column(table, text("prices.rate"), 330, line -> RateTitles.full(line.id()));
        Tables.column(
                table,
                text("common.region"),
                170,
                line -> RatePath.of(line.id()).region());
        PriceColumns.add(
                table, text("common.before"), 110, line -> line.before().map(Rate::usd), MoneyFormat.WINDOW::exact);
        PriceColumns.add(
                table, text("common.after"), 110, line -> line.after().map(Rate::usd), MoneyFormat.WINDOW::exact);
        PriceColumns.add(table, text("common.change"), 90, Line::change, NumberStyle.WINDOW::change, Line::suspect)
                .getStyleClass()
                .add("suspect");
        PriceColumns.add(
                table,
                text("prices.asOf"),
                105,
                line -> line.after().or(line::before).map(Rate::asOf),
                Formats::date);
        table.setPlaceholder(Ui.muted(text("prices.none")));
        table.setPrefHeight(360);
        StringProperty chosen = new SimpleStringProperty(text("prices.moved"));
        TextField filter = Accessible.named(text("prices.filter"), new TextField());
        filter.setPromptText(text("prices.filterRates"));
        filter.setPrefWidth(240);
        Predicate<Line> wanted = line -> line.matches(filter.getText());
        Runnable fill = () -> PriceColumns.fill(
                table, lines.apply(chosen.get()).stream().filter(wanted).toList());
        filter.textProperty().addListener((property, was, now) -> fill.run());
        Ui.watch(chosen, (String name) -> fill.run());
        Node kinds = Choices.segments(
                List.copyOf(lists.keySet()),
                name -> name + " (" + Formats.number(lines.apply(name).size()) + ")",
                chosen,
                chosen::set);
        HBox.setHgrow(kinds, Priority.NEVER);
        return new VBox(10, Ui.row(kinds, Ui.spacer(), filter), table);
    }
}
