package org.liftplan.core.estimate;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.DataMove;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.ServerCharges;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.estimate.storage.BusyHourIo;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** What a workload would cost under a scenario. Amounts are US dollars for the period, unless they say monthly. */
public final class Estimate {
    private final EstimateContext context;

    private final LocalDate today;
    private final ServerCharges servers;
    private final Bill bill;
    private @Nullable Timeline timeline;
    private @Nullable Coverage coverage;
    private @Nullable List<Notice> notices;

    /**
     * Prices a workload.
     *
     * @param today only to tell whether the prices are old
     * @throws BadSetting if the scenario names something that has no price
     */
    public static Estimate of(Workload workload, Scenario scenario, Catalog catalog, LocalDate today) {
        return of(workload, scenario, catalog, today, Progress.NONE);
    }

    /** The same, as work that can be cancelled. */
    public static Estimate of(
            Workload workload, Scenario scenario, Catalog catalog, LocalDate today, Progress progress) {
        ScenarioCheck.against(catalog, scenario);
        Catalog prices = catalog.withOverrides(scenario.priceOverrides());
        ServerCharges servers = ServerCharges.of(prices, scenario, workload);
        EstimateContext context = EstimateContext.of(workload, scenario, prices, progress);
        progress.advance("Pricing", 1);
        return new Estimate(context, servers, null, today);
    }

    private Estimate(EstimateContext context, ServerCharges servers, @Nullable Timeline timeline, LocalDate today) {
        this.context = context;
        this.servers = servers;
        this.timeline = timeline;
        this.today = today;

        bill = Bill.of(context, servers, this::timeline);
    }

    /** The prices used, with the scenario's overrides. */
    public Catalog catalog() {
        return context.catalog();
    }

    public Workload workload() {
        return context.workload();
    }

    public Scenario scenario() {
        return context.scenario();
    }

    public LocalDate pricesAsOf() {
        return catalog().asOf();
    }

    /** Null for a history without dates. Of one with both runs and applications, it is the longer kind's. */
    public @Nullable Span period() {
        return context.periods().whole().span();
    }

    /** The periods of the runs, of the applications and of the whole, and how they scale. */
    public Periods periods() {
        return context.periods();
    }

    /** The kinds of priced work that the history has: its runs, its applications, or both. */
    public List<WorkCost> work() {
        return context.work();
    }

    /** The priced runs: their machines, pools and waste, and the runs behind each figure. */
    public PricedRuns runs() {
        return new PricedRuns(context);
    }

    public PricedApplications applications() {
        return new PricedApplications(context);
    }

    /** Everything that a month is made of. Empty where there is no {@link #monthlyUsd monthly figure}. */
    public List<Charge> monthlyCharges() {
        Double factor = periods().whole().runsPerMonth();
        return factor == null
                ? List.of()
                : Stream.concat(
                                bill.scaled().month().stream(),
                                bill.scaled().work().stream().map(charge -> charge.times(factor)))
                        .toList();
    }

    /** Everything that the total is made of. */
    public List<Charge> charges() {
        return bill.charges();
    }

    public double totalUsd() {
        return Charge.usd(charges());
    }

    public double usd(Line line) {
        return Charge.usd(charges(), line);
    }

    /** Null when the history is too short, or has no dates, and the scenario does not say how often it repeats. */
    public @Nullable Double monthlyUsd() {
        return context.periods().whole().runsPerMonth() == null
                ? null
                : Arrays.stream(Line.values())
                        .mapToDouble(line -> Objects.requireNonNull(monthlyUsd(line)))
                        .sum();
    }

    public @Nullable Double monthlyUsd(Line line) {
        Double factor = periods().whole().runsPerMonth();
        return factor == null
                ? null
                : Charge.usd(bill.scaled().month(), line)
                        + Charge.usd(bill.scaled().work(), line) * factor;
    }

    /** Whether the user has yet to say how much shared storage there is. The headline must then say so. */
    public boolean withoutStorage() {
        return scenario().get(Keys.STORAGE).isEmpty();
    }

