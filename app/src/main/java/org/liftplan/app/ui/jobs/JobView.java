package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.databricks.ApplicationCost;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.tables.MachineTables;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;

/** The page of one run or application: what it needed, how it is billed, and each charge as quantity times rate. */
final class JobView {
    private JobView() {}

    /**
     * The price of one job.
     *
     * @param usd null for a job that has no price
     * @param host the machine or the cluster that it gets
     * @param subject what a charge is listed under
     */
    private record Price(
            @Nullable Double usd,
            String host,
            List<String> notes,
            List<Charge> charges,
            Function<Charge, String> subject) {}

    static Node of(Explanation explanation, MoneyFormat money, ZoneId zone) {
        Run run = explanation.run();

        Candidate chosen = explanation.chosen();
        String rule = explanation.ruleNumber() == 0
                ? text("jobs.noRuleApplies")
                : text("jobs.ruleApplies", explanation.ruleNumber(), explanation.rule());
        List<String> facts =
                List.of(run.user(), run.account(), run.partition(), run.state(), started(run.start(), zone));
        List<String> notes =
                Stream.concat(Stream.of(rule), explanation.notes().stream()).toList();
        if (explanation.isKept()) {
            List<VBox> figures = new ArrayList<>(tiles(run, explanation.needs()));
            figures.add(0, Ui.tile(text("common.cost"), text("jobs.kept"), text("jobs.keptDetail")));
            return page(facts, null, figures, List.of(), money);
        }
        String machine = chosen == null ? "" : chosen.vm().name();
        Function<Charge, String> line = charge -> charge.line().label();
        Price price = new Price(explanation.totalUsd(), machine, notes, explanation.charges(), line);
        List<Node> cards = chosen == null
                ? List.of()
                : List.of(new TableGrid<>(MachineTables.candidates(chosen, explanation.runnersUp(), money)).card());
        return page(facts, price, tiles(run, explanation.needs()), cards, money);
    }

    private static List<VBox> tiles(Run run, Needs needs) {
        String time = run.elapsedSeconds() == null ? Formats.UNKNOWN : Formats.duration(run.elapsedSeconds());
        String nodes = run.nodes() == null ? text("jobs.nodesNotStated") : text("jobs.onNodes", run.nodes());
        String size = Formats.listed(text("common.cpuCount", needs.cpus()), Formats.memory(needs.memoryMib()));
        String gpus = needs.gpus() == 0 ? text("jobs.noGpu") : needs.gpus() + " × " + Names.gpu(needs.gpuModel());
        String peak = Objects.equals(run.nodes(), 1) ? text("jobs.peakMemoryUsed") : text("jobs.peakMemoryAll");
        return List.of(
                Ui.tile(text("common.runTime"), time, nodes),
                Ui.tile(text("jobs.eachNodeNeeds"), size, gpus),
                Ui.tile(peak, peak(run), cpuUse(run)));
    }

    /** {@code cost} is null while there is no estimate. */
    static Node of(Application application, @Nullable ApplicationCost cost, MoneyFormat money, ZoneId zone) {
        long start = Footprint.startOf(application);
        String started = started(start == Application.UNKNOWN ? null : Instant.ofEpochMilli(start), zone);
        List<String> facts = List.of(application.user(), application.queue(), application.type(), started);
        String cluster = cost == null || cost.cluster() == null ? "" : text("jobs.onCluster", cost.cluster());
        Price price = cost == null
                ? null
                : new Price(cost.totalUsd(), cluster, cost.notes(), cost.charges(), Charge::subject);
        List<VBox> tiles = ApplicationCards.tiles(application, cost == null ? null : cost.needs());
        return page(facts, price, tiles, ApplicationCards.of(application, zone), money);
    }

    private static Node page(
            List<String> facts, @Nullable Price price, List<VBox> tiles, List<Node> cards, MoneyFormat money) {
        List<VBox> figures = new ArrayList<>(tiles);
        List<Node> below = new ArrayList<>(cards);
        if (price != null) {
            Double usd = price.usd();
            VBox cost = usd == null
                    ? Ui.tile(text("common.cost"), text("common.unpriced"), text("jobs.notInTotal"))
                    : Ui.tile(text("common.cost"), usd < 1 ? money.fine(usd) : money.cents(usd), price.host());
            cost.getChildren().get(1).setId("job-cost");
            figures.add(0, cost);
            VBox how = Ui.card(usd == null ? text("jobs.whyNoPrice") : text("jobs.howBilled"));
            price.notes().forEach(note -> how.getChildren().add(Ui.paragraph(note)));
            if (!price.charges().isEmpty()) {
                how.getChildren().add(ChargeTable.of(price.charges(), price.subject(), money, money::fine));
            }
            below.add(0, how);
        }
        Node head = Ui.muted(facts.stream().filter(fact -> !fact.isEmpty()).collect(Collectors.joining("  ·  ")));
        return Ui.page(Stream.concat(Stream.of(head, Ui.columns(figures.toArray(Region[]::new))), below.stream())
                .toArray(Node[]::new));
    }

    private static String started(@Nullable Instant start, ZoneId zone) {
        return start == null ? "" : text("jobs.startedAt", Formats.time(start, zone));
    }

    private static String peak(Run run) {
        return run.peakMemoryMib() == null
                ? text("common.notMeasured")
                : (run.peakIsLowerBound() ? "≥ " : "") + Formats.memory(run.peakMemoryMib());
    }

    private static String cpuUse(Run run) {
        if (run.usedCpuSeconds() == null
                || run.cpus() == null
                || run.elapsedSeconds() == null
                || run.elapsedSeconds() == 0) {
            return text("jobs.cpuUseUnknown");
        }
        return text("jobs.cpusBusy", Formats.percent(run.usedCpuSeconds() / run.cpus() / run.elapsedSeconds()));
    }
}
