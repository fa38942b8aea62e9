package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.PriceUpdates;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogId;

/** The Prices screen: a catalog to browse, what has changed in it, and where newer ones come from. */
public final class PricesView extends BorderPane {
    private final PricesModel model;
    private final TabPane tabs = Ui.tabs();
    private final Tab changes;
    private final Tab catalogs;
    private final HBox bar = Ui.styled(Ui.row(), "prices-bar");

    public PricesView(Session session) {
        model = new PricesModel(session);
        getStylesheets()
                .add(Objects.requireNonNull(PricesView.class.getResource("prices.css"))
                        .toExternalForm());
        for (PriceCategory category : PriceCategory.values()) {
            tab(category.id(), category.title(), inView -> new PriceCategoryTab(model, category));
        }
        changes = tab(
                "what-changed", text("prices.whatChanged"), inView -> new ChangesTab(model, inView, this::showRefresh));
        catalogs = tab("refresh-and-files", text("prices.refreshAndFiles"), inView -> new CatalogsTab(model));
        setTop(bar);
        setCenter(tabs);
        Ui.watch(
                model.lastUpdate(),
                (PriceUpdates.Update update) -> tabs.getSelectionModel().select(changes));
        ObservableValue<Catalog> used = session.scenarios().catalog();
        Ui.onChange(this::fillBar, model.shown(), model.catalogs(), session.workloadProperty(), used);
    }

    /** Takes in an exported catalog, and shows what it changes. */
    public void importFile(Path file) {
        model.importFile(file);
    }

    /** A tab is made when it is first opened, so that the keyring is left alone until a refresh is wanted. */
    private Tab tab(String id, String title, Function<ObservableValue<Boolean>, Node> content) {
        Tab tab = Ui.tab(
                id,
                title,
                made -> new BorderPane(content.apply(made.selectedProperty()
                        .and(model.session().screenProperty().isEqualTo(Session.Screen.PRICES)))));
        tabs.getTabs().add(tab);
        return tab;
    }

    private void showRefresh() {
        tabs.getSelectionModel().select(catalogs);
    }

    private void fillBar() {
        Catalog shown = model.shown().getValue();
        if (shown == null) {
            return;
        }
        Map<String, String> places = new TreeMap<>();
        shown.lineup().regions().forEach(region -> places.put(region.id(), region.id() + " · " + region.location()));
        ObservableValue<String> region = model.region().when(model.shown().map(shown::equals));
        var catalog = Choices.list(
                List.copyOf(model.catalogs().getValue().descendingKeySet()),
                PricesModel::title,
                new SimpleObjectProperty<>(shown.id()),
                id -> model.show(id.toString()));
        Node place = Choices.list(
                List.copyOf(places.keySet()), id -> places.getOrDefault(id, id), region, model.region()::set);
        Node refresh = Ui.button(text("prices.refresh"), Feather.REFRESH_CW, this::showRefresh);
        bar.getChildren()
                .setAll(
                        Ui.fixed(Ui.label(text("prices.pricesOf"), "strong")),
                        Ui.withId("price-catalog", Ui.fixed(Accessible.named(text("prices.priceCatalog"), catalog))),
                        Ui.fixed(Ui.label(text("prices.inRegion"), "strong")),
                        Ui.withId("price-region", Accessible.named(text("common.region"), place)),
                        Ui.spacer(),
                        status(shown),
                        Ui.withId("show-refresh", refresh));
    }

    private Node status(Catalog shown) {
        CatalogId newest = model.catalogs().getValue().lastKey();
        CatalogId used = model.session().scenarios().catalog().getValue().id();
        if (model.hasScenario() && !used.equals(shown.id())) {
            return Ui.link(
                    text("prices.yourScenarioUses", PricesModel.title(used)),
                    () -> tabs.getSelectionModel().select(changes));
        }
        if (!newest.equals(shown.id())) {
            return Ui.link(text("prices.newerPricesHere"), () -> {
                model.show(newest.toString());
                tabs.getSelectionModel().select(changes);
            });
        }
        long age = ChronoUnit.DAYS.between(shown.asOf(), LocalDate.now(ZoneId.systemDefault()));
        return Ui.muted(age < 1 ? text("prices.todayListPrices") : text("prices.age", age));
    }
}
