package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.StorageProduct;

/**
 * The sizes of shared storage: one row for files in use, one for cold data, and one for each further entry that a
 * scenario file brought. While all are blank, the question counts as unanswered.
 */
public final class StorageFields extends VBox {
    private static final double GIB_PER_TIB = 1024;
    private static final double TB_PER_TIB = 0x1p40 / 1e12;

    private final ScenarioDraft draft;
    private final Catalog catalog;
    private final ObservableValue<String> region;
    private final List<String> products;
    private final List<Slot> slots = new ArrayList<>();
    private final Node unpriceable;
    private boolean editing;

    /** A row of the form. {@code entry} holds the growth and the backup, which other fields edit. */
    private record Slot(
            String label,
            ObjectProperty<String> product,
            ObjectProperty<@Nullable Double> tib,
            Scenario.Storage entry) {
        Slot(String label, String product) {
            this(
                    label,
                    new SimpleObjectProperty<>(product),
                    new SimpleObjectProperty<>(),
                    new Scenario.Storage(product, 0, 0, null));
        }

        Slot(String label, Scenario.Storage entry) {
            this(
                    label,
                    new SimpleObjectProperty<>(entry.product()),
                    new SimpleObjectProperty<>(entry.gib() / GIB_PER_TIB),
                    entry);
        }

        Scenario.Storage edited() {
            double gib = Objects.requireNonNull(tib.get()) * GIB_PER_TIB;
            return (product.get().equals(entry.product()) ? entry : entry.in(product.get(), 0)).withGib(gib);
        }
    }

    public StorageFields(Fields fields, Catalog catalog) {
        this.catalog = catalog;
        region = fields.value(Scenario::region);
        getStyleClass().add("fields");
        draft = fields.draft();
        products = catalog.lineup().storageProducts().stream()
                .map(StorageProduct::name)
                .sorted()
                .toList();
        unpriceable = fields.unpriceable(Keys.STORAGE.path());
        Ui.watch(fields.value(Keys.STORAGE), storage -> {
            if (!editing) {
                show(storage.orElse(null));
            }
        });
    }

    private void show(@Nullable List<Scenario.Storage> storage) {
        List<Scenario.Storage> rest = new ArrayList<>(Objects.requireNonNullElse(storage, List.of()));
        slots.clear();
        slots.add(take(rest, text("forms.filesInUse"), "filestore-zonal", false));
        slots.add(take(rest, text("forms.coldData"), "gcs-coldline", true));
        rest.forEach(entry -> slots.add(new Slot(text("forms.moreStorage"), entry)));
        if (storage != null && storage.isEmpty()) {
            slots.get(0).tib().set(0.0);
        }
        getChildren().setAll(slots.stream().map(this::row).toList());
        getChildren().add(unpriceable);
    }

    private static Slot take(List<Scenario.Storage> entries, String label, String product, boolean bucket) {
        Optional<Scenario.Storage> entry = entries.stream()
                .filter(one -> one.product().startsWith("gcs-") == bucket)
                .findFirst();
        entry.ifPresent(entries::remove);
        return entry.map(one -> new Slot(label, one)).orElseGet(() -> new Slot(label, product));
    }

    private Node row(Slot slot) {
        NumberInput size = Ui.withId("storage-" + slots.indexOf(slot), new NumberInput(slot.tib(), tib -> {
            if (tib != null && (tib < 0 || tib > 500_000)) {
                return text("forms.badSize", Formats.number(500_000));
            }
            slot.tib().set(tib);
            return save();
        }));
        Accessible.named(Formats.listed(slot.label(), text("unit.tib")), size);
        ComboBox<String> product = Accessible.named(
                text("forms.productFor", slot.label()),
                Choices.list(products, Names::storage, slot.product(), chosen -> {
                    slot.product().set(chosen);
                    save();
                }));
        product.setId("storage-product-" + slots.indexOf(slot));
        product.setCellFactory(unused -> new PricedProduct());
        product.setButtonCell(new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setText(name == null ? null : Names.storage(name));
            }
        });
        ObservableValue<String> bought = slot.product()
                .flatMap(name -> slot.tib().map(tib -> sizes(name, tib)))
                .orElse("");
        return Ui.styled(
                new VBox(
                        Ui.row(Ui.grow(Ui.paragraph(slot.label())), size, Ui.label(text("unit.tib"), "muted", "unit")),
                        product,
                        Ui.message(size.problem(), "field-error"),
                        Ui.message(bought, "muted", "small")),
                "field");
    }

    /** A NAS is sold in TB, which are a tenth smaller, and some products only in steps. */
    private String sizes(String product, double tib) {
        double gib = tib * GIB_PER_TIB;
        double billed = catalog.lineup()
                .storageProduct(product)
                .map(sold -> sold.billedGib(gib))
                .orElse(gib);
        String terabytes = Formats.number(tib * TB_PER_TIB, 1);
        if (tib == 0) {
            return "";
        }
        return billed > gib
                ? text("forms.inTbBilled", terabytes, Formats.number(billed / GIB_PER_TIB))
                : text("forms.inTb", terabytes);
    }

    /** Products differ a hundredfold in price, which their names do not tell. */
    private final class PricedProduct extends ListCell<String> {
        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            textProperty()
                    .bind(region.map(where -> name == null
                            ? ""
                            : catalog.storageMonth(name, where, GIB_PER_TIB)
                                    .map(month -> text(
                                            "forms.productPrice",
                                            Names.storage(name),
                                            MoneyFormat.WINDOW.rounded(Metered.usd(month))))
                                    .orElseGet(() -> text("forms.productUnpriced", Names.storage(name)))));
        }
    }

    private String save() {
        List<Scenario.Storage> entries = slots.stream()
                .filter(slot -> slot.tib().get() != null)
                .map(Slot::edited)
                .toList();
        editing = true;
        try {
            return draft.type(Keys.STORAGE, entries.isEmpty() ? Optional.empty() : Optional.of(entries));
        } finally {
            editing = false;
        }
    }
}
