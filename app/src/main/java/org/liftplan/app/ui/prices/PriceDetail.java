package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.forms.OverrideField;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.RateTitles;

/** The rates behind one price, each of which can be overridden, and the same price in every region. */
final class PriceDetail extends ScrollPane {
    private final PricesModel model;
    private final PriceRow row;
    private final String region;
    private final ObjectProperty<PurchaseModel> purchase;
    private final VBox regions = Ui.withId("price-regions", new VBox());
    private final ObservableValue<Map<String, Double>> overrides;

    PriceDetail(PricesModel model, PriceRow row, String region) {
        this.model = model;
        this.row = row;
        this.region = region;
        List<PurchaseModel> ways = row.models(region);
        purchase = new SimpleObjectProperty<>(ways.get(0));
        VBox rates = Fields.group();
        VBox content = Ui.styled(
                new VBox(new VBox(Ui.paragraph(row.name(), "card-title"), Ui.paragraph(row.detail(), "muted"))),
                "page");
        if (ways.size() > 1) {
            content.getChildren()
                    .add(Accessible.named(
                            text("prices.wayOfBuying"),
                            Choices.list(ways, way -> Words.capitalized(way.label()), purchase, purchase::set)));
        }
        String hint = model.hasScenario() ? text("prices.ownPriceHint") : text("prices.ownPriceNeedsScenario");
        content.getChildren().addAll(rates, Fields.hint(hint), regions);
        Ui.watch(purchase, (PurchaseModel way) -> {
            List<Metered> parts = row.parts(region, way).orElse(List.of());
            rates.getChildren().setAll(parts.stream().map(this::rate).toList());
            compareRegions();
        });
        overrides = model.session()
                .draft()
                .scenarioProperty()
                .map(Scenario::priceOverrides)
                .when(sceneProperty().isNotNull());
        overrides.addListener((property, was, now) -> compareRegions());
        getStyleClass().add("price-detail");
        setFitToWidth(true);
        Ui.scrolledByKeys(this);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setContent(content);
    }

    private Node rate(Metered part) {
        Rate rate = part.rate();
        VBox box = new VBox(3, Ui.paragraph(RateTitles.full(rate.id())));
        Label per = Ui.muted(text("common.perUnit", rate.unit().label()));
        if (model.hasScenario()) {
            NumberInput input = OverrideField.of(model.session(), rate.id());
            input.setPromptText(Formats.editable(rate.usd()));
            box.getChildren().addAll(Ui.row(Ui.label("$"), input, per), Ui.message(input.problem(), "field-error"));
        } else {
            box.getChildren().add(Ui.row(Ui.label(MoneyFormat.WINDOW.exact(rate.usd()), "strong"), per));
        }
        String usd = MoneyFormat.WINDOW.exact(rate.usd());
        String listed = rate.asOf() == null
                ? text("prices.listedUndated", usd)
                : text("prices.listedOn", usd, Formats.date(rate.asOf()));
        String times = part.quantity() == 1 ? "" : "× " + Formats.number(part.quantity(), 3) + " · ";
        box.getChildren().add(Fields.hint(times + listed));
        return box;
    }

    private void compareRegions() {
        PurchaseModel way = purchase.get();
        if (row.rates(region, way)
                .allMatch(rate -> RatePath.of(rate.id()).region().equals(RatePath.GLOBAL))) {
            regions.getChildren().setAll(Fields.hint(text("prices.sameEverywhere")));
            return;
        }
        double here = row.usd(region, way, model.overrides()).orElseThrow();
        Grid grid = new Grid(
                Grid.wide(text("common.region")), Grid.right(text("prices.price")), Grid.right(text("common.change")));
        Objects.requireNonNull(model.shown().getValue()).lineup().regions().stream()
                .flatMap(other ->
                        row.usd(other.id(), way, model.overrides()).map(usd -> Map.entry(other.id(), usd)).stream())
                .sorted(Map.Entry.comparingByValue())
                .forEach(other -> {
                    String price = MoneyFormat.WINDOW.fine(other.getValue());
                    if (other.getKey().equals(region)) {
                        grid.strongRow(region, price, "");
                    } else {
                        grid.row(other.getKey(), price, here == 0 ? "" : change(other.getValue() / here - 1));
                    }
                });
        regions.getChildren().setAll(Ui.label(text("prices.cheapestRegionsFirst"), "strong"), grid);
    }

    private static String change(double share) {
        return Math.abs(share) < 0.0005 ? text("common.noDifference") : NumberStyle.WINDOW.change(share);
    }
}
