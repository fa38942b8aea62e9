package org.liftplan.core.estimate;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.EgressCharges;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.ServerCharges;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** What a workload would cost under a scenario. Amounts are US dollars for the period, unless they say monthly. */
public final class Estimate {
    private final Pricing pricing;
    private final LocalDate pricesAsOf;
    private final LocalDate today;
    private final List<Charge> charges;
    private final List<Charge> sharedMonth;
    private final List<String> substitutions;
    private @Nullable Coverage coverage;

    /**
     * Prices a workload.
     *
     * @param today only to tell whether the prices are old
     * @throws BadSetting if the scenario names something that has no price
     */
    public static Estimate of(Workload workload, Scenario scenario, Catalog catalog, LocalDate today) {
        ScenarioCheck.against(catalog, scenario);
        return new Estimate(workload, scenario, catalog.withOverrides(scenario.priceOverrides()), today);
    }

    private Estimate(Workload workload, Scenario scenario, Catalog catalog, LocalDate today) {
        this.today = today;
        pricesAsOf = catalog.asOf();
        ServerCharges servers = ServerCharges.of(catalog, scenario);
        substitutions = servers.substitutions();
        sharedMonth = Stream.of(
                        servers.month(),
                        StorageCharges.month(catalog, scenario),
                        EgressCharges.month(catalog, scenario))
                .flatMap(List::stream)
                .toList();
        pricing = Pricing.of(workload, scenario, catalog);
        double months = pricing.scope().period().months();
        charges = Stream.concat(
                        VmCharges.of(pricing.intervals()).stream(),
                        sharedMonth.stream().map(charge -> charge.times(months)))
                .toList();
    }

    public Workload workload() {
        return pricing.workload();
    }

    public Scenario scenario() {
        return pricing.scenario();
    }

    public LocalDate pricesAsOf() {
        return pricesAsOf;
    }

    /** Null for a history without dates. */
    public @Nullable Span period() {
        return pricing.scope().period().span();
    }

    /** Everything that the total is made of. */
    public List<Charge> charges() {
        return charges;
    }

    public double totalUsd() {
        return Charge.usd(charges);
    }

    public double usd(Line line) {
        return usd(charges, line);
    }

    /** Null when the history is too short, or has no dates, and the scenario does not say how often it repeats. */
    public @Nullable Double monthlyUsd() {
        return pricing.scope().period().runsPerMonth() == null
                ? null
                : Arrays.stream(Line.values())
                        .mapToDouble(line -> Objects.requireNonNull(monthlyUsd(line)))
                        .sum();
    }

    public @Nullable Double monthlyUsd(Line line) {
        Double factor = pricing.scope().period().runsPerMonth();
        if (factor == null) {
            return null;
        }
        return line.shared() ? usd(sharedMonth, line) : usd(line) * factor;
    }

    /** Whether the user has yet to say how much shared storage there is. The headline must then say so. */
    public boolean withoutStorage() {
        return scenario().storage() == null;
    }

    public long pricedRuns() {
        return pricing.intervals().size();
    }

    /** How much of the work the total covers. */
    public synchronized Coverage coverage() {
        if (coverage == null) {
            coverage = Coverage.of(pricing);
        }
        return coverage;
    }

    /** Reasons to trust the figure less, the weightiest first. */
    public List<String> warnings() {
        return Stream.concat(
                        Admissions.warnings(pricing, coverage(), pricesAsOf, today).stream(), substitutions.stream())
                .toList();
    }

    /** Costs that the figure leaves out, each a few words. */
    public List<String> notIncluded() {
        return Admissions.notIncluded(pricing);
    }

    /** What the figure takes for granted that no export can tell. */
    public List<String> assumptions() {
        return Admissions.assumptions(pricing);
    }

    /** Groups that add up to the total: months in order, others with the dearest first. */
    public List<CostGroup> by(Grouping grouping) {
        return grouping == Grouping.MONTH
                ? byMonth().stream().map(MonthCost::asGroup).toList()
                : breakdown().byText(grouping.column());
    }

    public List<MonthCost> byMonth() {
        return breakdown().byMonth();
    }

    /** The cost of the runs on each kind of VM, the dearest first. Shared costs are not in it. */
    public List<MachineCost> byMachine() {
        return breakdown().byMachine();
    }

    /** The priced runs, the dearest first. */
    public RunList runs() {
        return runs(interval -> true);
    }

    /** The priced runs of one of the groups of {@link #by}. */
    public RunList runs(Grouping grouping, String name) {
        return runs(breakdown().intervalsOf(grouping, name));
    }

    public RunList runs(MachineCost machine) {
        return runs(interval -> pricing.intervals().vm(interval).equals(machine.vm()));
    }

    /** What a run costs, without shared costs; NaN for one that is unpriced or left out. */
    public double runUsd(int row) {
        int interval = pricing.intervals().ofRow(row);
        return interval < 0 ? Double.NaN : VmCharges.usd(pricing.intervals(), interval);
    }

    public Explanation explain(int row) {
        return Explanation.of(pricing, row);
    }

    private RunList runs(IntPredicate intervals) {
        BitSet rows = new BitSet();
        IntStream.range(0, pricing.intervals().size())
                .filter(intervals)
                .forEach(i -> rows.set(pricing.intervals().row(i)));
        return RunList.of(workload(), rows::get).sortedBy(this::runUsd, true);
    }

    private Breakdown breakdown() {
        return new Breakdown(pricing, this::usd);
    }

    private static double usd(List<Charge> charges, Line line) {
        return charges.stream()
                .filter(charge -> charge.line() == line)
                .mapToDouble(Charge::usd)
                .sum();
    }
}
