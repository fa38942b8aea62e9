package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.databricks.ClusterCost;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.pricing.Region;

/**
 * The changes that the optimizer tries with each lever, and the catch of each. All go by what is known when a run is
 * submitted, and none changes an assumption about the world.
 */
final class OptimizerMoves {
    /** How many times as long a run may be expected to take on Spot. */
    private static final double MOST_SPOT_STRETCH = 2;

    /** Spot is often the cheaper for shorter runs, so Flex-start is also tried for only those with at least this limit. */
    private static final double LONG_LIMIT_HOURS = 24;

    /** A change to a scenario. {@code unknownWait} tells that it delays work by a time that cannot be estimated. */
    record Move(String change, String risk, Scenario scenario, boolean unknownWait) {
        Move(String change, String risk, Scenario scenario) {
            this(change, risk, scenario, false);
        }
    }

    private OptimizerMoves() {}

    static List<Move> of(Lever lever, Estimate from, Limits limits) {
        Scenario now = from.scenario();
        if (lever != Lever.REGION && from.pricedRuns() == 0) {
            return List.of();
        }
        List<Move> moves = switch (lever) {
            case SIZING -> List.of(learnMemory(now));
            case FAMILIES -> List.of(everyFamily(now));
            case PLACEMENT -> placements(now);
            case PURCHASE -> purchases(now);
            case FLEX_START -> flexStarts(from);
            case REGION ->
                from.catalog().lineup().regions().stream()
                        .filter(region -> limits.allowsMove(now.region(), region.id()))
                        .filter(region -> from.databricks().pricedApplications() == 0
                                || from.catalog().databricks().regions().contains(region.id()))
                        .map(region -> region(now, region))
                        .toList();
            case COMMITMENTS -> List.of();
        };
        return moves.stream().filter(move -> !move.scenario().equals(now)).toList();
    }

    /** The move that brings a lever's setting within the optimizer's own rules, whatever that costs; empty if it is within them. */
    static Optional<Move> correction(Lever lever, Scenario now) {
        if (lever == Lever.SIZING && now.get(Keys.SIZING) == Scenario.Sizing.USED) {
            return Optional.of(new Move(
                    "Give each job the memory that it asks for",
                    "The scenario sized each run to its own peak, which nobody knows when it is submitted.",
                    now.with(Keys.SIZING, Scenario.Sizing.ALLOCATED)));
        }
        if (lever == Lever.PURCHASE && now.hasSpotRuns() && !withSafeSpot(now).equals(now)) {
            return Optional.of(new Move(
                    "Keep off Spot the jobs that could take over twice as long",
                    "Each is judged by its time limit, which is all that a scheduler knows.",
                    withSafeSpot(now)));
        }
        return Optional.empty();
    }

    /** The move that puts Databricks' workers on Spot. There is none unless a priced cluster has on-demand workers. */
    static List<Move> spotWorkers(Estimate from) {
        Scenario changed = from.scenario();
        List<ClusterCost> clusters = from.databricks().clusters();
        for (int i = 0; i < clusters.size(); i++) {
            if (clusters.get(i).totalUsd() != null
                    && clusters.get(i).cluster().size().maxWorkers() > 0) {
                changed = changed.withInPlan("clusters[" + i + "].spot", true);
            }
        }
        return changed.equals(from.scenario())
                ? List.of()
                : List.of(new Move(
                        "Put Databricks' workers on Spot",
                        "Google can take Spot workers back or have none. Spark then redoes their tasks, which is not priced. DBUs cost the same.",
                        changed,
                        true));
    }

    /** The move that led to an estimate with commitments. {@code replaces} tells that the start had others. */
    static Move commit(Estimate committed, boolean replaces) {
        List<Commitment> commitments = committed.scenario().discounts().commitments();
        String all = commitments.stream().map(OptimizerMoves::describe).collect(Collectors.joining("; "));
        boolean several = commitments.size() > 1;
        return new Move(
                several
                        ? "Buy " + commitments.size() + (replaces ? " other" : "") + " commitments"
                        : (replaces ? "Commit instead to " : "Commit to ") + all,
                (replaces ? "Possible only if the scenario's own commitments are not yet bought. " : "")
                        + (several ? "You commit to " + all + ". Each" : "It")
                        + " is paid for the whole term, used or not, and is sized on "
                        + Words.count(Math.round(BestCommitment.daysOfHistory(committed)), "day") + " of history.",
                committed.scenario());
    }

    private static String describe(Commitment commitment) {
        String what = commitment instanceof Commitment.Resources bought
                ? Words.count(Math.round(bought.vcpus()), "vCPU") + " and " + Words.number(bought.memoryGib())
                        + " GiB of " + bought.family()
                : String.format(
                        Locale.ROOT, "a flexible USD %,.2f an hour", ((Commitment.Flexible) commitment).usdPerHour());
        return what + " for " + Words.count(commitment.years(), "year");
    }

