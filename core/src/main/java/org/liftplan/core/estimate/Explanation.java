package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.Activity;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.Shape;
import org.liftplan.pricing.PurchaseModel;

/**
 * The arithmetic of one run, from the intervals that the total is made of.
 *
 * @param needs for each node
 * @param ruleNumber from 1, or 0 where no rule caught the run
 * @param rule as in the scenario file; empty for none
 * @param chosen null for a run that has no price
 * @param runnersUp the next cheapest machines that fit, among those that the run may have
 * @param notes how the run's time became billed time; or why it has no price
 */
public record Explanation(
        Run run,
        Needs needs,
        int ruleNumber,
        String rule,
        @Nullable Candidate chosen,
        List<Candidate> runnersUp,
        List<Charge> charges,
        List<String> notes) {

    private static final int RUNNERS_UP = 4;

    /** Null for a run that has no price. */
    public @Nullable Double totalUsd() {
        return chosen == null ? null : Charge.usd(charges);
    }

    /** Whether the run stays on the nodes that a hybrid keeps. */
    public boolean isKept() {
        return notes.contains(Scope.LeftOut.KEPT.reason());
    }

    /** The sum over those of a job's runs that have a price. Null if none has, since missing is not zero. */
    public static @Nullable Double totalUsd(List<Explanation> runs) {
        return pricedAmong(runs) == 0
                ? null
                : runs.stream().mapToDouble(run -> Charge.usd(run.charges)).sum();
    }

    public static long pricedAmong(List<Explanation> runs) {
        return runs.stream().filter(run -> run.chosen != null).count();
    }

    static Explanation of(EstimateContext context, int row) {
        Run run = Run.at(context.workload(), row);
        int number = context.rules().numberFor(row);
        Scenario.Rule rule = context.rules().rule(number);
        String ruleText = number == 0 ? "" : ScenarioFormat.describe(rule);
        SizedShapes shapes = context.shapes();
        Shape shape = shapes.get(shapes.indexOf(row));
        Needs needs = context.chooser().needs(shape, rule);
        VmIntervals intervals = context.intervals();
        int interval = intervals.ofRow(row);
        if (interval < 0) {
            return new Explanation(run, needs, number, ruleText, null, List.of(), List.of(), whyNoPrice(context, row));
        }
        PoolReport pool = poolOf(context, interval);
        List<Candidate> ranked = ranked(context, row, needs);
        Candidate chosen = ranked.get(0);
        List<String> notes = new ArrayList<>(timeNotes(context, interval, chosen));
        if (Objects.requireNonNullElse(rule.purchase(), context.scenario().get(Keys.PURCHASE)) == Scenario.Purchase.SPOT
                && chosen.vm().purchase() != PurchaseModel.SPOT) {
            notes.add(
                    "It goes on demand: Spot has no machine for it, or is expected to cost more once lost work is counted.");
        }
        passedOver(context, row, needs, chosen).ifPresent(notes::add);
        FlexStartUse.note(context, interval).ifPresent(notes::add);
        if (pool != null) {
            notes.add("It runs in pool " + pool.name() + " and bears " + Words.percent(intervals.share(interval))
                    + " of each node's price. The pool's start-up, idle time and boot disks are shared costs.");
        }
        sizingNote(context, row).ifPresent(notes::add);
        if (context.scenario().discounts().followDemand()
                || context.scenario().discounts().negotiatedPercent() > 0) {
            notes.add("These charges are before discounts, which are earned by all usage together and are shared.");
        }
        if (needs.memoryAssumed()) {
            notes.add("Its memory is not stated, so "
                    + Words.number(context.scenario().get(Keys.UNKNOWN_MEMORY)) + " GiB a CPU is assumed.");
        }
        Optional.of(context.chooser().gpu(shape, rule).why())
                .filter(why -> !why.isEmpty())
                .ifPresent(notes::add);
        return new Explanation(
                run,
                needs,
                number,
                ruleText,
                chosen,
                ranked.subList(1, ranked.size()),
                VmCharges.of(intervals, interval),
                notes);
    }

    /** A run's machine and its runners-up. Empty for a run that has no price. */
    static List<Candidate> ranked(EstimateContext context, int row, Needs needs) {
        int interval = context.intervals().ofRow(row);
        if (interval < 0) {
            return List.of();
        }
        PoolReport pool = poolOf(context, interval);
        Scenario.Rule rule = context.rules().rule(context.rules().numberFor(row));
        return pool != null
                ? Stream.concat(Stream.of(pool.machine()), pool.runnersUp().stream())
                        .toList()
                : context.chooser()
                        .fitting(needs, rule, context.intervals().vm(interval).purchase())
                        .limit(1 + RUNNERS_UP)
                        .toList();
    }

    private static @Nullable PoolReport poolOf(EstimateContext context, int interval) {
        int pool = context.intervals().pool(interval);
        return pool < 0 ? null : context.placed().pools().get(pool);
    }

    /** Why a priced run did not get a cheaper machine that fits it, where bans, pins or the set of types are the cause. */
    static Optional<String> passedOver(EstimateContext context, int row, Needs needs, Candidate chosen) {
        Scenario.Rule rule = context.rules().rule(context.rules().numberFor(row));
        if (context.intervals().pool(context.intervals().ofRow(row)) < 0) {
            return context.chooser()
                    .passedOver(needs, rule, chosen.vm().purchase())
                    .filter(other -> other.machine().extraCostOver(chosen) < -1e-9)
                    .map(other -> other.machine().vm().name() + " would do this work for "
                            + Words.percent(-other.machine().extraCostOver(chosen)) + " less, but "
                            + other.why().reason() + ".");
        }
        boolean narrowed = Stream.of(Keys.BANNED, Keys.PINNED, Keys.TYPES)
                .anyMatch(key -> !context.scenario().get(key).isEmpty() && (key == Keys.BANNED || needs.gpus() == 0));
        return narrowed && rule.machine() == null
                ? Optional.of(
                        "Its pool's machine is the cheapest that the scenario's pins, bans and given types allow.")
                : Optional.empty();
    }

    private static Optional<String> sizingNote(EstimateContext context, int row) {
        boolean sized = context.shapes().isMeasured(row);
        return switch (context.scenario().get(Keys.SIZING)) {
            case ALLOCATED -> Optional.empty();
            case USED ->
                Optional.of(
                        sized
                                ? "Its memory is its measured peak plus headroom, or its allocation if that is less."
                                : "Its memory stays as allocated: it has no measured peak that can be trusted.");
            case LEARNT ->
                Optional.of(
                        context.shapes().isKilled(row)
                                ? "It outgrows the memory learnt from its earlier runs, so it is killed and runs again with what it asked for."
                                : sized
                                        ? "Its memory is the highest peak of its earlier runs, plus headroom."
                                        : "Its memory stays as allocated: too few earlier runs show that less would do, or its own peak is not known.");
        };
    }

    private static List<String> timeNotes(EstimateContext context, int interval, Candidate chosen) {
        VmIntervals intervals = context.intervals();
        int row = intervals.row(interval);
        double share = context.scope().share(row);
        double running = intervals.seconds(interval, Activity.RUNNING);
        double rerunning = intervals.seconds(interval, Activity.RERUNNING);
        List<String> notes = new ArrayList<>();
        notes.add("Billed as " + Words.count(intervals.count(interval), "VM") + " for " + Words.number(running)
                + " s of running"
                + (rerunning > 0 ? ", " + Words.number(rerunning) + " s of expected reruns" : "")
                + " and " + Words.number(intervals.seconds(interval, Activity.STARTING)) + " s of start-up.");
        if (share < 1) {
            notes.add("Only " + Words.percent(share) + " of its time is in the period.");
        }
        double seconds = context.scope().seconds(row, chosen.speed());
        if (chosen.speed() != 1) {
            notes.add("The machine is " + Words.number(chosen.speed()) + " times as fast as yours, so its "
                    + Words.number(context.scope().seconds(row)) + " s become " + Words.number(seconds) + " s."
                    + (Math.abs(seconds - context.scope().seconds(row) / chosen.speed()) < 1
                            ? ""
                            : " Only busy time changes, and a run that timed out keeps its time."));
        }
        if (running > seconds * share) {
            notes.add("Its running time is topped up to Google's one-minute minimum.");
        }
        return notes;
    }

    private static List<String> whyNoPrice(EstimateContext context, int row) {
        Scope.LeftOut leftOut = context.leftOut(row);
        return leftOut != null
                ? List.of(leftOut.reason())
                : context.placed().unpriced().entrySet().stream()
                        .filter(group -> group.getValue().get(row))
                        .flatMap(group -> Stream.of(
                                group.getKey().reason(), group.getKey().remedy()))
                        .toList();
    }
}
