package org.liftplan.core.view.tables;

import static org.liftplan.core.view.NumberStyle.REPORT;
import static org.liftplan.core.view.NumberStyle.TERMINAL;
import static org.liftplan.core.view.NumberStyle.WINDOW;
import static org.liftplan.core.view.TableSpec.detail;
import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.prose;
import static org.liftplan.core.view.TableSpec.words;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.RuleCost;
import org.liftplan.core.estimate.ShapeCost;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.RuleSummary;
import org.liftplan.core.view.TableSpec;

/** Tables of the machines that Slurm runs would get, and of the rules and pools that decide them. */
public final class MachineTables {
    private static final String UNPRICED = "unpriced";

    private MachineTables() {}

    /** The dearest machines, with the rest added up in the last of at most {@code most} rows. */
    public static TableSpec<NodeSet> machines(List<NodeSet> machines, int most, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        int named = machines.size() <= most ? machines.size() : most - 1;
        List<List<NodeSet>> rows = IntStream.range(0, Math.min(machines.size(), most))
                .mapToObj(i -> machines.subList(i, i < named ? i + 1 : machines.size()))
                .toList();
        double total = sum(machines, NodeSet::usd);
        long[] cents = money.split(rows.stream().mapToDouble(row -> sum(row, NodeSet::usd)), total);
        TableSpec<NodeSet> table = new TableSpec<>(
                "Cost by machine",
                "Over the runs' history: jobs and pools with their disks, before discounts",
                words("Machine", 3),
                figures("vCPUs", 0.7),
                figures("GiB", 0.7),
                figures("An hour"),
                figures("Runs", 0.9),
                figures("VM-hours"),
                figures("Cost", 1.3));
        for (int i = 0; i < rows.size(); i++) {
            List<NodeSet> row = rows.get(i);
            Vm vm = row.get(0).vm();
            boolean one = i < named;
            String[] cells = {
                one ? vm.name() : Words.count(row.size(), "other machine"),
                one ? numbers.number(vm.machine().vcpus()) : "",
                one ? numbers.number(vm.machine().memoryGib()) : "",
                one ? money.fine(vm.usdPerHour()) : "",
                numbers.count(sum(row, NodeSet::runs)),
                numbers.count(sum(row, NodeSet::vmHours)),
                money.ofCents(cents[i])
            };
            if (one) {
                table.rowFor(row.get(0), cells);
            } else {
                table.row(cells);
            }
        }
        return table.total("Total", "", "", "", numbers.count(sum(machines, NodeSet::runs)), "", money.cents(total));
    }

    /** The first {@code most} of the shapes, which come dearest first. */
    public static TableSpec<ShapeCost> shapes(List<ShapeCost> shapes, int most, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        TableSpec<ShapeCost> table = new TableSpec<>(
                shapes.size() <= most
                        ? "From job shape to machine"
                        : "The " + most + " dearest of " + Words.count(shapes.size(), "job shape"),
                "Unused is the part of the machine's price that the runs do not need",
                words("Each node asked for", 2.6),
                words("Machine", 2.6),
                words("Note").only(WINDOW),
                figures("Runs", 0.8),
                figures("Unused", 0.8),
                figures("Cost", 1.2),
                words("Runner-up").only(TERMINAL),
                prose("Cliff", 3).only(TERMINAL));
        for (ShapeCost cost : shapes.subList(0, Math.min(most, shapes.size()))) {
            table.rowFor(
                    cost,
                    Phrases.shape(cost.shape(), numbers)
                            + (cost.ruleNumber() == 0 ? "" : " (rule " + cost.ruleNumber() + ")"),
                    cost.chosen() == null
                            ? UNPRICED
                            : Phrases.vm(cost.chosen().vm().name(), numbers),
                    cost.cliff().isEmpty() ? "" : "price cliff",
                    numbers.count(cost.runs()),
                    cost.unusedShare() == null ? numbers.dash() : numbers.percent(cost.unusedShare()),
                    money.centsOrDash(cost.usd()),
                    cost.runnersUp().isEmpty()
                            ? numbers.dash()
                            : cost.runnersUp().get(0).vm().name(),
                    cost.cliff());
        }
        return table;
    }

