package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.mapping.GpuMatch;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.TextPool;

/** What an estimate must admit about pools, discounts, sizing and growth. */
final class WhatIfNotes {
    private static final double NOTABLE_OVERTIME = 0.01;
    private static final double POOR_UTILISATION = 0.2;

    private WhatIfNotes() {}

    static List<String> warnings(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        Span span = pricing.scope().period().span();
        List<String> warnings = new ArrayList<>(idleSettings(pricing));
        warnings.addAll(wastefulPools(pricing));
        if (span != null && scenario.placement().mode() == Scenario.Mode.ALWAYS_ON) {
            for (PoolReport pool : pricing.placed().pools()) {
                double overtime = pool.nodeHours() - pool.nodes().size() * span.hours();
                if (overtime > NOTABLE_OVERTIME * pool.nodeHours()) {
                    warnings.add("Pool " + pool.name() + " does not finish its work in the period. The "
                            + Words.number(overtime) + " node-hours after it are billed too. Give it more nodes.");
                }
            }
        }
        Scenario.Placement placement = scenario.placement();
        if (placement.mode() != Scenario.Mode.ALWAYS_ON
                && (placement.nodes() != null || !placement.poolNodes().isEmpty())) {
            warnings.add("A number of nodes is given, but it limits nothing unless placement.mode is always-on.");
        }
        if (span != null && scenario.discounts().sustainedUse()) {
            Months months = new Months(span, Timeline.BILLING_ZONE);
            if (months.isPartial(0) || months.isPartial(months.size() - 1)) {
                warnings.add(
                        "Sustained use is earned over whole calendar months. The period covers some only in part, so a full month would earn more.");
            }
        }
        if (scenario.discounts().followDemand() && pricing.undatedRuns() > 0) {
            warnings.add("Commitments and sustained use leave out " + Words.count(pricing.undatedRuns(), "run")
                    + " without dates.");
        }
        if (scenario.placement().arrival() == Scenario.Arrival.SUBMIT) {
            int[] submits = pricing.workload().values(Column.SUBMIT);
            long unknown = pricedRows(pricing)
                    .filter(row -> submits[row] == Column.UNKNOWN)
                    .count();
            if (unknown > 0) {
                warnings.add("The export has no submit time for " + Words.count(unknown, "run")
                        + ", so the recorded start stands in.");
            }
        }
        return warnings;
    }

    static List<String> assumptions(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        List<String> assumed = new ArrayList<>();
        double e2 = shareOnE2AtEqualSpeed(pricing);
        if (e2 > 0.5) {
            assumed.add("E2, the cheapest family, carries " + Words.percent(e2)
                    + " of the CPU-hours at an assumed equal speed."
                    + " If your jobs run slower there, give their speed in the scenario, or choose other families.");
        }
        if (scenario.machines().sizing() == Scenario.Sizing.USED) {
            long measured =
                    pricedRows(pricing).filter(pricing.shapes()::isMeasured).count();
            assumed.add("Memory is the measured peak plus "
                    + Words.number(scenario.machines().headroomPercent()) + "% for "
                    + Words.count(measured, "run") + ", and as allocated for "
                    + Words.count(pricing.intervals().size() - measured, "run")
                    + " with no peak that can be trusted. CPUs stay as allocated.");
        }
        if (scenario.placement().mode() == Scenario.Mode.ALWAYS_ON) {
            assumed.add(
                    "Runs start in order of arrival, without backfill. A pool with no number of nodes has enough that 95% of its runs wait at most "
                            + Words.number(scenario.placement().targetWaitMinutes()) + " minutes"
                            + (scenario.placement().arrival() == Scenario.Arrival.START
                                    ? " longer than they did."
                                    : "."));
        }
        if (scenario.placement().arrival() == Scenario.Arrival.SUBMIT) {
            assumed.add(
                    "Jobs arrive when they were submitted, even those that then waited for another job or an array's limit.");
        }
        return assumed;
    }

