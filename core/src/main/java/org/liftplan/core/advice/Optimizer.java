package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Discounts;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.pricing.Lineup;

/** Searches for a cheaper scenario, one lever after another. Commitments come last, since they depend on all the rest. */
public final class Optimizer {
    /** How many candidates of each lever are priced in full: fifteen, since regions are tried with and without Spot. */
    private static final Map<Lever, Integer> FINALISTS =
            Map.of(Lever.SIZING, 1, Lever.FAMILIES, 2, Lever.PLACEMENT, 2, Lever.PURCHASE, 4, Lever.REGION, 3);
    /** A change that saves a smaller share is not worth its catch. */
    private static final double LEAST_SAVING = 0.001;

    private static final double STAGES = 9;

    private final Estimate start;
    private final Basis basis;
    private final Limits limits;
    private final Function<Scenario, Estimate> pricer;
    private final Progress progress;
    private final Predicate<Scenario> tries;
    private final Set<String> notes = new LinkedHashSet<>();
    private int stage;
    private int screened;
    private int replayed;
    private int lostRuns;

    /** A series of steps, and the estimate that they lead to. */
    private record Route(Estimate end, List<Optimized.Step> steps) {}

    private record Screened(OptimizerMoves.Move move, double usd) {}

    private Optimizer(
            Estimate start,
            Limits limits,
            Function<Scenario, Estimate> pricer,
            Progress progress,
            Predicate<Scenario> tries) {
        this.tries = tries;
        this.start = start;
        this.basis = Basis.of(start);
        this.limits = limits;
        this.pricer = pricer;
        this.progress = progress;
    }

    /** {@code pricer} prices the start's workload under another scenario. */
    public static Optimized search(
            Estimate start, Limits limits, Function<Scenario, Estimate> pricer, Progress progress) {
        return search(start, limits, pricer, progress, scenario -> true);
    }

    /** Searches among only the scenarios that pass a test. */
    static Optimized search(
            Estimate start,
            Limits limits,
            Function<Scenario, Estimate> pricer,
            Progress progress,
            Predicate<Scenario> tries) {
        limits.regions().forEach(region -> ScenarioCheck.region(start.catalog(), region));
        return new Optimizer(start.withFigure(), limits, pricer, progress, tries).search();
    }

    private Optimized search() {
        Route unchanged = new Route(start, List.of());
        boolean commits = limits.vary().contains(Lever.COMMITMENTS);
        Optional<String> obstacle = commits ? BestCommitment.obstacle(start) : Optional.empty();
        obstacle.ifPresent(notes::add);
        commits &= obstacle.isEmpty();

        Route open = commits ? withoutCommitments(unchanged) : unchanged;
        Route shared = tryLever(Lever.PLACEMENT, tryLever(Lever.FAMILIES, tryLever(Lever.SIZING, open)));
        // Spot is cheapest in other regions than on-demand is, and leaves less to commit to: so it is a route of its
        // own.
        Route bought = spotWorkers(tryLever(Lever.PURCHASE, shared));
        List<Route> routes = new ArrayList<>(List.of(open));
        Stream.of(shared, bought).distinct().forEach(route -> routes.add(tryLever(Lever.REGION, route)));

        Route winner = unchanged;
        Estimate cheapest = start;
        for (Route route : routes.stream().distinct().toList()) {
            Estimate finished = commits ? committed(route) : route.end();
            if (basis.usd(finished) < basis.usd(cheapest) - 1e-9) {
                winner = route;
                cheapest = finished;
            }
        }
        Route best = cheapest == winner.end() ? winner : commit(winner, cheapest, winner.equals(open));
        if (lostRuns > 0) {
            notes.add("Turned down for leaving runs unpriced: " + Words.count(lostRuns, "candidate") + ".");
        }
        String region = best.end().scenario().region();
        if (!limits.regions().isEmpty() && !limits.regions().contains(region)) {
            notes.add(
                    "The work stays in " + region
                            + ", which is not among the regions allowed. If it must move, start from a scenario in one of them.");
        }
        return new Optimized(basis, start, best.end(), best.steps(), screened, replayed, List.copyOf(notes));
    }

    /** Sets the scenario's commitments aside. They fit the start, so they would make every other change look like waste. */
    private Route withoutCommitments(Route route) {
        return start.scenario().discounts().commitments().isEmpty()
                ? route
                : then(
                        route,
                        BestCommitment.under(start, List.of()),
                        Lever.COMMITMENTS,
                        "Set the scenario's commitments aside",
                        "Possible only if they are not yet bought: a commitment cannot be cancelled.",
                        null);
    }

    private Route tryLever(Lever lever, Route from) {
        stage++;
        return limits.vary().contains(lever) ? best(lever, from, finalists(lever, from.end())) : from;
    }