    /** The machine that was chosen for a run or a shape, if there is one, and the next cheapest. */
    public static TableSpec<Candidate> candidates(
            @Nullable Candidate chosen, List<Candidate> runnersUp, MoneyFormat money) {
        TableSpec<Candidate> table = new TableSpec<>(
                "The cheapest allowed machines that fit",
                "",
                words("Machine", 3),
                figures("Usable CPUs"),
                figures("Usable memory"),
                figures("An hour"),
                figures("Against the choice").when(chosen != null));
        for (Candidate one :
                Stream.concat(Stream.ofNullable(chosen), runnersUp.stream()).toList()) {
            double dearer = chosen == null ? 0 : one.extraCostOver(chosen);
            table.rowFor(
                    one,
                    one.vm().name(),
                    money.numbers().number(one.cpus()),
                    money.numbers().gib(one.memoryMib()),
                    money.fine(one.vm().usdPerHour()),
                    one.equals(chosen)
                            ? "chosen"
                            : Math.abs(dearer) > 1e-9 ? money.numbers().change(dearer) : "the same");
        }
        return table;
    }

    public static TableSpec<PoolReport> pools(Estimate estimate, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        boolean added = estimate.scenario().get(Keys.ARRIVAL) == Scenario.Arrival.START;
        TableSpec<PoolReport> table = new TableSpec<>(
                "Pools",
                "From a replay of the whole period, before discounts"
                        + (added
                                ? ". Jobs arrive as they started, so these waits come on top of the recorded ones"
                                : ""),
                words("Pool", 2),
                detail("Machine", 2.2).only(WINDOW, REPORT),
                figures("Runs", 0.8).only(TERMINAL, REPORT),
                figures("Peak nodes", 0.8),
                figures("Node-hours").only(TERMINAL),
                figures("Busy", 0.8),
                prose("Machine", 1).only(TERMINAL),
                prose("Mean wait", 1).only(TERMINAL),
                figures("95% wait up to", 1.1),
                figures("As recorded", 1.1),
                figures("Cost", 1.2));
        for (PoolReport pool : estimate.runs().pools()) {
            Waits recorded = pool.recordedWaits();
            String machine = Phrases.vm(pool.machine().vm().name(), numbers);
            table.rowFor(
                    pool,
                    pool.name(),
                    machine,
                    numbers.count(pool.runs()),
                    numbers.count(pool.peakNodes()),
                    numbers.number(pool.nodeHours()),
                    numbers.percent(pool.utilisation()),
                    machine,
                    Phrases.duration(pool.waits().mean()) + "; as recorded, "
                            + (recorded == null ? "unknown" : Phrases.duration(recorded.mean())),
                    Phrases.duration(pool.waits().p95()),
                    recorded == null ? "unknown" : Phrases.duration(recorded.p95()),
                    money.cents(pool.usd()));
        }
        return table;
    }

    public static TableSpec<RuleCost> rules(List<RuleCost> rules, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        TableSpec<RuleCost> table = new TableSpec<>(
                "Rules",
                "",
                words("The first rule that matches a run decides", 5),
                figures("Runs", 1.4),
                figures("Cost", 1.2));
        for (RuleCost cost : rules) {
            boolean unpriced = cost.unpricedRuns() > 0 && cost.unpricedRuns() == cost.runs();
            table.rowFor(
                    cost,
                    cost.number() + ". " + RuleSummary.of(cost.rule(), numbers),
                    numbers.count(cost.runs())
                            + (cost.unpricedRuns() == 0
                                    ? ""
                                    : " (" + numbers.count(cost.unpricedRuns()) + " unpriced)"),
                    cost.rule().exclude() ? "left out" : unpriced ? UNPRICED : money.cents(cost.usd()));
        }
        return table;
    }

    private static double sum(List<NodeSet> machines, ToDoubleFunction<NodeSet> part) {
        return machines.stream().mapToDouble(part).sum();
    }
}
