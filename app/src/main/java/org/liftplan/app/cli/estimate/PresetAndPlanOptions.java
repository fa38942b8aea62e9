package org.liftplan.app.cli.estimate;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Plans;
import picocli.CommandLine.Option;

/** The options that apply a preset or a plan to the chosen scenario. */
final class PresetAndPlanOptions {

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Set placement and servers as for batch, slurm-gcp or lift-and-shift.")
    private @Nullable Preset preset;

    @Option(names = "--plan", paramLabel = "FILE", description = "A Databricks plan, in place of the scenario's own.")
    private @Nullable Path plan;

    Scenario applyTo(Scenario given) {
        Scenario planned = plan == null ? given : given.with(Keys.DATABRICKS, Optional.of(Plans.read(plan)));
        return preset == null ? planned : preset.apply(planned);
    }
}
