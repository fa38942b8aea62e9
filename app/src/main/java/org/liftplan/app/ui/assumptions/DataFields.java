package org.liftplan.app.ui.assumptions;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.StorageFields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.StorageProduct;

/** Shared storage, how it grows and is backed up, and the traffic out. */
final class DataFields {
    private DataFields() {}

    static Node of(Fields fields, Catalog catalog) {
        return Fields.group(
                new StorageFields(fields, catalog.lineup()),
                fields.number("egress.gibPerMonth", "Data out, a month", "GiB"),
                Ui.more(
                        "Growth, backups and traffic",
                        () -> Fields.group(growth(fields, catalog.lineup()), traffic(fields, catalog))));
    }

    private static Node growth(Fields fields, Lineup lineup) {
        List<String> targets = Stream.concat(
                        Stream.of(""),
                        lineup.storageProducts().stream()
                                .map(StorageProduct::name)
                                .filter(name -> name.startsWith("gcs-")))
                .toList();
        VBox all = Fields.group();
        Ui.watch(fields.value(DataFields::products), (List<String> products) -> {
            all.getChildren().clear();
            for (int i = 0; i < products.size(); i++) {
                String key = "storage[" + i + "]";
                ObservableValue<String> backup = fields.word(key + ".backup.product");
                all.getChildren()
                        .add(Ui.styled(
                                Fields.group(
                                        Ui.label(Names.storage(products.get(i)), "strong"),
                                        fields.number(key + ".growthPercentPerYear", "Grows a year by", "%"),
                                        Choices.list(
                                                targets,
                                                target ->
                                                        target.isEmpty() ? "No backup" : "To " + Names.storage(target),
                                                backup,
                                                target -> fields.draft()
                                                        .set(
                                                                key + ".backup" + (target.isEmpty() ? "" : ".product"),
                                                                target.isEmpty() ? null : target)),
                                        Ui.showWhile(
                                                fields.number(key + ".backup.copies", "Backup copies", ""),
                                                backup.map(target -> !target.isEmpty()))),
                                "entry"));
            }
        });
        return all;
    }

    private static Node traffic(Fields fields, Catalog catalog) {
        List<String> destinations = catalog.networkDestinations(
                "internet-premium", ScenarioFormat.defaults().region());
        return Fields.group(
                fields.number("egress.gibPerJob", "Data out, each job", "GiB"),
                fields.segments("egress.tier", "", "premium", "Premium Tier", "standard", "Standard Tier"),
                fields.onlyIf(
                        scenario -> scenario.egress().tier() == Scenario.Tier.PREMIUM,
                        fields.list("egress.destination", "", destinations, place -> "To " + Names.words(place))));
    }

    private static List<String> products(Scenario scenario) {
        return Objects.requireNonNullElse(scenario.storage(), List.<Scenario.Storage>of()).stream()
                .map(Scenario.Storage::product)
                .toList();
    }
}
