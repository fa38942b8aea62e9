package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.estimate.databricks.replay.HistoryLoads;
import org.liftplan.core.estimate.demand.DemandCurve;
import org.liftplan.core.estimate.discounts.CommittableDemand;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Discounts;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.workload.HistoryDates;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;

/**
 * Finds the cheapest commitments. Each further unit is busy for fewer hours than the one before, so the bill falls and
 * then rises. The demand curve gives a first guess at the lowest point, and real bills settle it, since only they
 * include sustained use and custom shapes.
 */
final class BestCommitment {
    /** Less history than this does not show how demand varies. */
    private static final int LEAST_DAYS = 28;

    private static final double GIB_STEP = 0.25;
    private static final double CENTS = 100;
    /** The most sizes of a flexible fee that are told apart. The bill is nearly flat around its lowest point. */
    private static final int FEE_SIZES = 64;
    /** A covered custom shape is worth up to this much more than a predefined one. */
    private static final double CUSTOM_WORTH = 1.06;

    private final Estimate plain;
    private final CommittableDemand demand;
    private final double hours;
    private final int longestYears;
    private final Runnable checkpoint;

    /** One family's vCPUs or memory, on its cheapest term. Its break-even is the share of the time that pays for a unit. */
    private record Resource(String family, boolean memory, int years, DemandCurve curve, double breakEven) {
        double step() {
            return memory ? GIB_STEP : 1;
        }

        Commitment.Resources buy(long steps) {
            return new Commitment.Resources(
                    family, memory ? 0 : (double) steps, memory ? steps * GIB_STEP : 0, 0, null, years);
        }
    }

    private BestCommitment(Estimate plain, CommittableDemand demand, int longestYears, Runnable checkpoint) {
        this.plain = plain;
        this.demand = demand;
        this.hours = Objects.requireNonNull(plain.period()).hours();
        this.longestYears = longestYears;
        this.checkpoint = checkpoint;
    }

    /** Why an estimate can have no commitments; empty if it can. */
    static Optional<String> obstacle(Estimate estimate) {
        if (estimate.scenario().get(Keys.REPEATS_PER_MONTH).isPresent()) {
            return Optional.of(
                    "Commitments were not tried: repeatsPerMonth does not tell when the work runs. Give a period instead.");
        }
        if (!EstimateVariants.isDated(estimate)) {
            return Optional.of("Commitments were not tried: the history has no dates. Export with Start and End.");
        }
        return Basis.of(estimate) == Basis.PERIOD || daysOfHistory(estimate) < LEAST_DAYS
                ? Optional.of(
                        "Commitments were not tried: under four weeks of history is too little to buy on. Import more.")
                : Optional.empty();
    }

    /** The days of the period, or of the priced work's records if the period reaches beyond them. */
    static double daysOfHistory(Estimate estimate) {
        Stream<HistoryDates> ofRuns =
                estimate.pricedRuns() == 0 ? Stream.empty() : estimate.workload().dates().stream();
        Stream<HistoryDates> ofApplications = estimate.databricks().pricedApplications() == 0
                ? Stream.empty()
                : Stream.ofNullable(HistoryLoads.dates(estimate.workload(), estimate.scenario()));
        return Stream.concat(ofRuns, ofApplications)
                        .mapToDouble(dates -> dates.whole().hours())
                        .reduce(Objects.requireNonNull(estimate.period()).hours(), Math::min)
                / 24;
    }

    /** Adds the best commitments to an estimate that has none. {@code checkpoint} may throw to cancel. */
    static Estimate of(Estimate plain, int longestYears, Runnable checkpoint) {
        Estimate sample = EstimateVariants.sampled(plain);
        Estimate found = new BestCommitment(
                        sample, EstimateVariants.demand(sample).orElseThrow(), longestYears, checkpoint)
                .find();
        List<Commitment> commitments = found.scenario().discounts().commitments();
        Estimate exact = commitments.isEmpty() ? plain : under(plain, commitments);
        return exact.totalUsd() < plain.totalUsd() ? exact : plain;
    }

    static Estimate under(Estimate estimate, List<? extends Commitment> commitments) {
        Discounts now = estimate.scenario().discounts();
        return EstimateVariants.with(
                estimate, new Discounts(now.sustainedUse(), List.copyOf(commitments), now.negotiatedPercent()));
    }

    private Estimate find() {
        List<Commitment.Resources> paying = new ArrayList<>();
        List<Commitment.Resources> steady = new ArrayList<>();
        for (String family : demand.families()) {
            for (Resource resource : resources(family)) {
                long best = bestSteps(resource);
                double flexibleShare =
                        1 - plain.catalog().lineup().terms(family).flexiblePercent(longestYears) / 100;
                paying.add(resource.buy(best));
                steady.add(resource.buy(Math.min(
                        best, stepsBusyFor(resource, resource.breakEven() * Basis.paidShare(plain) / flexibleShare))));
            }
        }
        // Families that take turns share one flexible fee, which can beat a commitment for each: so also try with
        // fewer.
        return Stream.of(merged(paying), merged(steady), List.<Commitment>of())
                .distinct()
                .map(this::withBestFlexible)
                .reduce(plain, (kept, next) -> next.totalUsd() < kept.totalUsd() - 1e-9 ? next : kept);
    }

