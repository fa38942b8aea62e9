package org.liftplan.app.ui.assumptions;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.PlannedCluster;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;

/** Where machines are bought, and at what price. */
final class PurchaseFields {
    private static final String COMMITMENTS = "discounts.commitments";

    private PurchaseFields() {}

    static Node regionAndSpot(Fields fields, Lineup lineup, ObservableValue<Boolean> slurm) {
        Map<String, String> places = new TreeMap<>();
        lineup.regions().forEach(region -> places.put(region.id(), region.location()));
        return Fields.group(
                fields.list("region", "", List.copyOf(places.keySet()), id -> id + " (" + places.get(id) + ")"),
                Ui.showWhile(fields.segments("purchase", "", "on-demand", "On demand", "spot", "Spot"), slurm),
                Ui.showWhile(
                        Fields.hint("Spot workers, node types and Photon are chosen on the Databricks screen."),
                        slurm.map(runs -> !runs)),
                fields.onlyIf(
                        scenario -> hasSpotRuns(scenario) || hasSpotWorkers(scenario),
                        fields.number("spot.interruptionsPerHour", "Interruptions of a node", "/ h")),
                Ui.showWhile(
                        Fields.group(fields.onlyIf(
                                PurchaseFields::hasSpotRuns,
                                fields.number("spot.checkpointMinutes", "Checkpoints (0: none)", "min"),
                                fields.flag("spot.fallback", "Go on demand where lost work would cost more"))),
                        slurm));
    }

    private static boolean hasSpotRuns(Scenario scenario) {
        return scenario.purchase() == Scenario.Purchase.SPOT
                || scenario.rules().stream().anyMatch(rule -> rule.purchase() == Scenario.Purchase.SPOT);
    }

    private static boolean hasSpotWorkers(Scenario scenario) {
        ClusterPlan plan = scenario.databricks();
        return plan != null && plan.clusters().stream().anyMatch(PlannedCluster::hasSpotWorkers);
    }

    static Node discounts(Fields fields, Lineup lineup) {
        return Fields.group(
                fields.flag("discounts.sustainedUse", "Sustained use (self-serve billing accounts only)"),
                fields.number("discounts.negotiatedPercent", "Negotiated discount", "%"),
                fields.entries(COMMITMENTS, PurchaseFields::titles, key -> commitment(fields, lineup, key)),
                fields.unpriceable(COMMITMENTS),
                fields.adder(COMMITMENTS, "Commit to vCPUs and memory", Map.of("family", "e2", "years", 3)),
                fields.adder(COMMITMENTS, "Commit to an hourly spend", Map.of("flexibleUsdPerHour", 0, "years", 3)),
                Fields.hint("A commitment is paid whether it is used or not. Compare > Optimize finds the best size."));
    }

    private static List<String> titles(Scenario scenario) {
        return scenario.discounts().commitments().stream()
                .map(commitment ->
                        commitment instanceof Commitment.Flexible ? "Flexible commitment" : "Resource commitment")
                .toList();
    }

    private static Node commitment(Fields fields, Lineup lineup, String key) {
        Node term = Choices.segments(
                List.of(1.0, 3.0),
                years -> years == 1 ? "1 year" : "3 years",
                fields.amount(key + ".years").orElse(0.0),
                years -> fields.draft().set(key + ".years", years));
        if (fields.amount(key + ".flexibleUsdPerHour").getValue() != null) {
            String fee = key + ".flexibleUsdPerHour";
            return Fields.group(
                    fields.number(
                            fee,
                            "Fee an hour",
                            "USD",
                            new NumberInput(
                                    fields.amount(fee), usd -> fields.draft().type(fee, usd == null ? 0 : usd))),
                    term);
        }
        List<String> models =
                Stream.concat(Stream.of(""), lineup.gpuModels().stream()).toList();
        return Fields.group(
                fields.list(key + ".family", "", lineup.families(), family -> "Family " + family),
                fields.number(key + ".vcpus", "vCPUs", ""),
                fields.number(key + ".memoryGib", "Memory", "GiB"),
                fields.number(key + ".gpus", "GPUs", ""),
                Ui.showWhile(
                        fields.list(
                                key + ".gpu",
                                "",
                                models,
                                model -> model.isEmpty() ? "The family's GPU" : Names.gpu(model)),
                        fields.amount(key + ".gpus").map(gpus -> true)),
                term);
    }
}
