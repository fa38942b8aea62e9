package org.liftplan.app.cli.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option that applies a preset to the chosen scenario. */
public final class PresetOption {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            converter = PresetOption.Key.class,
            description = "Set placement and servers as for batch, slurm-gcp or lift-and-shift.")
    private @Nullable Preset preset;

    public Scenario applyTo(Scenario given) {
        return preset == null ? given : preset.apply(given);
    }

    static final class Key implements CommandLine.ITypeConverter<Preset> {
        @Override
        public Preset convert(String typed) {
            return WordOptions.of(typed, List.of(Preset.values()), Preset::key);
        }
    }
}
