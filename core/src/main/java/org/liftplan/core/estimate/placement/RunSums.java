package org.liftplan.core.estimate.placement;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.placement.Cohort.Runs;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.task.Progress;

/** Sums the runs of each class as {@link SimilarRuns}, which is all that the search for types needs to know of them. */
final class RunSums {
    private final SpotChoice choice;
    private final RuleBook rules;
    private final double startupSeconds;
    private final double interruptionsPerSecond;
    private final double secondsAtRisk;
    private final boolean fallback;

    /** By the number of a rule's terms; null where the set does not serve its runs. */
    private final @Nullable TypeMarket[] markets;

    private final Numbering numbering = new Numbering();
    private final List<SimilarRuns> sums = new ArrayList<>();

    RunSums(Scenario scenario, SpotChoice choice, RuleBook rules, @Nullable TypeMarket[] markets) {
        this.rules = rules;
        this.choice = choice;
        this.markets = markets;
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        Scenario.Spot spot = scenario.spot();
        interruptionsPerSecond = spot.interruptionsPerHour() / 3600;
        secondsAtRisk = spot.checkpointMinutes() > 0 ? spot.checkpointMinutes() * 60 : Double.POSITIVE_INFINITY;
        fallback = spot.fallback();
    }

    /** Adds each run to its rule's market. */
    void add(Cohorts cohorts, Progress progress) {
        cohorts.forEach(this::fallsInOneSum, progress, this::add);
    }

    private boolean fallsInOneSum(Cohort cohort) {
        TypeMarket market = markets[cohort.terms];
        if (market == null || market.classOf(cohort.shape) == TypeMarket.NO_CLASS) {
            return true;
        }
        double speed = speedOf(cohort);
        return !cohort.mayBeToppedUp(startupSeconds, market.highestSpeed() * speed)
                && (!market.sellsSpot()
                        || (choice.goesByLimit()
                                && speed == 1
                                && risk(cohort.nodes, cohort.shortestSeconds())
                                        == risk(cohort.nodes, cohort.longestSeconds())));
    }

    /** The speed that a rule gives to every machine. Its runs are summed as if they had taken the time that follows. */
    private double speedOf(Cohort cohort) {
        return Objects.requireNonNullElse(rules.rule(cohort.terms).speed(), 1.0);
    }

    private void add(Runs recorded) {
        Cohort cohort = recorded.cohort();
        TypeMarket market = markets[cohort.terms];
        int number = market == null ? TypeMarket.NO_CLASS : market.classOf(cohort.shape);
        if (market == null || number == TypeMarket.NO_CLASS) {
            return;
        }
        double speed = speedOf(cohort);
        Runs runs = speed == 1 ? recorded : recorded.at(speed);
        boolean brief = startupSeconds + runs.secondsAt(market.highestSpeed()) < VmPerJob.MINIMUM_SECONDS;
        boolean onSpot = market.sellsSpot();
        double judged = onSpot ? choice.secondsOnDemand(runs.row(), speed) - startupSeconds : 0;
        long key = (onSpot ? spotKey(cohort.nodes, runs.seconds(), judged) : 0) | (brief ? briefKey(runs) : 0);
        int sum = numbering.numberOf((long) market.number() << 32 | number, key);
        if (sum == sums.size()) {
            sums.add(market.newSum(number));
        }
        double vms = (double) runs.count() * cohort.nodes * (cohort.killed ? 2 : 1);
        sums.get(sum).add(vms * runs.share(), cohort.beganEarlier ? 0 : vms, runs.seconds(), runs.steadySeconds());
        if (onSpot) {
            sums.get(sum).addRisk(runs, judged);
        }
    }

    /** The minute's minimum may apply to these runs, so only those of the same length can be summed. */
    private static long briefKey(Runs runs) {
        return (1 + Math.round(64 * runs.seconds())) << 40 | Math.round(runs.steadySeconds()) << 34;
    }

    /** Runs on Spot are summed where they have about as many nodes, and expect about as many interruptions. */
    private long spotKey(int count, double seconds, double judgedSeconds) {
        long judged =
                fallback ? quarterOctave(Doubles.constrainToRange(interruptions(count, judgedSeconds), 0.125, 32)) : 0;
        return risk(count, seconds) | judged << 6 | quarterOctave(count) << 16;
    }

    /** The interruptions that a run expects, in halves. */
    private long risk(int count, double seconds) {
        return (long) Math.min(24, 2 * interruptions(count, seconds));
    }

    private double interruptions(int count, double seconds) {
        return count * interruptionsPerSecond * Math.min(seconds, secondsAtRisk);
    }

    /** Ten bits that are the same for numbers within about a fifth of each other. */
    private static long quarterOctave(double positive) {
        return Float.floatToIntBits((float) positive) >> 21;
    }
}