    public long pricedRuns() {
        return context.pricedRuns();
    }

    /** Such as "1,204 runs and 80 applications". */
    public String pricedWork() {
        String runs = Words.count(pricedRuns(), "run");
        String applications = Words.count(databricks().pricedApplications(), "application");
        return context.isYarnOnly()
                ? applications
                : databricks().pricedApplications() == 0 ? runs : runs + " and " + applications;
    }

    /** The scenario's clusters over the applications, and the applications that have no price. */
    public PlanCost databricks() {
        return context.databricks();
    }

    /** Empty where the scenario is no hybrid. */
    public Optional<HybridCost> hybrid() {
        return Optional.ofNullable(context.hybrid());
    }

    /** False where none of the history's work has a price. The total is then no answer, and must not be shown as one. */
    public boolean hasFigure() {
        if (!workload().hasRuns() && !workload().hasApplications()) {
            return totalUsd() != 0;
        }
        return pricedRuns() + databricks().pricedApplications() > 0
                || hybrid().filter(cost -> cost.replay().keptRuns() > 0).isPresent();
    }

    /** The cause and the remedy, for an estimate that {@link #hasFigure has no figure}. */
    public String whyNoFigure() {
        return NoFigure.why(context, coverage());
    }

    /** This estimate, or a {@link Refusal} that says why it has no figure to work from. */
    public Estimate withFigure() {
        if (!hasFigure()) {

            throw new Refusal("The scenario " + scenario().name()
                    + " has no figure, since none of the work has a price. " + whyNoFigure());
        }
        return this;
    }

    /** How much of the work the total covers. */
    public synchronized Coverage coverage() {
        if (coverage == null) {
            coverage = Coverage.of(context);
        }
        return coverage;
    }

    /** Reasons to trust the figure less, the weightiest first. */
    public synchronized List<Notice> notices() {
        if (notices == null) {
            notices = EstimateWarnings.of(this, servers);
        }
        return notices;
    }

    /** The texts of the {@link #notices}. */
    public List<String> warnings() {
        return Notice.texts(notices());
    }

    /** Costs that the figure leaves out, each a few words. */
    public List<String> notIncluded() {
        return EstimateAssumptions.notIncluded(context);
    }

    /** What the figure takes for granted that no export can tell. */
    public List<String> assumptions() {
        return EstimateAssumptions.of(context);
    }

    /** Groups that add up to the total: months in order, others with the dearest first. */
    public List<CostGroup> by(Grouping grouping) {
        return grouping == Grouping.MONTH
                ? byMonth().stream().map(MonthCost::asGroup).toList()
                : Breakdown.by(this, grouping);
    }

    public List<MonthCost> byMonth() {
        return Breakdown.byMonth(this);
    }

    /** Empty for a history without dates, which cannot tell what ran together. */
    public Optional<Quota> quota() {
        return isDated() ? Optional.of(Quota.of(timeline())) : Optional.empty();
    }

    /** The one-off move of the data, which no total includes. Empty where there is no data. */
    public Optional<DataMove> move() {
        return DataMove.of(catalog(), scenario());
    }

    /** The products that could keep the scenario's data, held to the throughput that the runs need. */
    public StorageComparison storage() {
        return new StorageComparison(catalog(), scenario(), BusyHourIo.of(workload(), scenario()));
    }

    boolean isDated() {
        return period() != null && !context.hasOnlyUndatedRuns();
    }

    synchronized Timeline timeline() {
        if (timeline == null) {
            timeline = context.timeline(servers.vms());
        }
        return timeline;
    }

    EstimateContext context() {
        return context;
    }

    Bill bill() {
        return bill;
    }

    /** Another bill for the same servers. */
    Estimate rebilled(EstimateContext changed, Timeline vms) {
        return new Estimate(changed, servers, vms, today);
    }

    LocalDate today() {
        return today;
    }
}