    private List<Resource> resources(String family) {
        return Stream.of(false, true)
                .flatMap(memory -> Stream.of(1, 3)
                        .filter(years -> years <= longestYears)
                        .flatMap(years -> resource(family, memory, years).stream())
                        .min(Comparator.comparingDouble(Resource::breakEven))
                        .stream())
                .toList();
    }

    private Optional<Resource> resource(String family, boolean memory, int years) {
        PurchaseModel term = years == 1 ? PurchaseModel.COMMIT_1Y : PurchaseModel.COMMIT_3Y;
        // Committing to GPUs takes a reservation, and a GPU family is not known to be sold without them.
        boolean offered = plain.catalog().lineup().machinesIn(plain.scenario().region()).stream()
                .anyMatch(machine -> machine.rateFamily().equals(family) && !machine.bundlesGpus());
        if (!offered || rate(family, !memory, term).isEmpty()) {
            return Optional.empty();
        }
        return rate(family, memory, PurchaseModel.ON_DEMAND)
                .map(listed -> listed * Basis.paidShare(plain))
                .filter(paid -> paid > 0)
                .flatMap(paid -> rate(family, memory, term)
                        .map(fee -> new Resource(
                                family,
                                memory,
                                years,
                                memory ? demand.memoryGib(family) : demand.vcpus(family),
                                fee / paid)));
    }

    private Optional<Double> rate(String family, boolean memory, PurchaseModel model) {
        return plain.catalog()
                .rate(String.join(
                        "/", "vm", plain.scenario().region(), family, memory ? "memory" : "vcpu", model.key()))
                .map(Rate::usd);
    }

    /** Sizes one resource's commitment. It does not affect another resource's bill, so each is sized alone. */
    private long bestSteps(Resource resource) {
        long bound =
                (long) Math.ceil(levelBusyFor(resource.curve(), resource.breakEven() / CUSTOM_WORTH) / resource.step());
        return new MinimumSearch(
                        bound, steps -> priced(List.of(resource.buy(steps))).totalUsd())
                .lowest(stepsBusyFor(resource, resource.breakEven()));
    }

    private long stepsBusyFor(Resource resource, double share) {
        return (long) (levelBusyFor(resource.curve(), share) / resource.step());
    }

    /** The highest level that demand reaches for more than a share of the period. */
    private double levelBusyFor(DemandCurve curve, double share) {
        return curve.levels()
                .filter(level -> curve.hoursAtLeast(level) > share * hours)
                .max()
                .orElse(0);
    }

    /** Adds the best flexible commitment. It takes the longest term, which has the largest discount for every family. */
    private Estimate withBestFlexible(List<Commitment> resources) {
        Estimate before = priced(resources);
        DemandCurve fee = EstimateVariants.demand(before).orElseThrow().flexibleFee(longestYears);
        double mostOff = plain.catalog().lineup().machines().stream()
                .mapToDouble(machine ->
                        plain.catalog().lineup().terms(machine.rateFamily()).flexiblePercent(longestYears) / 100)
                .max()
                .orElse(0);
        double mostCents = levelBusyFor(fee, 1 - mostOff) * CENTS;
        double stepCents = Math.max(1, Math.ceil(mostCents / FEE_SIZES));
        LongFunction<Estimate> paying = steps -> steps == 0
                ? before
                : priced(Stream.concat(
                                resources.stream(),
                                Stream.of(new Commitment.Flexible((double) steps * stepCents / CENTS, longestYears)))
                        .toList());
        MinimumSearch search = new MinimumSearch(
                (long) Math.ceil(mostCents / stepCents),
                steps -> paying.apply(steps).totalUsd());
        return paying.apply(plain.scenario().discounts().sustainedUse() ? search.lowestAfterScan() : search.lowest());
    }

    private Estimate priced(List<? extends Commitment> commitments) {
        checkpoint.run();
        return under(plain, commitments);
    }

    /** Merges commitments into one for each family and term. */
    private static List<Commitment> merged(List<Commitment.Resources> parts) {
        Map<String, Commitment.Resources> entries = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> part.vcpus() + part.memoryGib() > 0)
                .forEach(part -> entries.merge(
                        part.family() + "/" + part.years(),
                        part,
                        (a, b) -> new Commitment.Resources(
                                a.family(), a.vcpus() + b.vcpus(), a.memoryGib() + b.memoryGib(), 0, null, a.years())));
        return List.copyOf(entries.values());
    }
}
