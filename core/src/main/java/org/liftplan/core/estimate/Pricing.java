package org.liftplan.core.estimate;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.discounts.CommittableDemand;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.Pools;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.estimate.placement.VmPerJob;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** The inputs of an estimate and where its runs were placed, which totals, breakdowns and explanations all share. */
record Pricing(
        Workload workload,
        Scenario scenario,
        Catalog catalog,
        Scope scope,
        RuleBook rules,
        MachineChooser chooser,
        SizedShapes shapes,
        Placed placed) {
    static Pricing of(Workload workload, Scenario scenario, Catalog catalog) {
        Scope scope = new Scope(workload, scenario);
        RuleBook rules = new RuleBook(workload, scenario.rules());
        MachineChooser chooser = new MachineChooser(catalog, scenario);
        SizedShapes shapes = new SizedShapes(workload, scenario.machines());
        Placed placed = scenario.placement().mode() == Scenario.Mode.VM_PER_JOB
                ? VmPerJob.place(workload, scenario, scope, rules, chooser, shapes)
                : new Pools(workload, scenario, scope, rules, chooser, shapes).place();
        return new Pricing(workload, scenario, catalog, scope, rules, chooser, shapes, placed);
    }

    /** For a scenario that differs in nothing that placement looks at. */
    Pricing under(Scenario other) {
        return new Pricing(workload, other, catalog, scope, rules, chooser, shapes, placed);
    }

    VmIntervals intervals() {
        return placed.intervals();
    }

    /** The period's calendar months in the cluster's zone. */
    Months months() {
        return new Months(span(), workload.zone());
    }

    Timeline timeline(List<Vm> servers) {
        Months months = months();
        return new Timeline(
                placed,
                servers,
                span(),
                LongStream.concat(
                        IntStream.range(0, months.size())
                                .mapToLong(month -> months.span(month).from()),
                        LongStream.of(CommittableDemand.coveredUntil(scenario, span()))));
    }

    long undatedRuns() {
        return IntStream.range(0, intervals().size())
                .filter(i -> intervals().start(i) == Column.UNKNOWN)
                .count();
    }

    boolean hasOnlyUndatedRuns() {
        return intervals().size() > 0 && undatedRuns() == intervals().size();
    }

    /** Null for a run that should have a price. */
    Scope.@Nullable LeftOut leftOut(int row) {
        Scope.LeftOut reason = scope.leftOut(row);
        return reason == null && rules.rule(rules.numberFor(row)).exclude() ? Scope.LeftOut.EXCLUDED : reason;
    }

    private Span span() {
        return Objects.requireNonNullElse(scope.period().span(), new Span(0, 0));
    }
}
