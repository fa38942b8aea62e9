package org.liftplan.core.advice;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Discounts;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.PeriodRule;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Span;
import org.liftplan.pricing.Lineup;

/** Weeds out the optimizer's candidates: those that are unlikely to win, and those that may not. It notes what it turned down. */
final class Screening {
    /** How many regions are priced in full, where screening them cannot give their real cost. */
    private static final int FINALISTS = 3;

    /** Pools are first tried on about this many of the latest runs, where there are several times as many. */
    private static final double SCREENED_RUNS = 50_000;

    private final Estimate start;
    private final Function<Scenario, Estimate> pricer;
    private final Consumer<String> onStage;
    private final Set<String> notes = new LinkedHashSet<>();
    private int screened;
    private final AtomicInteger lostRuns = new AtomicInteger();

    private record Screened(OptimizerMoves.Move move, double usd) {}

    /** {@code onStage} is told what is being done, and may throw to cancel. */
    Screening(Estimate start, Function<Scenario, Estimate> pricer, Consumer<String> onStage) {
        this.start = start;
        this.pricer = pricer;
        this.onStage = onStage;
    }

    /** How many candidates were priced in a quicker way than in full. */
    int screened() {
        return screened;
    }

    List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (lostRuns.get() > 0) {
            all.add("Turned down for leaving runs unpriced: " + Words.count(lostRuns.get(), "candidate") + ".");
        }
        return all;
    }

    /** Whether what a change leads to could be built. A fault that was there before is not held against it. */
    boolean isDeployable(Estimate before, Estimate after) {
        if (isMixedOnBatch(after) && !isMixedOnBatch(before)) {
            notes.add(
                    "Spot was turned down, since it does not suit every run, and Nextflow buys all of a pipeline's tasks in one way. Filter the scenario to a pipeline of short tasks to try it there.");
            return false;
        }
        return hasFewTypes(after);
    }

    private static boolean isMixedOnBatch(Estimate estimate) {
        return Preset.isBatch(estimate.scenario())
                && estimate.runs().nodeSets().stream()
                                .map(nodes -> nodes.vm().purchase())
                                .distinct()
                                .count()
                        > 1;
    }

    /** Each pool chooses its machine by itself, so together they can need more types than the scenario allows. */
    private boolean hasFewTypes(Estimate estimate) {
        int most = estimate.scenario().get(Keys.MOST_TYPES).orElse(Integer.MAX_VALUE);
        boolean few = typesOfPools(estimate) <= Math.max(most, typesOfPools(start));
        if (!few) {
            notes.add("Shared pools that need more than " + Words.count(most, "machine type") + " were turned down.");
        }
        return few;
    }

    private static long typesOfPools(Estimate estimate) {
        List<Scenario.Rule> rules = estimate.scenario().rules();
        return estimate.runs().pools().stream()
                .map(pool -> pool.machine().vm())
                .filter(vm -> vm.gpus() == 0)
                .map(vm -> vm.machine().name())
                .filter(name -> rules.stream().noneMatch(rule -> name.equals(rule.machine())))
                .distinct()
                .count();
    }

    /** Those of a lever's moves that are worth pricing in full. */
    List<OptimizerMoves.Move> finalists(Lever lever, List<OptimizerMoves.Move> all, Estimate from) {
        return switch (lever) {
            case REGION -> likeliestRegions(all, from);
            case PLACEMENT ->
                all.stream().filter(move -> winsOfLate(move, from)).toList();
            default -> all;
        };
    }

    /** Whether a change is the cheaper over the last weeks of a large history. For a small one, that is not asked. */
    private boolean winsOfLate(OptimizerMoves.Move move, Estimate from) {
        Span period = from.period();
        double days = period == null ? 0 : period.hours() / 24;
        long lateDays = 7 * (long) Math.ceil(days / 7 * SCREENED_RUNS / (double) from.pricedRuns());
        if (period == null || 3.0 * (double) lateDays > days) {
            return true;
        }
        onStage.accept("Screening placement");
        screened++;
        LocalDate end = LocalDate.ofInstant(
                Instant.ofEpochSecond(period.to()), from.workload().zone());
        PeriodRule late = new PeriodRule.Between(end.minusDays(lateDays), end);
        try {
            return pricer.apply(move.scenario().with(Keys.PERIOD, late)).totalUsd()
                    < pricer.apply(from.scenario().with(Keys.PERIOD, late)).totalUsd();
        } catch (BadSetting unpriceable) {
            return true;
        }
    }

    private List<OptimizerMoves.Move> likeliestRegions(List<OptimizerMoves.Move> all, Estimate from) {
        // Most regions lack some GPU that the work needs, which is known without pricing anything.
        List<String> gpus = OptimizerMoves.gpuModels(from);
        Lineup lineup = start.catalog().lineup();
        List<OptimizerMoves.Move> moves = all.stream()
                .filter(move -> gpus.stream()
                        .allMatch(gpu -> lineup.offersGpu(move.scenario().region(), gpu)))
                .toList();
        if (moves.size() < all.size()) {
            notes.add("Skipped for lacking a GPU that the jobs need: "
                    + Words.count(all.size() - moves.size(), "region") + ".");
        }
        if (moves.size() <= FINALISTS || withoutReplay(from.scenario()).equals(from.scenario())) {
            return moves;
        }
        List<Screened> ranked = new ArrayList<>();
        for (OptimizerMoves.Move move : moves) {
            onStage.accept("Screening regions");
            screened++;
            priceAllOf(from, withoutReplay(move.scenario()))
                    .ifPresent(estimate -> ranked.add(new Screened(move, estimate.totalUsd())));
        }
        return ranked.stream()
                .sorted(Comparator.comparingDouble(Screened::usd))
                .limit(FINALISTS)
                .map(Screened::move)
                .toList();
    }

    private static Scenario withoutReplay(Scenario scenario) {
        return scenario.with(Keys.MODE, Scenario.Mode.VM_PER_JOB)
                .withDiscounts(
                        new Discounts(false, List.of(), scenario.discounts().negotiatedPercent()));
    }

    /** Prices a candidate. It is empty if that has no price, or would be cheaper only for leaving out a run. */
    Optional<Estimate> priceAllOf(Estimate before, Scenario scenario) {
        Estimate estimate;
        try {
            estimate = pricer.apply(scenario);
        } catch (BadSetting unpriceable) {
            return Optional.empty();
        }
        boolean whole = PricedRunSet.noneLost(before, estimate);
        lostRuns.addAndGet(whole ? 0 : 1);
        return whole ? Optional.of(estimate) : Optional.empty();
    }
}
