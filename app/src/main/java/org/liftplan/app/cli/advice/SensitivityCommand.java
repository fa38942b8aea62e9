package org.liftplan.app.cli.advice;

import java.util.List;
import java.util.function.Supplier;
import org.liftplan.app.cli.estimate.EstimateJson;
import org.liftplan.app.cli.kit.Figures;
import org.liftplan.app.cli.kit.JsonObject;
import org.liftplan.app.cli.kit.ScenarioOptions;
import org.liftplan.app.cli.kit.SourceCommand;
import org.liftplan.app.cli.kit.Table;
import org.liftplan.app.cli.kit.Terminal;
import org.liftplan.core.advice.Sensitivity;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.workload.Workload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "sensitivity", description = "Swing each uncertain assumption, and give a range for the figure.")
public final class SensitivityCommand extends SourceCommand {
    @Mixin
    private ScenarioOptions scenarioOptions = new ScenarioOptions();

    @Override
    protected void run(Liftplan liftplan, Supplier<Workload> history) {
        Scenario scenario = scenarioOptions.resolve(liftplan);
        Estimate base = liftplan.estimates().estimate(history.get(), scenario);
        Terminal terminal = terminal();
        Sensitivity range = terminal.withProgress(progress -> liftplan.advice().sensitivity(base, progress));
        List<String> warnings = withSourceWarnings(base.warnings());
        terminal.result(
                () -> json(range).put("estimate", EstimateJson.of(base, warnings, null)),
                () -> print(terminal, base, range));
        warnings.forEach(terminal::warn);
    }

    private static JsonObject json(Sensitivity range) {
        return JsonObject.of("basis", JsonObject.word(range.basis()))
                .put("baseUsd", range.baseUsd())
                .put("lowUsd", range.lowUsd())
                .put("highUsd", range.highUsd())
                .put(
                        "swings",
                        range.swings().stream()
                                .map(swing -> JsonObject.of("assumption", swing.assumption())
                                        .put("bounds", swing.bounds())
                                        .put("lowUsd", swing.low().usd())
                                        .put("lowWith", swing.low().label())
                                        .put("highUsd", swing.high().usd())
                                        .put("highWith", swing.high().label()))
                                .toList())
                .put("method", Sensitivity.METHOD)
                .put("notes", range.notes());
    }

    private static void print(Terminal terminal, Estimate base, Sensitivity range) {
        terminal.line(Figures.usd(range.baseUsd()) + " " + range.basis().words()
                + (base.withoutStorage() ? ", without storage" : "") + ", in a range of " + Figures.usd(range.lowUsd())
                + " to " + Figures.usd(range.highUsd()));
        base.coverage().shortfall().ifPresent(terminal::line);
        Table table = new Table("Assumption", "Our bounds", ">Lowest", ">Highest");
        range.swings()
                .forEach(swing -> table.row(
                        swing.assumption(),
                        swing.bounds(),
                        Figures.usd(swing.low().usd()),
                        Figures.usd(swing.high().usd())));
        terminal.line("");
        terminal.table(table);
        terminal.line("\n" + Sensitivity.METHOD);
        range.notes().forEach(terminal::line);
    }
}