    /** Those that hold for runs and applications alike. */
    static List<String> ofScenario(Scenario scenario) {
        List<String> assumed = new ArrayList<>();
        if (scenario.discounts().sustainedUse()) {
            assumed.add("The billing account is self-serve. An invoiced account earns no sustained-use discount.");
        }
        if (!scenario.discounts().commitments().isEmpty()) {
            assumed.add(
                    "Demand stays as in this history for the whole term of each commitment, which cannot be cancelled.");
        }
        if (Objects.requireNonNullElse(scenario.storage(), List.<Scenario.Storage>of()).stream()
                .anyMatch(data -> data.growthPercentPerYear() > 0)) {
            assumed.add("Storage that grows is priced at the mean of its first twelve months.");
        }
        return assumed;
    }

    /** A mistyped name would otherwise leave the figure as it was, without a word. */
    private static List<String> idleSettings(Pricing pricing) {
        List<String> warnings = new ArrayList<>();
        RuleCost.of(pricing).stream()
                .filter(rule -> rule.runs() == 0)
                .forEach(rule -> warnings.add(
                        "Rule " + rule.number() + " catches no run. Check its names, and the rules before it."));
        TextPool types = pricing.workload().texts(Column.GPU_TYPE);
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int code = 1; code < types.size(); code++) {
            known.add(types.text(code));
            known.addAll(List.of(types.text(code).split("\\+", -1)));
        }
        for (String type : pricing.scenario().machines().gpus().keySet()) {
            if (!known.contains(type) && !Set.of("*", GpuMatch.UNNAMED).contains(type)) {
                warnings.add("machines.gpus names \"" + type + "\", but no run has that GPU type."
                        + (known.isEmpty() ? "" : " The history has: " + String.join(", ", known) + "."));
            }
        }
        return warnings;
    }

    private static List<String> wastefulPools(Pricing pricing) {
        VmIntervals intervals = pricing.intervals();
        Shapes shapes = pricing.workload().shapes();
        Comparator<Integer> bySize = Comparator.comparing(
                row -> shapes.get(shapes.indexOf(row)),
                Comparator.comparingInt(Shape::memoryMib).thenComparingInt(Shape::cpus));
        List<PoolReport> pools = pricing.placed().pools();
        return IntStream.range(0, pools.size())
                .filter(pool -> pools.get(pool).utilisation() < POOR_UTILISATION)
                .mapToObj(pool -> {
                    int largest = IntStream.range(0, intervals.size())
                            .filter(i -> intervals.pool(i) == pool)
                            .mapToObj(intervals::row)
                            .max(bySize)
                            .orElseThrow();
                    return "Pool " + pools.get(pool).name() + " uses only "
                            + Words.percent(pools.get(pool).utilisation()) + " of its "
                            + pools.get(pool).machine().vm().name() + " nodes. Its machine must hold its largest job, "
                            + pricing.workload().jobId(largest) + "; a rule can give such jobs a pool of their own.";
                })
                .toList();
    }

    private static double shareOnE2AtEqualSpeed(Pricing pricing) {
        VmIntervals intervals = pricing.intervals();
        boolean speedGiven = pricing.scenario().machines().speed().containsKey("e2");
        int[] cpus = pricing.workload().values(Column.CPUS);
        double all = 0;
        double e2 = 0;
        for (int i = 0; i < intervals.size() && !speedGiven; i++) {
            int row = intervals.row(i);
            double work = Math.max(1, cpus[row])
                    * pricing.scope().seconds(row)
                    * pricing.scope().share(row);
            all += work;
            if (intervals.vm(i).machine().family().equals("e2")
                    && pricing.rules().rule(pricing.rules().numberFor(row)).speed() == null) {
                e2 += work;
            }
        }
        return all == 0 ? 0 : e2 / all;
    }

    private static IntStream pricedRows(Pricing pricing) {
        return IntStream.range(0, pricing.intervals().size()).map(pricing.intervals()::row);
    }
}
