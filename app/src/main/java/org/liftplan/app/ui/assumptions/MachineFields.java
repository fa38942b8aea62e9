package org.liftplan.app.ui.assumptions;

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
                                "machines.cpu", "One Slurm CPU is", "thread", "a thread", "core", "a whole core")),
                        slurm),
                fields.labelled(
                        "machines.families",
                        "Families",
                        Choices.ticks(
                                families,
                                "Cheapest of all x86",
                                fields.value(scenario -> scenario.machines().families()),
                                chosen -> fields.draft().set("machines.families", chosen))),
                Ui.showWhile(
                        Fields.hint("Families count when clusters are next proposed. A plan keeps its node types."),
                        slurm.map(runs -> !runs)),
                Ui.showWhile(
                        Fields.group(
                                fields.segments(
                                        "machines.sizing",
                                        "Size memory to what jobs",
                                        "allocated",
                                        "asked for",
                                        "used",
                                        "really used"),
                                fields.onlyIf(
                                        scenario -> scenario.machines().sizing() == Scenario.Sizing.USED,
                                        fields.number("machines.headroomPercent", "Headroom over the peak", "%")),
                                fields.flag("machines.custom", "Allow custom shapes")),
                        slurm),
                Ui.more(
                        "GPUs, speeds and memory",
                        () -> Fields.group(
                                Ui.showWhile(gpus, slurm),
                                speeds(fields, families),
                                Ui.showWhile(
                                        Fields.group(
                                                fields.flag(
                                                        "machines.reserveMemory", "Keep memory back for the system"),
                                                fields.number(
                                                        "machines.unknownMemoryGibPerCpu",
                                                        "Unstated memory, a CPU",
                                                        "GiB")),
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
                                            family + " runs jobs at",
                                            "×",
                                            new NumberInput(
                                                    fields.amount(key),
                                                    speed -> fields.draft().type(key, speed == null ? 1 : speed)));
                                })
                                .toList()));
        Node chosen = Choices.ticks(
                families,
                "None: all as fast as yours",
                fields.value(scenario -> List.copyOf(scenario.machines().speed().keySet())),
                ticked -> {
                    Map<String, Double> speeds = new TreeMap<>();
                    ticked.forEach(family -> speeds.put(
                            family, fields.draft().scenario().machines().speed().getOrDefault(family, 1.0)));
                    fields.draft().set("machines.speed", speeds);
                });
        return Fields.group(fields.labelled("machines.speed", "Families with a speed of their own", chosen), factors);
    }
}
