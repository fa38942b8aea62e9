package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.StorageProduct;

/**
 * The sizes of shared storage: one row for files in use, one for cold data, and one for each further entry that a
 * scenario file brought. While all are blank, the question counts as unanswered.
 */
public final class StorageFields extends VBox {
    private static final double GIB_PER_TIB = 1024;

    private final ScenarioDraft draft;
    private final List<String> products;
    private final List<Slot> slots = new ArrayList<>();
    private final Node unpriceable;
    private boolean editing;

    private record Slot(
            String label,
            ObjectProperty<String> product,
            ObjectProperty<@Nullable Double> tib,
            Map<String, Object> rest) {
        Slot(String label, String product) {
            this(label, new SimpleObjectProperty<>(product), new SimpleObjectProperty<>(), new HashMap<>());
        }

        /** Keeps the entry's growth and backup, which other fields edit. */
        Slot holding(Scenario.Storage entry) {
            product.set(entry.product());
            tib.set(entry.gib() / GIB_PER_TIB);
            rest.put("growthPercentPerYear", entry.growthPercentPerYear());
            Optional.ofNullable(entry.backup())
                    .ifPresent(backup ->
                            rest.put("backup", Map.of("product", backup.product(), "copies", backup.copies())));
            return this;
        }

        Map<String, Object> entry() {
            Map<String, Object> entry = new HashMap<>(rest);
            entry.putAll(Map.of("product", product.get(), "gib", Objects.requireNonNull(tib.get()) * GIB_PER_TIB));
            return entry;
        }
    }

    public StorageFields(Fields fields, Lineup lineup) {
        getStyleClass().add("fields");
        draft = fields.draft();
        products = lineup.storageProducts().stream()
                .map(StorageProduct::name)
                .sorted()
                .toList();
        unpriceable = fields.unpriceable("storage");
        Ui.watch(fields.value(scenario -> Optional.ofNullable(scenario.storage())), storage -> {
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
        rest.forEach(entry -> slots.add(new Slot(text("forms.moreStorage"), "").holding(entry)));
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
        return entry.map(new Slot(label, product)::holding).orElseGet(() -> new Slot(label, product));
    }

    private Node row(Slot slot) {
        NumberInput size = Ui.withId("storage-" + slots.indexOf(slot), new NumberInput(slot.tib(), tib -> {
            if (tib != null && (tib < 0 || tib > 500_000)) {
                return text("forms.badSize", Formats.number(500_000));
            }
            slot.tib().set(tib);
            return save();
        }));
        size.setAccessibleText(Formats.listed(slot.label(), text("unit.tib")));
        Node product = Accessible.named(
                text("forms.productFor", slot.label()),
                Choices.list(products, Names::storage, slot.product(), chosen -> {
                    slot.product().set(chosen);
                    save();
                }));
        return Ui.styled(
                new VBox(
                        Ui.row(Ui.grow(Ui.paragraph(slot.label())), size, Ui.label(text("unit.tib"), "muted", "unit")),
                        product,
                        Ui.message(size.problem(), "field-error")),
                "field");
    }

    private String save() {
        List<Map<String, Object>> entries = slots.stream()
                .filter(slot -> slot.tib().get() != null)
                .map(Slot::entry)
                .toList();
        editing = true;
        try {
            return draft.type("storage", entries.isEmpty() ? null : entries);
        } finally {
            editing = false;
        }
    }
}
