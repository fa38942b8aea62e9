package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Words;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Span;

/** What an estimate must admit about pools, discounts, sizing and growth. */
final class WhatIfNotes {
    private static final double NOTABLE_OVERTIME = 0.01;

    private WhatIfNotes() {}

    static List<String> warnings(Pricing pricing) {
        Scenario scenario = pricing.scenario();
        Span span = pricing.scope().period().span();
        List<String> warnings = new ArrayList<>();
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
                    + " If your jobs run slower there, give machines.speed or choose other families.");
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
