package org.liftplan.app.ui.jobs;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.workload.Run;
import org.liftplan.pricing.Metered;

/** One run's arithmetic: what it needed, the machine that it gets, and each charge as quantity times rate. */
public final class JobView {
    private JobView() {}

    static Node of(Explanation explanation, Money money, ZoneId zone) {
        Run run = explanation.run();
        Needs needs = explanation.needs();
        Candidate chosen = explanation.chosen();
        Double total = explanation.totalUsd();
        VBox cost = Ui.tile(
                "Cost",
                total == null ? "No price" : money.cents(total),
                chosen == null ? "Not in the total" : chosen.vm().name());
        cost.getChildren().get(1).setId("job-cost");
        List<Node> parts = new ArrayList<>(List.of(
                Ui.muted(Stream.of(run.user(), run.account(), run.partition(), run.state(), started(run, zone))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("  ·  "))),
                Ui.columns(
                        cost,
                        Ui.tile(
                                "Run time",
                                run.elapsedSeconds() == null ? Formats.UNKNOWN : Formats.duration(run.elapsedSeconds()),
                                run.nodes() == null ? "Nodes not stated" : "on " + Formats.count(run.nodes(), "node")),
                        Ui.tile(
                                "Each node needs",
                                Formats.count(needs.cpus(), "CPU") + ", " + Formats.memory(needs.memoryMib()),
                                needs.gpus() == 0 ? "No GPU" : needs.gpus() + " × " + Names.gpu(needs.gpuModel())),
                        Ui.tile(
                                Objects.equals(run.nodes(), 1) ? "Peak memory used" : "Peak memory, all nodes",
                                peak(run),
                                cpuUse(run)))));
        VBox how = Ui.card(chosen == null ? "Why it has no price" : "How it is billed");
        how.getChildren()
                .add(Ui.paragraph(
                        explanation.ruleNumber() == 0
                                ? "No rule applies to it."
                                : "Rule " + explanation.ruleNumber() + " applies: " + explanation.rule()));
        explanation.notes().forEach(note -> how.getChildren().add(Ui.paragraph(note)));
        parts.add(how);
        if (chosen != null) {
            how.getChildren()
                    .add(charges(explanation.charges(), charge -> charge.line().label(), money, money::fine));
            parts.add(Ui.card("The cheapest machines that fit", machines(chosen, explanation.runnersUp(), money)));
        }
        return Ui.page(parts.toArray(Node[]::new));
    }

    public static Node charges(
            List<Charge> charges, Function<Charge, String> subject, Money money, DoubleFunction<String> cost) {
        Grid grid = new Grid("Charge", "*Rate id", ">Quantity", "", ">× Rate", ">= Cost");
        for (Charge charge : charges) {
            Metered metered = charge.metered();
            grid.row(
                    subject.apply(charge) + ", " + metered.item(),
                    Ui.label(metered.rate().id(), "muted", "small"),
                    Formats.exact(metered.quantity()),
                    Ui.muted(metered.rate().unit().label()),
                    money.exact(metered.rate().usd()),
                    cost.apply(charge.usd()));
        }
        return grid.strongRow("Total", "", "", "", "", cost.apply(Charge.usd(charges)));
    }

    private static Node machines(Candidate chosen, List<Candidate> runnersUp, Money money) {
        Grid grid = new Grid("*Machine", ">CPUs for the job", ">Memory for the job", ">An hour", ">Against the choice");
        grid.strongRow(
                chosen.vm().name(),
                Formats.number(chosen.cpus()),
                Formats.memory(chosen.memoryMib()),
                money.fine(chosen.vm().usdPerHour()),
                "chosen");
        for (Candidate other : runnersUp) {
            double dearer =
                    (other.vm().usdPerHour() / other.speed()) / (chosen.vm().usdPerHour() / chosen.speed()) - 1;
            grid.row(
                    other.vm().name(),
                    Formats.number(other.cpus()),
                    Formats.memory(other.memoryMib()),
                    money.fine(other.vm().usdPerHour()),
                    dearer > 1e-9 ? "+" + Formats.percent(dearer) : "the same");
        }
        return grid;
    }

    private static String started(Run run, ZoneId zone) {
        return run.start() == null ? "" : "started " + Formats.time(run.start(), zone);
    }

    private static String peak(Run run) {
        return run.peakMemoryMib() == null
                ? "Not measured"
                : (run.peakIsLowerBound() ? "≥ " : "") + Formats.memory(run.peakMemoryMib());
    }

    private static String cpuUse(Run run) {
        if (run.usedCpuSeconds() == null
                || run.cpus() == null
                || run.elapsedSeconds() == null
                || run.elapsedSeconds() == 0) {
            return "CPU use not measured";
        }
        return "CPUs " + Formats.percent(run.usedCpuSeconds() / run.cpus() / run.elapsedSeconds()) + " busy";
    }
}
