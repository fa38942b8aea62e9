package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.NavigableMap;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.FileKind;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.CatalogOrigin;

/** The tab for refreshing prices, and for the catalog files that carry them to a machine that is offline. */
final class CatalogsTab extends BorderPane {
    private final PricesModel model;
    private final StringProperty written = new SimpleStringProperty("");

    CatalogsTab(PricesModel model) {
        this.model = model;
        VBox list = new VBox();
        Ui.watch(
                model.catalogs(),
                (NavigableMap<CatalogId, CatalogOrigin> all) ->
                        list.getChildren().setAll(grid(all)));
        VBox here = Ui.card(
                text("prices.catalogs"),
                Ui.paragraph(text("prices.offlineHint"), "muted"),
                list,
                Ui.row(Ui.button(text("prices.importACatalog"), Feather.UPLOAD, this::importFile)),
                Ui.message(written, "muted", "small"));
        setCenter(Ui.page(Ui.columns(new RefreshCard(model), here)));
    }

    private Grid grid(NavigableMap<CatalogId, CatalogOrigin> all) {
        Grid grid = new Grid(Grid.wide(text("prices.pricesOf")), text("prices.origin"), "", "");
        all.descendingMap()
                .forEach((id, origin) -> grid.row(
                        PricesModel.title(id),
                        origin.key(),
                        Ui.link(text("prices.export"), () -> exportFile(id)),
                        origin == CatalogOrigin.BUNDLED ? "" : Ui.link(text("prices.deleteLink"), () -> delete(id))));
        return grid;
    }

    private void importFile() {
        Dialogs.openFile(getScene().getWindow(), text("prices.importPriceCatalog"))
                .ifPresent(model::importFile);
    }

    private void exportFile(CatalogId id) {
        Session session = model.session();
        Dialogs.saveFile(getScene().getWindow(), text("prices.exportPriceCatalog"), "liftplan-prices-" + id + ".zip")
                .ifPresent(file -> session.workers()
                        .store(
                                () -> session.liftplan()
                                        .priceUpdates()
                                        .exportFile(id.toString(), session.chosenFile(file, FileKind.CATALOG)),
                                done -> written.set(text("prices.wrote", file))));
    }

    private void delete(CatalogId id) {
        String question = text("prices.deleteQuestion", PricesModel.title(id));
        String consequence = text("prices.deleteConsequence");
        if (Dialogs.confirm(getScene().getWindow(), question, consequence, text("common.delete"))) {
            model.delete(id);
        }
    }
}
