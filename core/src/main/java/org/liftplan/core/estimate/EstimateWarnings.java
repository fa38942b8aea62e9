package org.liftplan.core.estimate;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.ServerCharges;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.mapping.GpuMatch;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.pricing.OlderRates;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.StorageProduct;

/** Raises the notices of an estimate, each with its stake. Those of the period, the plan and the history are raised apart. */
final class EstimateWarnings {

    private static final int TRUSTED_DAYS = 90;
    private static final int JOBS_NAMED = 5;
    private static final double NOTABLE_OVERTIME = 0.01;
    private static final double POOR_UTILISATION = 0.2;

    private final Estimate estimate;
    private final EstimateContext context;
    private final Scenario scenario;
    private final Stakes stakes;
    private final List<Notice> notices = new ArrayList<>();

    private EstimateWarnings(Estimate estimate) {
        this.estimate = estimate;
        context = estimate.context();
        scenario = estimate.scenario();
        stakes = new Stakes(estimate);
    }

    static List<Notice> of(Estimate estimate, ServerCharges servers) {
        EstimateWarnings raised = new EstimateWarnings(estimate);
        raised.leftOut();
        raised.gpus();
        raised.idleSettings();
        raised.pools();
        raised.timing();
        raised.prices(servers);
        return Notice.ranked(
                raised.notices,
                SpeedWarnings.of(raised.context, raised.stakes),
                estimate.hybrid().map(cost -> cost.notices(estimate)).orElse(List.of()),
                PeriodWarnings.of(raised.context, estimate.coverage(), raised.stakes, TRUSTED_DAYS),
                SpotWarnings.of(raised.context, raised.stakes),
                FlexStartUse.notices(raised.context, raised.stakes),
                StorageWarnings.of(estimate, raised.stakes),
                estimate.databricks().notices(),
                estimate.workload().notices());
    }

    private void leftOut() {
        Coverage coverage = estimate.coverage();
        notices.addAll(coverage.notices());
        if (coverage.excludedRuns() > 0) {
            double share = stakes.ofRunsLeftOut(Set.of(Scope.LeftOut.FILTERED, Scope.LeftOut.EXCLUDED));
            notices.add(Notice.of(
                            "runs-filtered",
                            share,
                            "The scenario's filter and rules leave out " + Words.count(coverage.excludedRuns(), "run")
                                    + ".")
                    .settledBy(
                            scenario.rules().stream().anyMatch(Scenario.Rule::exclude)
                                    ? Keys.RULES.path()
                                    : Keys.FILTER.path())
                    .withCaveat("filtered"));
        }
        if (estimate.hasFigure() && estimate.withoutStorage()) {
            notices.add(Notice.of(
                            "no-storage",
                            Notice.UNMEASURED,
                            "No shared storage was given, so the figures are too low by its cost.")
                    .settledBy(Keys.STORAGE.path())
                    .withCaveat("without storage"));
        }
        RunList neverClosed = coverage.neverClosed();
        if (!neverClosed.isEmpty()) {
            // Their recorded time is wrong, so each is assumed to be as large as any other run.
            notices.add(Notice.of(
                    "never-closed-left-out",
                    (double) neverClosed.size() / (neverClosed.size() + estimate.pricedRuns()),
                    "Left out as never closed, being far past the time limit: "
                            + Words.count(neverClosed.size(), "record") + " ("
                            + Words.some(neverClosed.stream().map(Run::id), neverClosed.size(), JOBS_NAMED)
                            + "). sacctmgr show runawayjobs lists them."));
        }
    }

    private void gpus() {
        notices.addAll(GpuUse.notices(context, stakes));
        context.usedVms()
                .filter(vm -> !vm.note().isEmpty() && vm.gpus() > 0)
                .collect(Collectors.groupingBy(
                        vm -> "Google's terms for "
                                + (vm.attached() == null ? vm.machine().name() : vm.gpuModel()) + ": " + vm.note()
                                + ".",
                        TreeMap::new,
                        Collectors.summingDouble(stakes::usdOn)))
                .forEach((terms, usd) ->
                        notices.add(Notice.of("gpu-terms", Notice.IN_DOUBT * stakes.share(usd), terms)));
    }

