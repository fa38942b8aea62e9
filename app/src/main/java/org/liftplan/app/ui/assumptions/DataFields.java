package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.StorageFields;
import org.liftplan.app.ui.kit.Accessible;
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
                new StorageFields(fields, catalog),
                fields.number("egress.gibPerMonth", text("assumptions.egressPerMonth"), text("unit.gib")),
                Ui.more(
                        text("assumptions.growthBackupsTraffic"),
                        () -> Fields.group(growth(fields, catalog.lineup()), traffic(fields, catalog))));
    }

    private static Node growth(Fields fields, Lineup lineup) {
        List<String> targets = Fields.orNone(lineup.storageProducts().stream()
                .map(StorageProduct::name)
                .filter(name -> name.startsWith("gcs-"))
                .toList());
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
                                        fields.number(
                                                key + ".growthPercentPerYear", text("assumptions.yearlyGrowth"), "%"),
                                        Accessible.named(
                                                text("assumptions.backup"),
                                                Choices.list(
                                                        targets,
                                                        target -> target.isEmpty()
                                                                ? text("assumptions.noBackup")
                                                                : text("common.toTarget", Names.storage(target)),
                                                        backup,
                                                        target -> fields.draft()
                                                                .set(
                                                                        key + ".backup"
                                                                                + (target.isEmpty() ? "" : ".product"),
                                                                        target.isEmpty() ? null : target))),
                                        Ui.showWhile(
                                                fields.number(
                                                        key + ".backup.copies", text("assumptions.backupCopies"), ""),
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
                fields.number("egress.gibPerJob", text("assumptions.egressPerJob"), text("unit.gib")),
                Fields.unlabelled(fields.segments(
                        "egress.tier",
                        text("assumptions.networkTier"),
                        "premium",
                        text("assumptions.premiumTier"),
                        "standard",
                        text("assumptions.standardTier"))),
                fields.onlyIf(
                        scenario -> scenario.egress().tier() == Scenario.Tier.PREMIUM,
                        Fields.unlabelled(fields.list(
                                "egress.destination",
                                text("assumptions.destination"),
                                destinations,
                                place -> text("common.toTarget", Names.words(place))))));
    }

    private static List<String> products(Scenario scenario) {
        return Objects.requireNonNullElse(scenario.storage(), List.<Scenario.Storage>of()).stream()
                .map(Scenario.Storage::product)
                .toList();
    }
}
