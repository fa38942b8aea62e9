package org.liftplan.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.workload.Workload;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Price a history under several scenarios, side by side.")
final class CompareCommand extends SourceCommand {
    @Option(
            names = "--scenario",
            paramLabel = "FILE_OR_NAME",
            description = "A scenario file or a stored scenario. Give two or more; differences are from the first.")
    private List<String> names = new ArrayList<>();

    @Override
    void run(Liftplan liftplan, Supplier<Workload> history) {
        if (names.size() < 2) {
            throw wrongUsage("Give --scenario at least twice.");
        }
        List<Scenario> scenarios =
                names.stream().map(name -> resolve(name, liftplan)).toList();
        Workload workload = history.get();
        Terminal terminal = terminal();
        Comparison comparison =
                PricingBar.during(terminal, progress -> liftplan.advice().compare(workload, scenarios, progress));
        terminal.result(() -> json(comparison), () -> print(terminal, comparison));
        withSourceWarnings(comparison.estimates().stream()
                        .flatMap(estimate -> estimate.warnings().stream()
                                .map(warning -> comparison.estimates().stream()
                                                .allMatch(
                                                        each -> each.warnings().contains(warning))
                                        ? warning
                                        : comparison
                                                        .names()
                                                        .get(comparison
                                                                .estimates()
                                                                .indexOf(estimate)) + ": " + warning))
                        .distinct()
                        .toList())
                .forEach(terminal::warn);
    }

    /** Each name means what it does to the commands that take one scenario. */
    private static Scenario resolve(String name, Liftplan liftplan) {
        return CommandLine.populateCommand(new ScenarioOptions(), "--scenario=" + name)
                .resolve(liftplan);
    }

    private JsonObject json(Comparison comparison) {
        List<JsonObject> differences = new ArrayList<>();
        for (int i = 1; i < comparison.names().size(); i++) {
            JsonObject lines = new JsonObject();
            for (Line line : Line.values()) {
                lines.put(line.key(), comparison.differenceUsd(i, line));
            }
            differences.add(JsonObject.of("from", comparison.names().get(0))
                    .put("to", comparison.names().get(i))
                    .put("usd", comparison.differenceUsd(i))
                    .put("lines", lines));
        }
        return JsonObject.of(
                        "scenarios",
                        comparison.estimates().stream()
                                .map(estimate ->
                                        EstimateJson.of(estimate, withSourceWarnings(estimate.warnings()), null))
                                .toList())
                .put("basis", comparison.basis().name().toLowerCase(Locale.ROOT))
                .put("differences", differences)
                .put("cautions", comparison.cautions());
    }

    private static void print(Terminal terminal, Comparison comparison) {
        int count = comparison.names().size();
        Table table = new Table(cells(
                "Cost " + comparison.basis().words(),
                count,
                i -> ">" + comparison.names().get(i),
                i -> ">Change"));
        for (Line line : comparison.lines()) {
            table.row(cells(
                    line.label(),
                    count,
                    i -> comparison.isGiven(i, line) ? EstimateText.usdOrDash(comparison.usd(i, line)) : "not given",
                    i -> signed(comparison.differenceUsd(i, line))));
        }
        terminal.table(table.row(
                cells("Total", count, i -> Figures.usd(comparison.usd(i)), i -> signed(comparison.differenceUsd(i)))));
        comparison.cautions().forEach(caution -> terminal.line("\n" + caution));
    }

    private static String[] cells(String first, int scenarios, IntFunction<String> amount, IntFunction<String> change) {
        List<String> cells = new ArrayList<>(List.of(first, amount.apply(0)));
        IntStream.range(1, scenarios).forEach(i -> cells.addAll(List.of(amount.apply(i), change.apply(i))));
        return cells.toArray(String[]::new);
    }

    private static String signed(double usd) {
        return Math.abs(usd) < 0.005 ? "-" : (usd > 0 ? "+" : "-") + Figures.usd(Math.abs(usd));
    }
}
