package org.liftplan.core.advice;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.SideBySide;
import org.liftplan.core.workload.columns.Column;

/** Searches for a cheaper scenario, one lever after another. Commitments come last, since they depend on all the rest. */
public final class Optimizer {
    /** A change that saves a smaller share is not worth its catch. */
    private static final double LEAST_SAVING = 0.001;

    /** The same for a change that every user must make, or that moves the data. */
    private static final double LEAST_SAVING_FOR_UPHEAVAL = 0.01;

    private static final double STAGES = 10;

    private final Estimate start;
    private final Basis basis;
    private final Limits limits;
    private final boolean commits;
    private final int atOnce;
    private final Screening screening;
    private final Progress progress;
    private final List<String> notes = new ArrayList<>();
    private int stage;

    private int replayed;

    /** A series of steps, and the estimate that they lead to. */
    private record Route(Estimate end, List<Optimized.Step> steps) {
        /** A correction that bore on no run moves no cost, and is not worth listing. */
        Route withoutIdleSteps() {
            return new Route(
                    end,
                    steps.stream()
                            .filter(step -> Math.abs(step.savingUsd()) > 1e-9)
                            .toList());
        }
    }

    /** A route, and its end under the best commitments, if any are to be bought. */
    private record Finished(Route route, Estimate committed) {}

    private Optimizer(Estimate start, Limits limits, Function<Scenario, Estimate> pricer, Progress progress) {
        this.start = start;
        this.basis = Basis.of(start);
        this.limits = limits;
        screening = new Screening(start, pricer, what -> advance(what, 0.5));
        this.progress = progress;
        atOnce = EstimateVariants.isVeryLarge(start) ? 1 : Runtime.getRuntime().availableProcessors();
        Optional<String> obstacle = varies(Lever.COMMITMENTS) ? BestCommitment.obstacle(start) : Optional.empty();
        obstacle.ifPresent(notes::add);
        commits = varies(Lever.COMMITMENTS) && obstacle.isEmpty();
    }

    /** {@code pricer} prices the start's workload under another scenario. */
    public static Optimized search(
            Estimate start, Limits limits, Function<Scenario, Estimate> pricer, Progress progress) {
        limits.regions().forEach(region -> ScenarioCheck.region(start.catalog(), region));
        return new Optimizer(start.withFigure(), limits, pricer, progress).search();
    }

    private Optimized search() {
        Route unchanged = new Route(start, List.of());
        Route open = commits ? withoutCommitments(unchanged) : unchanged;
        // Pools are slow to replay: so they are left as early as can be, or else tried only once, at the end.
        boolean pooled = start.scenario().get(Keys.MODE) != Scenario.Mode.VM_PER_JOB;
        Route corrected = correct(Lever.PURCHASE, correct(Lever.SIZING, open));
        Route placed = pooled ? tryLever(Lever.PLACEMENT, corrected) : corrected;
        Route sized = tryLever(Lever.FAMILIES, tryLever(Lever.SIZING, placed));
        // Spot and Flex-start are cheapest in other regions than on-demand is, and leave less to commit to: so they are
        // a route of their own.
        Route bought = tryLever(Lever.FLEX_START, spotWorkers(tryLever(Lever.PURCHASE, sized)));
        List<Route> routes = Stream.of(sized, bought)
                .distinct()
                .map(route -> tryLever(Lever.REGION, route))
                .toList();
        Finished winner = finishCheapest(routes);
        Route shared = pooled ? winner.route() : tryLever(Lever.PLACEMENT, winner.route());
        if (!shared.equals(winner.route())) {
            winner = cheaper(winner, finishCheapest(List.of(shared)));
        }
        // A start that only hindsight makes cheap could not be run, so it is no answer.
        boolean lostHindsight = !Hindsight.in(corrected.end().scenario()).equals(Hindsight.in(start.scenario()));
        double extra = basis.usd(winner.committed()) / basis.usd(start) - 1;
        Route found = commit(winner, winner.route().equals(open)).withoutIdleSteps();
        Route best = !found.steps().isEmpty() && (lostHindsight || extra < -LEAST_SAVING) ? found : unchanged;
        addNotesOn(best.end());
        if (lostHindsight && extra > 0) {
            notes.add("Only hindsight makes your scenario cheaper. The best found that could be run costs "
                    + Words.percent(extra) + " more.");
        } else if (best.equals(unchanged) && !corrected.equals(open) && extra > 0) {
            notes.add("The cheapest that was found within the optimizer's rules costs " + Words.percent(extra)
                    + " more. To get it, judge Spot by time limit with a stretch of 2, and search again.");
        }
        return new Optimized(
                basis, start, best.end(), best.steps(), screening.screened(), replayed, List.copyOf(notes));
    }

    private void addNotesOn(Estimate best) {
        notes.addAll(screening.notes());
        String region = best.scenario().region();
        if (!limits.regions().isEmpty() && !limits.regions().contains(region)) {
            notes.add(
                    "The work stays in " + region
                            + ", which is not among the regions allowed. If it must move, start from a scenario in one of them.");
        } else if (limits.regions().isEmpty() && varies(Lever.REGION)) {
            notes.add("Regions in other countries are tried only if you allow them.");
        }
        if (varies(Lever.PURCHASE) && lacks(Column.TIME_LIMIT_MINUTES)) {
            notes.add(
                    "The history has no time limits, which tell the jobs that are safe on Spot. From Slurm, export with Timelimit.");
        }
        if (varies(Lever.SIZING) && (lacks(Column.PEAK_MEMORY_MIB) || lacks(Column.SUBMIT))) {
            notes.add(
                    "Memory cannot be learnt without jobs' names, submit times and peak memory. From Slurm, export with JobName, Submit and MaxRSS.");
        }
        Hindsight.in(best.scenario()).ifPresent(notes::add);
    }

