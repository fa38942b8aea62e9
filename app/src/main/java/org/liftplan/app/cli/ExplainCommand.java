package org.liftplan.app.cli;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.databricks.ApplicationCost;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "explain",
        description = "Show how one job is priced: its needs, its machine, the runners-up and each charge.")
final class ExplainCommand extends SourceCommand {
    @Mixin
    private ScenarioOptions scenarioOptions = new ScenarioOptions();

    @Mixin
    private EstimatePreset preset = new EstimatePreset();

    @Option(
            names = "--job",
            required = true,
            paramLabel = "ID",
            description = "The job's id, such as 1234 or 1234_7, or an application's.")
    private String job = "";

    @Override
    void run(Liftplan liftplan, Supplier<Workload> history) {
        Scenario scenario = preset.applyTo(scenarioOptions.resolve(liftplan));
        Estimate estimate = liftplan.estimates().estimate(history.get(), scenario);
        Optional<ApplicationCost> application = liftplan.estimates().explainApplication(estimate, job);
        if (application.isPresent()) {
            ApplicationCost cost = application.get();
            terminal()
                    .result(
                            () -> json(estimate, cost.totalUsd(), List.of(ExplainApplication.json(cost))),
                            () -> ExplainApplication.print(terminal(), cost));
        } else {
            explainRuns(estimate, liftplan.estimates().explain(estimate, job));
        }
        withSourceWarnings(List.of()).forEach(terminal()::warn);
    }

    private JsonObject json(Estimate estimate, @Nullable Double total, List<JsonObject> runs) {
        return JsonObject.of("job", job)
                .put("totalUsd", total)
                .put("pricesAsOf", estimate.pricesAsOf())
                .put("runs", runs);
    }

    private void explainRuns(Estimate estimate, List<Explanation> runs) {
        List<Double> priced = runs.stream()
                .map(Explanation::totalUsd)
                .filter(Objects::nonNull)
                .toList();
        Double total = priced.isEmpty()
                ? null
                : priced.stream().mapToDouble(Double::doubleValue).sum();
        Terminal terminal = terminal();
        terminal.result(
                () -> json(
                        estimate, total, runs.stream().map(ExplainCommand::json).toList()),
                () -> {
                    runs.forEach(run -> print(terminal, run, estimate.workload().zone()));
                    if (runs.size() > 1 && total != null) {
                        terminal.line("Job " + job + ": " + Figures.usd(total) + " for " + priced.size() + " of its "
                                + runs.size() + " records.");
                    }
                });
    }

    private static JsonObject json(Explanation explanation) {
        Run run = explanation.run();
        Needs needs = explanation.needs();
        Candidate chosen = explanation.chosen();
        return JsonObject.of("job", run.id())
                .put("name", run.name())
                .put("state", run.state())
                .put("start", run.start())
                .put("elapsedSeconds", run.elapsedSeconds())
                .put("nodes", run.nodes())
                .put(
                        "needs",
                        JsonObject.of("cpus", needs.cpus())
                                .put("memoryMib", needs.memoryMib())
                                .put("memoryAssumed", needs.memoryAssumed())
                                .put("gpus", needs.gpus())
                                .put("gpuModel", needs.gpuModel().isEmpty() ? null : needs.gpuModel()))
                .put(
                        "rule",
                        explanation.ruleNumber() == 0
                                ? null
                                : JsonObject.of("number", explanation.ruleNumber())
                                        .put("text", explanation.rule()))
                .put("machine", chosen == null ? null : json(chosen))
                .put(
                        "runnersUp",
                        explanation.runnersUp().stream()
                                .map(ExplainCommand::json)
                                .toList())
                .put(
                        "charges",
                        explanation.charges().stream().map(ExplainCommand::json).toList())
                .put("totalUsd", explanation.totalUsd())
                .put("notes", explanation.notes());
    }

    static JsonObject json(Candidate candidate) {
        Vm vm = candidate.vm();
        return JsonObject.of("name", vm.machine().name())
                .put("model", vm.purchase().key())
                .put("vcpus", vm.machine().vcpus())
                .put("memoryGib", vm.machine().memoryGib())
                .put("gpus", vm.gpus())
                .put("gpuModel", vm.gpuModel().isEmpty() ? null : vm.gpuModel())
                .put("usdPerHour", vm.usdPerHour())
                .put("speed", candidate.speed());
    }

    static JsonObject json(Charge charge) {
        Metered metered = charge.metered();
        return JsonObject.of("line", charge.line().key())
                .put("item", metered.item())
                .put("quantity", metered.quantity())
                .put("unit", metered.rate().unit().label())
                .put("rateId", metered.rate().id())
                .put("asOf", metered.rate().asOf())
                .put("usdPerUnit", metered.rate().usd())
                .put("usd", charge.usd());
    }

    private static void print(Terminal terminal, Explanation explanation, ZoneId zone) {
        Run run = explanation.run();
        Needs needs = explanation.needs();
        Instant start = run.start();
        terminal.line("Job " + run.id() + " " + run.name() + ", " + run.state()
                + (start == null ? "" : ", started " + Figures.time(start, zone)));
        terminal.line("Each node needs " + Words.count(needs.cpus(), "CPU") + " and " + Words.gib(needs.memoryMib())
                + (needs.gpus() == 0 ? "" : ", with " + needs.gpus() + " x " + needs.gpuModel()) + ".");
        terminal.line(
                explanation.ruleNumber() == 0
                        ? "No rule applies."
                        : "Rule " + explanation.ruleNumber() + " applies: " + explanation.rule());
        explanation.notes().forEach(terminal::line);
        terminal.line("");
        Candidate chosen = explanation.chosen();
        if (chosen == null) {
            return;
        }
        Table machines = new Table("", "Machine", ">CPUs for the job", ">Memory for the job", ">An hour");
        Stream.concat(Stream.of(chosen), explanation.runnersUp().stream())
                .forEach(candidate -> machines.row(
                        candidate.equals(chosen) ? "Chosen" : "Runner-up",
                        candidate.vm().name(),
                        Figures.count(candidate.cpus()),
                        Words.gib(candidate.memoryMib()),
                        String.format(Locale.ROOT, "$%.4f", candidate.vm().usdPerHour())));
        terminal.table(machines);
        terminal.line("");
        terminal.table(table(explanation.charges(), charge -> charge.line().label()));
        terminal.line("");
    }

    static Table table(List<Charge> charges, Function<Charge, String> name) {
        Table table = new Table("Line", ">Quantity", "Unit", "x Rate", ">= Cost", "Rate id", "As of");
        for (Charge charge : charges) {
            Rate rate = charge.metered().rate();
            table.row(
                    name.apply(charge),
                    Figures.exact(charge.metered().quantity()),
                    rate.unit().label(),
                    Figures.exactUsd(rate.usd()),
                    cost(charge.usd()),
                    rate.id(),
                    Objects.toString(rate.asOf(), "-"));
        }
        return table.row("Total", "", "", "", cost(Charge.usd(charges)), "", "");
    }

    private static String cost(double usd) {
        return String.format(Locale.ROOT, "$%,.6f", usd);
    }
}
