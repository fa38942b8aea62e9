package org.liftplan.app.cli;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option that applies a preset to the chosen scenario. */
final class EstimatePreset {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Set placement and servers as for batch, slurm-gcp or lift-and-shift.")
    private @Nullable String name;

    /** What --set gives wins over the preset. */
    Scenario applyTo(Scenario scenario) {
        if (name == null) {
            return scenario;
        }
        CommandSpec spec = Objects.requireNonNull(command);
        Scenario changed = Arrays.stream(Preset.values())
                .filter(preset -> preset.key().equals(name))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "--preset: \"" + name + "\" is not a preset. Choose one of "
                                + Arrays.stream(Preset.values())
                                        .map(Preset::key)
                                        .collect(Collectors.joining(", ")) + "."))
                .apply(scenario);
        Map<String, String> settings = spec.findOption("--set").getValue();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            changed = ScenarioFormat.withYaml(changed, setting.getKey(), setting.getValue());
        }
        return changed;
    }
}