    private static Move learnMemory(Scenario now) {
        return new Move(
                "Ask for the memory that each job's earlier runs used, plus "
                        + Words.number(now.get(Keys.HEADROOM_PERCENT)) + "%",
                "Users must set --mem, or their pipeline's memory, to the optimizer's table \"Memory to ask for\", and raise it as peaks grow."
                        + " A run that outgrows it is killed, and must be submitted again with its old request. That lost time is priced.",
                now.with(Keys.SIZING, Scenario.Sizing.LEARNT));
    }

    private static Move everyFamily(Scenario now) {
        return new Move(
                "Choose machines from every x86 family",
                (now.get(Keys.PROCESSOR) == Processor.EQUAL
                                ? "The scenario takes every family to be equally fast, unless you gave it a speed."
                                : "Each family's speed comes from benchmarks.")
                        + " Time a real job on the new machines first.",
                now.withDefault(Keys.FAMILIES).withDefault(Keys.TYPES));
    }

    /** Google Batch has no pools. Nodes that are always on are not tried: they are paid for while idle, and jobs queue for them. */
    private static List<Move> placements(Scenario now) {
        return Preset.isBatch(now)
                ? List.of()
                : List.of(
                        new Move(
                                "Give each job its own VMs",
                                "Every job waits for its VMs to start.",
                                now.with(Keys.MODE, Scenario.Mode.VM_PER_JOB)),
                        new Move(
                                "Share nodes in pools that grow and shrink",
                                "Jobs share a node's disk and network, and the saving depends on their arriving as they did.",
                                now.with(Keys.MODE, Scenario.Mode.SHARED_POOL)));
    }

    /** On demand comes first, so that it wins a tie. */
    private static List<Move> purchases(Scenario now) {
        return List.of(
                new Move(
                        "Run on demand",
                        "It costs more for each hour, but loses no work.",
                        now.with(Keys.PURCHASE, Scenario.Purchase.ON_DEMAND)),
                new Move(
                        "Run jobs on Spot where their time limit makes that cheaper",
                        "Google can take Spot VMs back or have none, so jobs must be safe to rerun. Lost work is priced at an assumed "
                                + Words.exact(now.get(Keys.INTERRUPTIONS))
                                + " interruptions an hour for each node. A job stays on demand if, at its full limit, it would be expected to take over twice as long. Spot prices can change daily.",
                        withSafeSpot(now.with(Keys.PURCHASE, Scenario.Purchase.SPOT))));
    }

    private static Scenario withSafeSpot(Scenario now) {
        double stretch = Math.min(MOST_SPOT_STRETCH, now.get(Keys.MOST_STRETCH).orElse(MOST_SPOT_STRETCH));
        return now.with(Keys.SPOT_FALLBACK, true)
                .with(Keys.FALLBACK_BY, Scenario.FallbackBy.TIME_LIMIT)
                .with(Keys.MOST_STRETCH, Optional.of(stretch));
    }

    /** None for Google Batch, whose Nextflow config cannot follow a rule. */
    private static List<Move> flexStarts(Estimate from) {
        Scenario now = from.scenario();
        if (gpuModels(from).isEmpty() || now.asksFor(Scenario.Purchase.FLEX_START) || Preset.isBatch(now)) {
            return List.of();
        }
        Move all = flexStart(now, "GPU jobs", RunFilter.Range.OPEN);
        return now.get(Keys.PURCHASE) == Scenario.Purchase.SPOT
                ? List.of(
                        flexStart(
                                now,
                                "GPU jobs with a time limit of a day or more",
                                new RunFilter.Range(LONG_LIMIT_HOURS, null)),
                        all)
                : List.of(all);
    }

    /** The rule comes last, so that the scenario's own keep their runs. */
    private static Move flexStart(Scenario now, String jobs, RunFilter.Range limit) {
        RunFilter.Range any = RunFilter.Range.OPEN;
        RunFilter when = new RunFilter(Map.of(), null, "true", any, limit, any, any);
        List<Scenario.Rule> rules = new ArrayList<>(now.rules());
        rules.add(new Scenario.Rule(when, null, null, null, Scenario.Purchase.FLEX_START, null, null, false));
        return new Move(
                "Run " + jobs + " on Flex-start, where that is cheaper",
                "Each VM waits for capacity, for a time that Google does not state, and needs preemptible quota."
                        + " It is then not interrupted. A job whose time limit is over seven days stays on demand.",
                now.with(Keys.RULES, rules),
                true);
    }

    /** Google's models that an estimate rents. */
    static List<String> gpuModels(Estimate estimate) {
        return estimate.runs().nodeSets().stream()
                .map(NodeSet::vm)
                .filter(vm -> vm.gpus() > 0)
                .map(Vm::gpuModel)
                .distinct()
                .toList();
    }

    private static Move region(Scenario now, Region region) {
        return new Move(
                "Move to " + region.id() + " (" + region.location() + ")",
                "Your data moves there too. Check the rules on where it may be kept, the distance to your users, and quota."
                        + (now.get(Keys.STORAGE).isEmpty()
                                ? " The saving is without storage, which may cost more there."
                                : "")
                        + (now.priceOverrides().isEmpty()
                                ? ""
                                : " Prices that you overrode for another region do not apply there."),
                now.with(Keys.REGION, region.id()));
    }
}
