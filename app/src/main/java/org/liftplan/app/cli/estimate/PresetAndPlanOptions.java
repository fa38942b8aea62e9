package org.liftplan.app.cli.estimate;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.PresetOption;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Plans;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that apply a preset or a plan to the chosen scenario. */
final class PresetAndPlanOptions {

    @Mixin
    private PresetOption preset = new PresetOption();

    @Option(names = "--plan", paramLabel = "FILE", description = "A Databricks plan, in place of the scenario's own.")
    private @Nullable Path plan;

    Scenario applyTo(Scenario given) {
        Scenario planned = plan == null ? given : given.with(Keys.DATABRICKS, Optional.of(Plans.read(plan)));
        return preset.applyTo(planned);
    }
}
