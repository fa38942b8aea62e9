package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.function.DoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Tables;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.PurchaseModel;

/** The prices of one kind of thing in a region, with the chosen row's rates and other regions beside them. */
final class PriceCategoryTab extends BorderPane {
    private final PricesModel model;
    private final PriceCategory category;
    private final Latest latest;
    private final TableView<PriceRow> table;
    private final TextField filter = Accessible.named(text("prices.filter"), new TextField());
    private final Label count = Ui.fixed(Ui.muted(""));
    private final TableColumn<PriceRow, PriceRow> oldest;
    private List<PriceRow> rows = List.of();
    private String region = "";

    PriceCategoryTab(PricesModel model, PriceCategory category) {
        this.model = model;
        this.category = category;
        String id = category.id();
        latest = model.session().workers().latest();
        table = Accessible.named(category.title(), PriceColumns.table("prices-" + id));
        addColumns();
        oldest = PriceColumns.add(table, text("prices.oldestRate"), 102, row -> row.asOf(region), Formats::date);
        filter.setId("filter-" + id);
        filter.setPromptText(
                category == PriceCategory.MACHINES ? text("prices.filterMachines") : text("prices.filterByName"));
        filter.setPrefWidth(280);
        filter.textProperty().addListener((property, was, now) -> applyFilter());
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener(
                        (property, was, row) -> setRight(row == null ? null : new PriceDetail(model, row, region)));
        table.setPlaceholder(Ui.muted(text("prices.noRows")));
        setCenter(Ui.styled(new VBox(Ui.row(filter, Ui.spacer(), count), Ui.grow(table)), "page"));
        model.session()
                .draft()
                .scenarioProperty()
                .map(Scenario::priceOverrides)
                .addListener((property, was, now) -> table.refresh());
        model.session().workloadProperty().addListener((property, was, now) -> load());
        model.region().addListener((property, was, now) -> load());
        Ui.watch(model.shown(), (Catalog catalog) -> load());
    }

    private void addColumns() {
        PriceColumns.wrapping(table, text("common.name"), category.hasModels() ? 170 : 210, PriceRow::name);
        PriceColumns.wrapping(
                table,
                category == PriceCategory.MACHINES ? text("prices.shape") : text("prices.detailHeading"),
                260,
                PriceRow::detail);
        if (category.hasModels()) {
            price(text("common.onDemand"), PurchaseModel.ON_DEMAND, MoneyFormat.WINDOW::fine);
            price(text("common.spot"), PurchaseModel.SPOT, MoneyFormat.WINDOW::fine);
            price(text("common.flexStart"), PurchaseModel.FLEX_START, MoneyFormat.WINDOW::fine);
            price(text("common.yearCount", 1), PurchaseModel.COMMIT_1Y, MoneyFormat.WINDOW::fine);
            price(text("common.yearCount", 3), PurchaseModel.COMMIT_3Y, MoneyFormat.WINDOW::fine);
        } else {
            price(text("prices.price"), PurchaseModel.ON_DEMAND, MoneyFormat.WINDOW::exact);
            Tables.column(table, text("prices.unitHeading"), 105, PriceRow::unit);
        }
    }

    private void price(String title, PurchaseModel purchase, DoubleFunction<String> text) {
        PriceColumns.add(
                table,
                title,
                purchase == PurchaseModel.ON_DEMAND ? 98 : 80,
                row -> row.usd(region, purchase, model.overrides()),
                text::apply,
                row -> row.rates(region, purchase)
                        .anyMatch(rate -> model.overrides().containsKey(rate.id())));
    }

    private void load() {
        Catalog catalog = model.shown().getValue();
        String wanted = model.region().get();
        if (catalog != null) {
            latest.request(() -> category.rows(catalog, wanted), found -> {
                rows = found;
                region = wanted;
                oldest.setVisible(found.stream()
                        .flatMap(row -> row.asOf(wanted).stream())
                        .anyMatch(day -> !day.equals(catalog.asOf())));
                applyFilter();
            });
        }
    }

    private void applyFilter() {
        PriceRow chosen = table.getSelectionModel().getSelectedItem();
        table.getSelectionModel().clearSelection();
        PriceColumns.fill(
                table,
                rows.stream().filter(row -> row.matches(filter.getText())).toList());
        count.setText(
                category.hasModels()
                        ? text("prices.hourlyRowCount", table.getItems().size())
                        : text("prices.rowCount", table.getItems().size()));
        table.getItems().stream()
                .filter(row -> chosen != null
                        && row.name().equals(chosen.name())
                        && row.detail().equals(chosen.detail()))
                .findFirst()
                .or(() -> table.getItems().stream().findFirst())
                .ifPresent(table.getSelectionModel()::select);
    }
}