    /** A mistyped name would otherwise leave the figure as it was, without a word. */
    private void idleSettings() {
        BitSet catching = rulesThatCatchRuns();
        IntStream.rangeClosed(1, context.rules().size())
                .filter(rule -> !catching.get(rule))
                .forEach(rule -> notices.add(Notice.of(
                                "rule-unused",
                                Notice.UNMEASURED,
                                "Rule " + rule + " catches no run. Check its names, and the rules before it.")
                        .settledBy(Keys.RULES.path())));
        TextPool types = context.workload().texts(Column.GPU_TYPE);
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int code = 1; code < types.size(); code++) {
            known.add(types.text(code));
            known.addAll(List.of(types.text(code).split("\\+", -1)));
        }
        for (String type : scenario.get(Keys.GPUS).keySet()) {
            if (!known.contains(type) && !Set.of("*", GpuMatch.UNNAMED).contains(type)) {
                notices.add(Notice.of(
                                "gpu-choice-unused",
                                Notice.UNMEASURED,
                                "A model is chosen for \"" + type + "\", but no run has that GPU type."
                                        + (known.isEmpty()
                                                ? ""
                                                : " The history has: " + String.join(", ", known) + "."))
                        .settledBy(Keys.GPUS.path(), "Check the names in machines.gpus."));
            }
        }
        if (!Placement.of(scenario).keepsNodesOn()
                && (scenario.get(Keys.NODES).isPresent()
                        || !scenario.get(Keys.POOL_NODES).isEmpty())) {
            notices.add(Notice.of(
                            "nodes-unused",
                            Notice.UNMEASURED,
                            "A number of nodes is given, but it limits nothing unless the pools are always on.")
                    .settledBy(Keys.MODE.path(), "Set placement.mode to always-on."));
        }
    }

    /** Runs that a rule excludes or that a hybrid keeps count too. */
    private BitSet rulesThatCatchRuns() {
        BitSet catching = new BitSet();
        catching.set(0);
        int size = context.workload().size();
        for (int row = 0, left = context.rules().size(); left > 0 && row < size; row++) {
            int rule = context.rules().numberFor(row);
            Scope.LeftOut why = context.scope().leftOut(row);
            if ((why == null || why == Scope.LeftOut.KEPT) && !catching.get(rule)) {
                catching.set(rule);
                left--;
            }
        }
        return catching;
    }

    private void pools() {
        Span span = context.scope().period().span();
        List<PoolReport> pools = context.placed().pools();
        for (int index = 0; index < pools.size(); index++) {
            PoolReport pool = pools.get(index);
            double usd = pool.usd() * estimate.periods().runScale();
            if (pool.utilisation() < POOR_UTILISATION) {
                notices.add(stakes.costing(
                                "pool-underused",
                                usd * (1 - pool.utilisation()),
                                "Pool " + pool.name() + " uses " + Words.percent(pool.utilisation()) + " of its "
                                        + pool.machine().vm().name() + " nodes. Its machine must hold its largest job, "
                                        + context.workload().jobId(largestRow(index))
                                        + "; a rule can give such jobs a pool of their own.")
                        .settledBy(Keys.RULES.path()));
            }
            double overtime = span == null ? 0 : pool.nodeHours() - pool.nodes().size() * span.hours();
            if (Placement.of(scenario).keepsNodesOn() && overtime > NOTABLE_OVERTIME * pool.nodeHours()) {
                notices.add(stakes.costing(
                                "pool-overtime",
                                usd * overtime / pool.nodeHours(),
                                "Pool " + pool.name() + " does not finish its work in the period. The "
                                        + Words.number(overtime) + " node-hours after it are billed too.")
                        .settledBy(Keys.NODES.path(), "Give it more nodes."));
            }
        }
    }

    private int largestRow(int pool) {
        VmIntervals intervals = context.intervals();
        Shapes shapes = context.workload().shapes();
        return IntStream.range(0, intervals.size())
                .filter(i -> intervals.pool(i) == pool)
                .mapToObj(intervals::row)
                .max(Comparator.comparing(
                        row -> shapes.get(shapes.indexOf(row)),
                        Comparator.comparingInt(Shape::memoryMib).thenComparingInt(Shape::cpus)))
                .orElseThrow();
    }

    /** Settings that depend on when runs ran, where the history does not wholly tell. */
    private void timing() {
        Span span = context.scope().period().span();
        if (span != null
                && scenario.discounts().sustainedUse()
                && !context.scope().period().clips()) {
            Months months = new Months(span, Timeline.BILLING_ZONE);
            if (months.isPartial(0) || months.isPartial(months.size() - 1)) {
                notices.add(Notice.of(
                                "sustained-use-partial",
                                Notice.UNMEASURED,
                                "Sustained use is earned over whole calendar months. The period covers some only in part, so a full month would earn more.")
                        .settledBy(Keys.PERIOD.path()));
            }
        }
        if (scenario.discounts().followDemand() && context.undatedRuns() > 0) {
            notices.add(Notice.of(
                    "discounts-skip-undated",
                    Notice.IN_DOUBT * stakes.share(stakes.undatedUsd()),
                    "Commitments and sustained use leave out " + Words.count(context.undatedRuns(), "run")
                            + " without dates."));
        }
        if (scenario.get(Keys.ARRIVAL) == Scenario.Arrival.SUBMIT) {
            int[] submits = context.workload().values(Column.SUBMIT);
            long unknown = context.pricedRows()
                    .filter(row -> submits[row] == Column.UNKNOWN)
                    .count();
            if (unknown > 0) {
                VmIntervals intervals = context.intervals();
                double usd = stakes.usdOf(
                        intervals, intervals.all().filter(i -> submits[intervals.row(i)] == Column.UNKNOWN));
                notices.add(Notice.of(
                                "no-submit-time",
                                Notice.IN_DOUBT * stakes.share(usd),
                                "The export has no submit time for " + Words.count(unknown, "run")
                                        + ", so the recorded start stands in.")
                        .settledBy(Keys.ARRIVAL.path()));
            }
        }
    }

    private void prices(ServerCharges servers) {
        servers.substitutions()
                .forEach(substitution -> notices.add(Notice.of(
                                "server-substituted",
                                Notice.IN_DOUBT * stakes.share(estimate.usd(Line.SERVERS)),
                                substitution)
                        .settledBy(Keys.SERVERS.path())));
        if (scenario.givenStorage().stream()
                .flatMap(storage -> Stream.concat(
                        Stream.of(storage.product()),
                        Stream.ofNullable(storage.backup()).map(Scenario.Backup::product)))
                .anyMatch(StorageProduct::isPriceUnconfirmed)) {
            notices.add(stakes.costing(
                            "price-unconfirmed",
                            stakes.usdAt(rate -> rate.id().contains("managed-lustre")),
                            "The price of Managed Lustre comes from one unconfirmed source. Check it with Google.")
                    .settledBy(Keys.PRICE_OVERRIDES.path()));
        }
        long age = ChronoUnit.DAYS.between(estimate.pricesAsOf(), estimate.today());
        if (age > TRUSTED_DAYS) {
            // Spot prices are in doubt, and the others are assumed to have moved a quarter as much.
            double spot = stakes.share(stakes.usdAt(rate -> rate.id().endsWith("/" + PurchaseModel.SPOT.key())));
            notices.add(Notice.of(
                    "old-prices",
                    Notice.IN_DOUBT * spot + Notice.UNMEASURED * (1 - spot),
                    "The prices are from " + estimate.pricesAsOf() + ", " + Words.count(age, "day")
                            + " ago. Spot prices move the most."));
        }
        OlderRates.warning(
                        estimate.catalog(),
                        estimate.charges().stream()
                                .map(charge -> charge.metered().rate()))
                .ifPresent(older -> notices.add(Notice.of(
                        "older-rates",
                        Notice.IN_DOUBT
                                * stakes.share(stakes.usdAt(rate -> OlderRates.isOlder(rate, estimate.catalog()))),
                        older)));
    }
}
