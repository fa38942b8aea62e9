package org.liftplan.app.ui.prices;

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
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.CatalogOrigin;

/** Where catalogs come from and go: the refresh, and files for machines that are offline. */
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
                "Catalogs on this machine",
                Ui.paragraph(
                        "For a machine that is offline, refresh on another, export the catalog, and import the file here.",
                        "muted"),
                list,
                Ui.row(Ui.button("Import a catalog…", Feather.UPLOAD, this::importFile)),
                Ui.message(written, "muted", "small"));
        setCenter(Ui.page(Ui.columns(new RefreshCard(model), here)));
    }

    private Grid grid(NavigableMap<CatalogId, CatalogOrigin> all) {
        Grid grid = new Grid("*Prices of", "Origin", "", "");
        all.descendingMap()
                .forEach((id, origin) -> grid.row(
                        PricesModel.title(id),
                        origin.key(),
                        Ui.link("Export…", () -> exportFile(id)),
                        origin == CatalogOrigin.BUNDLED ? "" : Ui.link("Delete…", () -> delete(id))));
        return grid;
    }

    private void importFile() {
        Session session = model.session();
        Dialogs.openFile(getScene().getWindow(), "Import a price catalog")
                .ifPresent(file -> session.workers()
                        .store(() -> session.liftplan().priceUpdates().importFile(file), model::arrived));
    }

    private void exportFile(CatalogId id) {
        Session session = model.session();
        Dialogs.saveFile(getScene().getWindow(), "Export the price catalog", "liftplan-prices-" + id + ".zip")
                .ifPresent(file -> session.workers()
                        .store(
                                () -> session.liftplan().priceUpdates().exportFile(id.toString(), file),
                                done -> written.set("Wrote " + file)));
    }

    private void delete(CatalogId id) {
        if (Dialogs.confirm(
                getScene().getWindow(),
                "Delete the prices of " + PricesModel.title(id) + "?",
                "A refresh cannot bring back the prices of a past day. A catalog that a saved scenario uses is not deleted.",
                "Delete")) {
            model.delete(id);
        }
    }
}
