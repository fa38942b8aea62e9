package org.liftplan.app.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Plans;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that apply a preset or a plan to the chosen scenario. */
final class EstimatePreset {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Set placement and servers as for batch, slurm-gcp or lift-and-shift.")
    private @Nullable String name;

    @Option(names = "--plan", paramLabel = "FILE", description = "A Databricks plan, in place of the scenario's own.")
    private @Nullable Path plan;

    /** What --set gives wins over both. */
    Scenario applyTo(Scenario given) {
        if (name == null && plan == null) {
            return given;
        }
        Scenario scenario = plan == null ? given : ScenarioFormat.with(given, "databricks", Plans.read(plan));
        CommandSpec spec = Objects.requireNonNull(command);
        Scenario changed = name == null
                ? scenario
                : Arrays.stream(Preset.values())
                        .filter(preset -> preset.key().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new ParameterException(
                                spec.commandLine(),
                                "--preset: \"" + name + "\" is not a preset. Choose one of "
                                        + Arrays.stream(Preset.values())
                                                .map(Preset::key)
                                                .collect(Collectors.joining(", "))
                                        + "."))
                        .apply(scenario);
        Map<String, String> settings = spec.findOption("--set").getValue();
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            changed = ScenarioFormat.withYaml(changed, setting.getKey(), setting.getValue());
        }
        return changed;
    }
}
