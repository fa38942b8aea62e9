package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Latest;
import org.liftplan.app.ui.session.ScenarioDraft;
import org.liftplan.app.ui.session.Workers;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.mapping.GpuMatch;
import org.liftplan.core.estimate.mapping.GpuMatcher;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.pricing.Catalog;

/** For each GPU type of a workload, the Google model that stands for it. */
public final class GpuFields {
    private static final String AUTOMATIC = "";

    private GpuFields() {}

    public static List<Node> of(Fields fields, Catalog catalog, List<String> siteTypes, Workers workers) {
        return siteTypes.stream()
                .map(type -> field(fields, catalog, type, workers.latest()))
                .toList();
    }

    /** The automatic model follows the region and the choices for other types, so the field is made anew when it changes. */
    private static Node field(Fields fields, Catalog catalog, String type, Latest latest) {
        List<String> models = Fields.orNone(catalog.lineup().gpuModels());
        VBox holder = new VBox(4, field(fields, models, type, Formats.UNKNOWN));
        Ui.watch(
                fields.value(scenario -> withoutChoice(type, scenario)),
                (Scenario others) -> latest.request(() -> new GpuMatcher(catalog, others).match(type), match -> {
                    holder.getChildren().setAll(field(fields, models, type, label(match)));
                    if (!match.why().isEmpty()) {
                        holder.getChildren()
                                .add(Ui.showWhile(
                                        Fields.hint(match.why()),
                                        fields.value(scenario ->
                                                !scenario.get(Keys.GPUS).containsKey(type))));
                    }
                }));
        return holder;
    }

    private static Node field(Fields fields, List<String> models, String type, String automatic) {
        ScenarioDraft draft = fields.draft();
        ComboBox<String> box = Choices.list(
                models,
                model -> model.equals(AUTOMATIC) ? automatic : Names.gpu(model),
                fields.value(scenario -> scenario.get(Keys.GPUS).getOrDefault(type, AUTOMATIC)),
                model -> {
                    Map<String, String> gpus =
                            new LinkedHashMap<>(draft.scenario().get(Keys.GPUS));
                    gpus.compute(type, (key, was) -> model.equals(AUTOMATIC) ? null : model);
                    draft.set(Keys.GPUS, gpus);
                });
        return fields.labelled(
                Keys.GPUS.path() + "." + type,
                type.equals(GpuMatch.UNNAMED) ? text("forms.gpusWithoutName") : text("forms.gpusOfType", type),
                box);
    }

    /** Only what decides a type's automatic model, so that other edits leave its field alone. */
    private static Scenario withoutChoice(String type, Scenario scenario) {
        Map<String, String> others = new HashMap<>(scenario.get(Keys.GPUS));
        others.remove(type);
        return ScenarioFormat.defaults()
                .with(Keys.REGION, scenario.region())
                .with(Keys.OTHER_GPUS, scenario.get(Keys.OTHER_GPUS))
                .with(Keys.UNNAMED_GPU, scenario.get(Keys.UNNAMED_GPU))
                .with(Keys.SHARDS_PER_GPU, scenario.get(Keys.SHARDS_PER_GPU))
                .with(Keys.GPUS, others);
    }

    private static String label(GpuMatch match) {
        String model = Names.gpu(match.model());
        return switch (match.basis()) {
            case SAME -> text("forms.gpuSame", model);
            case CHOSEN, MATCHED -> text("forms.gpuMatched", model);
            case GUESSED -> text("forms.gpuAssumed", model);
        };
    }
}
