package org.liftplan.app.cli;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "estimate", description = "Price a history on Google Cloud.")
final class EstimateCommand extends SourceCommand {
    @Mixin
    private ScenarioOptions scenarioOptions = new ScenarioOptions();

    @Mixin
    private EstimatePreset preset = new EstimatePreset();

    @Option(
            names = "--by",
            paramLabel = "GROUP",
            description = "Also split by user, account, partition, queue, qos, state or month.")
    private @Nullable Grouping grouping;

    @Option(names = "--shapes", description = "Also list the job shapes, the dearest first, with their machines.")
    private boolean shapes;

    @Override
    void run(Liftplan liftplan, Supplier<Workload> history) {
        Scenario scenario = preset.applyTo(scenarioOptions.resolve(liftplan));
        Estimate estimate = liftplan.estimates().estimate(history.get(), scenario);
        List<String> warnings = withSourceWarnings(estimate.warnings());
        Terminal terminal = terminal();
        terminal.result(
                () -> EstimateDetailJson.addTo(EstimateJson.of(estimate, warnings, grouping), estimate, shapes),
                () -> EstimateText.print(terminal, estimate, grouping, shapes));
        warnings.forEach(terminal::warn);
    }
}
