package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.CatalogOrigin;

/** How the shown catalog differs from another, and what that does to the saved scenarios. */
final class ChangesTab extends BorderPane {
    private final PricesModel model;
    private final Latest latest;
    private final VBox notes = new VBox(8);
    private final VBox rates = Ui.styled(new VBox(), "card");
    private final Node page;
    private final Node empty;

    ChangesTab(PricesModel model, ObservableValue<Boolean> inView, Runnable showRefresh) {
        this.model = model;
        latest = model.session().workers().latest();
        page = Ui.page(
                Ui.showWhile(notes, Bindings.isNotEmpty(notes.getChildren())),
                new ScenarioEffects(model, inView),
                rates);
        empty = Ui.empty(
                Feather.TRENDING_UP,
                text("prices.onlyOneCatalog"),
                text("prices.onlyOneCatalogAdvice"),
                Ui.button(text("prices.getNewerPrices"), null, showRefresh));
        Ui.onChange(this::update, model.catalogs(), model.lastUpdate(), model.shown());
        update();
    }

    private void update() {
        Catalog shown = model.shown().getValue();
        if (shown == null) {
            return;
        }
        NavigableMap<CatalogId, CatalogOrigin> all = model.catalogs().getValue();
        List<CatalogId> others = all.descendingKeySet().stream()
                .filter(id -> !id.equals(shown.id()))
                .toList();
        setCenter(others.isEmpty() ? empty : page);
        notes.getChildren().clear();
        PriceUpdates.Update update = model.lastUpdate().getValue();
        if (update != null && update.changes().to().equals(shown.id())) {
            String title = PricesModel.title(shown.id());
            String outcome = update.added() ? text("prices.pricesStored", title) : text("prices.nothingNew", title);
            notes.getChildren().addAll(Ui.note(Feather.CHECK_CIRCLE, outcome), new Notices(update.notes()));
        }
        if (!others.isEmpty() && all.containsKey(shown.id())) {
            ObjectProperty<CatalogId> from =
                    new SimpleObjectProperty<>(Objects.requireNonNullElse(all.lowerKey(shown.id()), others.get(0)));
            Node heading = Ui.row(
                    Ui.label(text("prices.changesHeading", PricesModel.title(shown.id())), "card-title"),
                    Accessible.named(
                            text("prices.otherCatalog"), Choices.list(others, PricesModel::title, from, from::set)));
            rates.getChildren().setAll(heading);
            PriceUpdates updates = model.session().liftplan().priceUpdates();
            Consumer<CatalogId> compare = id -> latest.request(
                    () -> updates.changes(id.toString(), shown.id().toString()),
                    changes -> rates.getChildren().setAll(heading, new RateChanges(changes)));
            Ui.watch(from, compare);
        }
    }
}
