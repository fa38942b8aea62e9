package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;

/** Where machines are bought, and at what price. */
final class PurchaseFields {
    private static final String COMMITMENTS = "discounts.commitments";

    private PurchaseFields() {}

    static Node regionAndSpot(Fields fields, Lineup lineup, ObservableValue<Boolean> slurm) {
        return Fields.group(
                Fields.unlabelled(fields.region(lineup)),
                Ui.showWhile(
                        Fields.unlabelled(fields.segments(
                                "purchase",
                                text("common.purchase"),
                                "on-demand",
                                text("common.onDemand"),
                                "spot",
                                text("common.spot"))),
                        slurm),
                Ui.showWhile(Fields.hint(text("assumptions.databricksHint")), slurm.map(runs -> !runs)),
                fields.onlyIf(
                        scenario -> scenario.hasSpotRuns() || scenario.hasSpotWorkers(),
                        fields.number(
                                "spot.interruptionsPerHour", text("assumptions.interruptions"), text("unit.perHour"))),
                Ui.showWhile(
                        Fields.group(fields.onlyIf(
                                Scenario::hasSpotRuns,
                                fields.number(
                                        "spot.checkpointMinutes",
                                        text("assumptions.checkpoints"),
                                        text("unit.minutes")),
                                fields.flag("spot.fallback", text("assumptions.spotFallback")))),
                        slurm));
    }

    static Node discounts(Fields fields, Lineup lineup) {
        return Fields.group(
                fields.flag("discounts.sustainedUse", text("assumptions.sustainedUse")),
                fields.number("discounts.negotiatedPercent", text("assumptions.negotiatedDiscount"), "%"),
                fields.entries(COMMITMENTS, PurchaseFields::titles, key -> commitment(fields, lineup, key)),
                fields.unpriceable(COMMITMENTS),
                fields.adder(COMMITMENTS, text("assumptions.commitVcpusMemory"), Map.of("family", "e2", "years", 3)),
                fields.adder(
                        COMMITMENTS,
                        text("assumptions.commitHourlySpend"),
                        Map.of("flexibleUsdPerHour", 0, "years", 3)),
                Fields.hint(text("assumptions.commitmentHint")));
    }

    private static List<String> titles(Scenario scenario) {
        return scenario.discounts().commitments().stream()
                .map(commitment -> commitment instanceof Commitment.Flexible
                        ? text("assumptions.flexibleCommitment")
                        : text("assumptions.resourceCommitment"))
                .toList();
    }

    private static Node commitment(Fields fields, Lineup lineup, String key) {
        Node term = Choices.segments(
                List.of(1.0, 3.0),
                years -> text("common.yearCount", years),
                fields.amount(key + ".years").orElse(0.0),
                years -> fields.draft().set(key + ".years", years));
        if (fields.amount(key + ".flexibleUsdPerHour").getValue() != null) {
            String fee = key + ".flexibleUsdPerHour";
            return Fields.group(
                    fields.number(
                            fee,
                            text("assumptions.feeAnHour"),
                            text("unit.usd"),
                            new NumberInput(
                                    fields.amount(fee), usd -> fields.draft().type(fee, usd == null ? 0 : usd))),
                    term);
        }
        List<String> models = Fields.orNone(lineup.gpuModels());
        return Fields.group(
                Fields.unlabelled(fields.list(
                        key + ".family",
                        text("assumptions.machineFamily"),
                        lineup.families(),
                        family -> text("assumptions.family", family))),
                fields.number(key + ".vcpus", text("assumptions.vcpus"), ""),
                fields.number(key + ".memoryGib", text("common.memory"), text("unit.gib")),
                fields.number(key + ".gpus", text("common.gpus"), ""),
                Ui.showWhile(
                        Fields.unlabelled(fields.list(
                                key + ".gpu",
                                text("common.gpuModel"),
                                models,
                                model -> model.isEmpty() ? text("assumptions.familyGpu") : Names.gpu(model))),
                        fields.amount(key + ".gpus").map(gpus -> true)),
                term);
    }
}