    private boolean lacks(Column column) {
        return start.pricedRuns() > 0
                && Arrays.stream(start.workload().values(column)).allMatch(value -> value == Column.UNKNOWN);
    }

    private boolean varies(Lever lever) {
        return limits.vary().contains(lever);
    }

    /** Sets the scenario's commitments aside. They fit the start, so they would make every other change look like waste. */
    private Route withoutCommitments(Route route) {
        if (start.scenario().discounts().commitments().isEmpty()) {
            return route;
        }
        Estimate plain = BestCommitment.under(start, List.of());
        OptimizerMoves.Move move = new OptimizerMoves.Move(
                "Set the scenario's commitments aside",
                "Possible only if they are not yet bought: a commitment cannot be cancelled.",
                plain.scenario());
        return then(route, plain, Lever.COMMITMENTS, move, null);
    }

    private Route correct(Lever lever, Route from) {
        return OptimizerMoves.correction(lever, from.end().scenario())
                .filter(move -> varies(lever) && start.pricedRuns() > 0)
                .flatMap(move -> screening
                        .priceAllOf(from.end(), move.scenario())
                        .map(next -> then(from, next, lever, move, null)))
                .orElse(from);
    }

    private Route tryLever(Lever lever, Route from) {
        stage++;
        if (!varies(lever)) {
            return from;
        }
        List<OptimizerMoves.Move> moves = OptimizerMoves.of(lever, from.end(), limits);
        return best(lever, from, screening.finalists(lever, moves, from.end()));
    }

    /** Tries Databricks' workers on Spot. That is a step apart from the runs' purchase, so that both can go on Spot. */
    private Route spotWorkers(Route from) {
        return varies(Lever.PURCHASE) ? best(Lever.PURCHASE, from, OptimizerMoves.spotWorkers(from.end())) : from;
    }

    private Route best(Lever lever, Route from, List<OptimizerMoves.Move> moves) {
        Route best = from;
        boolean upheaval = lever == Lever.SIZING || lever == Lever.REGION;
        double toBeat = basis.usd(from.end()) * (1 - (upheaval ? LEAST_SAVING_FOR_UPHEAVAL : LEAST_SAVING));
        replayed += moves.size();
        for (List<OptimizerMoves.Move> batch : Lists.partition(moves, atOnce)) {
            advance("Replaying finalists for " + lever.key(), 0.9);
            List<Optional<Estimate>> priced = SideBySide.map(
                    batch, "", progress.silent(), move -> screening.priceAllOf(from.end(), move.scenario()));
            for (int i = 0; i < batch.size(); i++) {
                Estimate estimate = priced.get(i).orElse(null);
                if (estimate != null && basis.usd(estimate) < toBeat && screening.isDeployable(from.end(), estimate)) {
                    toBeat = basis.usd(estimate);
                    best = then(from, estimate, lever, batch.get(i), null);
                }
            }
        }
        return best;
    }

    private Finished finishCheapest(List<Route> routes) {
        stage += routes.size();
        return SideBySide.map(routes, atOnce, "", progress.silent(), this::finish).stream()
                .reduce(this::cheaper)
                .orElseThrow();
    }

    private Finished finish(Route route) {
        Estimate plain = route.end();
        Estimate committed = commits
                ? BestCommitment.of(plain, limits.longestYears(), () -> advance("Sizing commitments", 0.5))
                : plain;
        return new Finished(route, basis.usd(committed) < basis.usd(plain) * (1 - LEAST_SAVING) ? committed : plain);
    }

    private Finished cheaper(Finished kept, Finished other) {
        return basis.usd(other.committed()) < basis.usd(kept.committed()) - 1e-9 ? other : kept;
    }

    /** Adds the step that buys commitments. With no other change, setting the old ones aside is part of the same step. */
    private Route commit(Finished finished, boolean alone) {
        Route route = finished.route();
        Estimate committed = finished.committed();
        if (committed == route.end()) {
            return route;
        }
        List<Commitment> commitments = committed.scenario().discounts().commitments();
        boolean replaces = alone && !route.steps().isEmpty();
        return then(
                replaces ? new Route(start, List.of()) : route,
                committed,
                Lever.COMMITMENTS,
                OptimizerMoves.commit(committed, replaces),
                Downturn.of(route.end(), commitments));
    }

    private Route then(Route from, Estimate next, Lever lever, OptimizerMoves.Move move, @Nullable Downturn downturn) {
        Optimized.Step step = new Optimized.Step(
                lever,
                move.change(),
                basis.usd(from.end()) - basis.usd(next),
                basis.usd(next),
                Turnaround.of(from.end(), next, move.unknownWait()),
                move.risk(),
                downturn);
        return new Route(
                next, Stream.concat(from.steps().stream(), Stream.of(step)).toList());
    }

    private void advance(String what, double shareOfStage) {
        progress.advance(what, (stage - 1 + shareOfStage) / STAGES);
    }
}
