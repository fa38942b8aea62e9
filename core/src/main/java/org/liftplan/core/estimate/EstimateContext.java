package org.liftplan.core.estimate;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.estimate.charges.Accruals;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.PoolCharges;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.estimate.databricks.PlanQuotes;
import org.liftplan.core.estimate.databricks.replay.HistoryLoads;
import org.liftplan.core.estimate.demand.Rentals;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.Cohorts;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.estimate.placement.Pools;
import org.liftplan.core.estimate.placement.TypeSearch;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.estimate.placement.VmPerJob;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Catalog;

/** The inputs of an estimate and where its runs were placed, which totals, breakdowns and explanations all share. */
record EstimateContext(
        Workload workload,
        Scenario scenario,
        Catalog catalog,
        Periods periods,
        Scope scope,
        RuleBook rules,
        MachineChooser chooser,
        SizedShapes shapes,
        Cohorts cohorts,
        Placed placed,
        List<Charge> runCharges,
        Accruals poolsByMonth,
        PlanCost databricks,
        @Nullable HybridCost hybrid) {
    static EstimateContext of(Workload workload, Scenario scenario, Catalog catalog, Progress progress) {
        PlanQuotes quotes = PlanQuotes.of(
                workload, scenario, Objects.requireNonNullElse(scenario.databricks(), ClusterPlan.EMPTY), catalog);
        Periods periods = Periods.of(workload, scenario, HistoryLoads.dates(workload, scenario), quotes.pricesWork());
        Scope all = new Scope(workload, scenario, periods.runs());
        RuleBook rules = new RuleBook(workload, scenario.rules());
        HybridCost hybrid = HybridCost.of(workload, scenario, all, rules, progress);
        // With no node kept, runs arrive as they do without a hybrid.
        Scope scope = hybrid == null || hybrid.hybrid().nodes().isEmpty()
                ? all
                : new Scope(
                        workload,
                        scenario,
                        periods.runs(),
                        hybrid.replay().kept(),
                        hybrid.replay().leftAt());

        SizedShapes shapes = SizedShapes.of(workload, scenario.machines());
        Cohorts cohorts = new Cohorts(workload, scope, rules, shapes);
        MachineChooser chooser = TypeSearch.narrow(
                workload, scenario, scope, rules, new MachineChooser(catalog, scenario), shapes, cohorts, progress);
        Supplier<Placed> pooled =
                () -> new Pools(workload, scenario, scope, rules, chooser, shapes, cohorts, progress).place();
        Placed placed = Placement.of(scenario)
                .match(
                        own -> new VmPerJob(workload, scenario, scope, rules, chooser, shapes, cohorts).place(progress),
                        shared -> pooled.get(),
                        fixed -> pooled.get());
        return new EstimateContext(
                workload,
                scenario,
                catalog,
                periods,
                scope,
                rules,
                chooser,
                shapes,
                cohorts,
                placed,
                VmCharges.of(placed.summary()),
                PoolCharges.of(placed, new Months(span(scope), workload.zone())),
                new PlanCost(quotes, periods),
                hybrid);
    }

    /** For a scenario that differs in nothing that placement looks at. */
    EstimateContext under(Scenario other) {
        return new EstimateContext(
                workload,
                other,
                catalog,
                periods,
                scope,
                rules,
                chooser,
                shapes,
                cohorts,
                placed,
                runCharges,
                poolsByMonth,
                databricks,
                hybrid);
    }

    VmIntervals intervals() {
        return placed.intervals();
    }

    VmIntervals summary() {
        return placed.summary();
    }

    /** The calendar months of the runs' own period, in the cluster's zone. */
    Months months() {
        return new Months(span(), workload.zone());
    }

    /** The estimate's period; an empty span for a history without dates. */
    Span wholeSpan() {
        return Objects.requireNonNullElse(periods.whole().span(), new Span(0, 0));
    }

    /** The kinds of work that the history has. An empty history counts as one of runs. */
    List<WorkCost> work() {
        if (!workload.hasApplications()) {
            return List.of(new PricedRuns(this));
        }
        PricedApplications applications = new PricedApplications(this);
        return workload.hasRuns() ? List.of(new PricedRuns(this), applications) : List.of(applications);
    }

    /** Whether the history is of applications alone, so that nothing about Slurm applies. */
    boolean isYarnOnly() {
        return !workload.hasRuns() && workload.hasApplications();
    }

    /**
     * Every VM, over the runs' own period. Databricks' are laid over it where the applications have other dates, so that
     * what is earned on them scales as their cost does. Where nothing is scaled, they are never stretched.
     */
    Timeline timeline(List<Vm> servers) {
        Span own = Objects.requireNonNullElse(periods.applications().span(), span());
        Rentals nodes = new Rentals(own);
        databricks.rent(nodes);
        Span onto = periods.whyUnscaled() == null || own.seconds() > span().seconds()
                ? span()
                : new Span(span().from(), span().from() + own.seconds());
        return Timeline.of(placed, servers, nodes.laidOver(onto), span());
    }

    IntStream pricedRows() {
        return placed.pricedRows().stream();
    }

    int pricedRuns() {
        return placed.covered().cardinality()
                - placed.unpriced().values().stream()
                        .mapToInt(BitSet::cardinality)
                        .sum();
    }

    Stream<Vm> usedVms() {
        return summary().usedVms();
    }

    /** The intervals of the summary that have no start. */
    IntStream undated() {
        return summary().all().filter(i -> summary().start(i) == Column.UNKNOWN);
    }

    long undatedRuns() {
        return summary().runs(undated());
    }

    boolean hasOnlyUndatedRuns() {
        return summary().size() > 0 && summary().all().allMatch(i -> summary().start(i) == Column.UNKNOWN);
    }

    /** What each node of a run needs, as it is sized and under its rule. */
    Needs needs(int row) {
        return chooser.needs(shapes.get(shapes.indexOf(row)), rules.rule(rules.numberFor(row)));
    }

    /** Null for a run that should have a price. */
    Scope.@Nullable LeftOut leftOut(int row) {
        return rules.leftOut(scope, row);
    }

    private Span span() {
        return span(scope);
    }

    private static Span span(Scope scope) {
        return Objects.requireNonNullElse(scope.period().span(), new Span(0, 0));
    }
}