    /** Tries Databricks' workers on Spot. That is a step apart from the runs' purchase, so that both can go on Spot. */
    private Route spotWorkers(Route from) {
        return limits.vary().contains(Lever.PURCHASE)
                ? best(Lever.PURCHASE, from, OptimizerMoves.spotWorkers(from.end()))
                : from;
    }

    private Route best(Lever lever, Route from, List<OptimizerMoves.Move> moves) {
        Route best = from;
        double toBeat = basis.usd(from.end()) * (1 - LEAST_SAVING);
        for (OptimizerMoves.Move move : moves) {
            advance("Replaying finalists for " + lever.key(), 0.9);
            replayed++;
            Estimate estimate = priceAllOf(from.end(), move.scenario()).orElse(null);
            if (estimate != null && basis.usd(estimate) < toBeat) {
                toBeat = basis.usd(estimate);
                best = then(from, estimate, lever, move.change(), move.risk(), null);
            }
        }
        return best;
    }

    private List<OptimizerMoves.Move> finalists(Lever lever, Estimate from) {
        List<OptimizerMoves.Move> all = OptimizerMoves.of(lever, from, limits).stream()
                .filter(move -> tries.test(move.scenario()))
                .toList();
        List<String> gpus = from.runs().nodeSets().stream()
                .map(NodeSet::vm)
                .filter(vm -> vm.gpus() > 0)
                .map(Vm::gpuModel)
                .distinct()
                .toList();
        // Most regions lack some GPU that the work needs, which is known without pricing anything.
        Lineup lineup = start.catalog().lineup();
        List<OptimizerMoves.Move> moves = all.stream()
                .filter(move -> gpus.stream()
                        .allMatch(gpu -> lineup.offersGpu(move.scenario().region(), gpu)))
                .toList();
        if (moves.size() < all.size()) {
            notes.add("Skipped for lacking a GPU that the jobs need: "
                    + Words.count(all.size() - moves.size(), "region") + ".");
        }
        int places = Objects.requireNonNull(FINALISTS.get(lever));
        if (moves.size() <= places) {
            return moves;
        }
        List<Screened> ranked = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            OptimizerMoves.Move move = moves.get(i);
            advance("Screening " + lever.key(), 0.9 * i / moves.size());
            screened++;
            priceAllOf(from, withoutReplay(move.scenario()))
                    .ifPresent(estimate -> ranked.add(new Screened(move, basis.usd(estimate))));
        }
        boolean screenIsExact = withoutReplay(from.scenario()).equals(from.scenario());
        return ranked.stream()
                .sorted(Comparator.comparingDouble(Screened::usd))
                .limit(screenIsExact ? 1 : places)
                .map(Screened::move)
                .toList();
    }

    private static Scenario withoutReplay(Scenario scenario) {
        return scenario.with(Keys.MODE, Scenario.Mode.VM_PER_JOB)
                .withDiscounts(
                        new Discounts(false, List.of(), scenario.discounts().negotiatedPercent()));
    }

    /** Prices a candidate. It is empty if that has no price, or would be cheaper only for leaving out a run. */
    private Optional<Estimate> priceAllOf(Estimate before, Scenario scenario) {
        Estimate estimate;
        try {
            estimate = pricer.apply(scenario);
        } catch (BadSetting unpriceable) {
            return Optional.empty();
        }
        boolean whole = PricedRunSet.noneLost(before, estimate);
        lostRuns += whole ? 0 : 1;
        return whole ? Optional.of(estimate) : Optional.empty();
    }

    private Estimate committed(Route route) {
        stage++;
        return BestCommitment.of(route.end(), limits.longestYears(), () -> advance("Sizing commitments", 0.5));
    }

    /** Adds the step that buys commitments. With no other change, setting the old ones aside is part of the same step. */
    private Route commit(Route route, Estimate committed, boolean alone) {
        List<Commitment> commitments = committed.scenario().discounts().commitments();
        boolean replaces = alone && !route.steps().isEmpty();
        return then(
                replaces ? new Route(start, List.of()) : route,
                committed,
                Lever.COMMITMENTS,
                (replaces ? "Commit instead to " : "Commit to ") + OptimizerMoves.describe(commitments),
                (replaces ? "Possible only if the scenario's own commitments are not yet bought. " : "")
                        + OptimizerMoves.catchOfCommitting(committed),
                Downturn.of(route.end(), commitments));
    }

    private Route then(
            Route from, Estimate next, Lever lever, String change, String risk, @Nullable Downturn downturn) {
        Optimized.Step step = new Optimized.Step(
                lever, change, basis.usd(from.end()) - basis.usd(next), basis.usd(next), risk, downturn);
        return new Route(
                next, Stream.concat(from.steps().stream(), Stream.of(step)).toList());
    }

    private void advance(String what, double shareOfStage) {
        progress.advance(what, (stage - 1 + shareOfStage) / STAGES);
    }
}
