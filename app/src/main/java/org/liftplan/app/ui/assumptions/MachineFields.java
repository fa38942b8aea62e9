package org.liftplan.app.ui.assumptions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.GpuFields;
import org.liftplan.app.ui.forms.NumberInput;
import org.liftplan.app.ui.forms.SectionForm;
import org.liftplan.app.ui.forms.SiteDialog;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Workers;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Section;
import org.liftplan.pricing.Catalog;

/** How a run's machine is chosen. */
final class MachineFields {
    private MachineFields() {}

    static Node of(
            Fields fields,
            Catalog catalog,
            ObservableValue<List<String>> gpuTypes,
            ObservableValue<Boolean> slurm,
            Workers workers) {
        List<String> families = Names.cpuFamilies(catalog.lineup());
        VBox gpus = Fields.group();
        Ui.watch(
                gpuTypes,
                (List<String> types) -> gpus.getChildren().setAll(GpuFields.of(fields, catalog, types, workers)));
        return new SectionForm(fields, Section.MACHINES, slurm)
                .with(Keys.PROCESSOR, () -> Fields.group(SiteDialog.opener(fields, workers), fields.of(Keys.PROCESSOR)))
                .with(Keys.FAMILIES, () -> families(fields, families, slurm))
                .with(Keys.TYPES, () -> names(fields, Keys.TYPES))
                .with(Keys.PINNED, () -> names(fields, Keys.PINNED))
                .with(Keys.BANNED, () -> names(fields, Keys.BANNED))
                .with(Keys.GPUS, () -> gpus)
                .with(Keys.SPEED, () -> speeds(fields, families))
                .build(text("assumptions.gpusSpeedsMemory"));
    }

    private static Node names(Fields fields, Key<List<String>> key) {
        return Fields.group(fields.textField(key.path(), key.label(), key.none(), true), Fields.hint(key.meaning()));
    }

    private static Node families(Fields fields, List<String> families, ObservableValue<Boolean> slurm) {
        Node ticks = Choices.ticks(
                families,
                text("assumptions.anyFamily"),
                fields.value(Keys.FAMILIES),
                chosen -> fields.draft().set(Keys.FAMILIES, chosen));
        return Fields.group(
                fields.labelled(Keys.FAMILIES, ticks),
                Ui.showWhile(Fields.hint(text("assumptions.familiesHint")), slurm.map(runs -> !runs)));
    }

    private static Node speeds(Fields fields, List<String> families) {
        VBox factors = Fields.group();
        Function<String, Node> field = family -> {
            String key = Keys.SPEED.path() + "." + family;
            NumberInput input =
                    new NumberInput(fields.amount(key), speed -> fields.draft().type(key, speed == null ? 1 : speed));
            return fields.number(key, text("assumptions.familySpeed", family), "×", input);
        };
        ObservableValue<List<String>> timed =
                fields.value(scenario -> List.copyOf(scenario.get(Keys.SPEED).keySet()));
        Ui.watch(
                timed,
                (List<String> given) ->
                        factors.getChildren().setAll(given.stream().map(field).toList()));
        Node chosen = Choices.ticks(families, text("assumptions.noSpeeds"), timed, ticked -> {
            Map<String, Double> speeds = new TreeMap<>();
            ticked.forEach(family ->
                    speeds.put(family, fields.draft().scenario().get(Keys.SPEED).getOrDefault(family, 1.0)));
            fields.draft().set(Keys.SPEED, speeds);
        });
        return Fields.group(fields.labelled(Keys.SPEED.path(), text("assumptions.speedFamilies"), chosen), factors);
    }
}
