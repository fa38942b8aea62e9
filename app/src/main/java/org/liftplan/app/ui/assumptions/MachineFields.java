package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.GpuFields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Lineup;

/** How a run's machine is chosen. */
final class MachineFields {
    private MachineFields() {}

    static Node of(
            Fields fields, Lineup lineup, ObservableValue<List<String>> gpuTypes, ObservableValue<Boolean> slurm) {
        List<String> families = Names.cpuFamilies(lineup);
        VBox gpus = Fields.group();
        Ui.watch(gpuTypes, (List<String> types) -> gpus.getChildren().setAll(GpuFields.of(fields, lineup, types)));
        return Fields.group(
                Ui.showWhile(
                        Fields.group(fields.segments(
                                "machines.cpu",
                                text("assumptions.cpuMeaning"),
                                "thread",
                                text("assumptions.cpuIsThread"),
                                "core",
                                text("assumptions.cpuIsCore"))),
                        slurm),
                fields.labelled(
                        "machines.families",
                        text("common.families"),
                        Choices.ticks(
                                families,
                                text("assumptions.anyFamily"),
                                fields.value(scenario -> scenario.machines().families()),
                                chosen -> fields.draft().set("machines.families", chosen))),
                Ui.showWhile(Fields.hint(text("assumptions.familiesHint")), slurm.map(runs -> !runs)),
                Ui.showWhile(
                        Fields.group(
                                fields.segments(
                                        "machines.sizing",
                                        text("assumptions.sizing"),
                                        "allocated",
                                        text("assumptions.sizeToRequest"),
                                        "used",
                                        text("assumptions.sizeToUse")),
                                fields.onlyIf(
                                        scenario -> scenario.machines().sizing() == Scenario.Sizing.USED,
                                        fields.number(
                                                "machines.headroomPercent", text("assumptions.headroomOverPeak"), "%")),
                                fields.flag("machines.custom", text("assumptions.allowCustomShapes"))),
                        slurm),
                Ui.more(
                        text("assumptions.gpusSpeedsMemory"),
                        () -> Fields.group(
                                Ui.showWhile(gpus, slurm),
                                speeds(fields, families),
                                Ui.showWhile(
                                        Fields.group(
                                                fields.flag(
                                                        "machines.reserveMemory", text("assumptions.reserveMemory")),
                                                fields.number(
                                                        "machines.unknownMemoryGibPerCpu",
                                                        text("assumptions.unstatedMemory"),
                                                        text("unit.gib"))),
                                        slurm))));
    }

    private static Node speeds(Fields fields, List<String> families) {
        VBox factors = Fields.group();
        Ui.watch(
                fields.value(scenario -> List.copyOf(scenario.machines().speed().keySet())),
                (List<String> given) -> factors.getChildren()
                        .setAll(given.stream()
                                .map(family -> {
                                    String key = "machines.speed." + family;
                                    return fields.number(
                                            key,
                                            text("assumptions.familySpeed", family),
                                            "×",
                                            new NumberInput(
                                                    fields.amount(key),
                                                    speed -> fields.draft().type(key, speed == null ? 1 : speed)));
                                })
                                .toList()));
        Node chosen = Choices.ticks(
                families,
                text("assumptions.noSpeeds"),
                fields.value(scenario -> List.copyOf(scenario.machines().speed().keySet())),
                ticked -> {
                    Map<String, Double> speeds = new TreeMap<>();
                    ticked.forEach(family -> speeds.put(
                            family, fields.draft().scenario().machines().speed().getOrDefault(family, 1.0)));
                    fields.draft().set("machines.speed", speeds);
                });
        return Fields.group(fields.labelled("machines.speed", text("assumptions.speedFamilies"), chosen), factors);
    }
}
