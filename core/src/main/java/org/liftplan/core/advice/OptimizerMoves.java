package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.databricks.ClusterCost;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Placement;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.pricing.Region;

/** The changes that the optimizer tries with each lever, and the catch of each. */
final class OptimizerMoves {
    private static final List<Double> SPOT_CUT_OFF_HOURS = List.of(1.0, 4.0, 12.0, 24.0, 72.0);

    record Move(String change, String risk, Scenario scenario) {}

    private OptimizerMoves() {}

    static List<Move> of(Lever lever, Estimate from, Limits limits) {
        Scenario now = from.scenario();
        List<Move> moves = switch (lever) {
            case SIZING -> List.of(sizing(now));
            case FAMILIES -> families(now);
            case PLACEMENT -> placements(now);
            case PURCHASE -> purchases(now);
            case REGION ->
                from.catalog().lineup().regions().stream()
                        .filter(region ->
                                limits.regions().isEmpty() || limits.regions().contains(region.id()))
                        .filter(region -> from.databricks().pricedApplications() == 0
                                || from.catalog().databricks().regions().contains(region.id()))
                        .map(region -> region(now, region))
                        .toList();
            case COMMITMENTS -> List.of();
        };
        boolean applies = lever == Lever.REGION || from.pricedRuns() > 0;
        return moves.stream()
                .filter(move -> applies && !move.scenario().equals(now))
                .toList();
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
                        changed));
    }

    static String catchOfCommitting(Estimate estimate) {
        double hours = Objects.requireNonNull(estimate.period()).hours();
        return "It is paid for the whole term, used or not, and is sized on "
                + (hours < 48 ? Words.number(hours) + " hours" : Words.count(Math.round(hours / 24), "day"))
                + " of history."
                + (Basis.of(estimate) == Basis.PERIOD
                        ? " That is far too little to buy on: import a longer history first."
                        : "");
    }

    static String describe(List<Commitment> commitments) {
        return commitments.stream().map(OptimizerMoves::describe).collect(Collectors.joining("; "));
    }

    private static String describe(Commitment commitment) {
        String what = commitment instanceof Commitment.Resources bought
                ? Words.count(Math.round(bought.vcpus()), "vCPU") + " and " + Words.number(bought.memoryGib())
                        + " GiB of " + bought.family()
                : String.format(
                        Locale.ROOT, "a flexible USD %,.2f an hour", ((Commitment.Flexible) commitment).usdPerHour());
        return what + " for " + Words.count(commitment.years(), "year");
    }

    private static Move sizing(Scenario now) {
        return new Move(
                "Size memory to the measured peak plus " + Words.number(now.get(Keys.HEADROOM_PERCENT)) + "%",
                "Users must ask for less, without knowing each job's peak beforehand. A job that outgrows its memory is killed.",
                now.with(Keys.SIZING, Scenario.Sizing.USED));
    }

    private static List<Move> families(Scenario now) {
        String speed =
                "Jobs are assumed to run as fast on the cheapest family, unless you gave it a speed. Time a real job there first.";
        String shapes = "Each custom shape needs its own node definition or template.";
        Scenario any = now.with(Keys.FAMILIES, List.of());
        List<Move> moves = new ArrayList<>(List.of(
                new Move("Allow every x86 family", speed, any),
                new Move("Allow custom machine shapes", shapes, now.with(Keys.CUSTOM_SHAPES, true))));
        if (!now.get(Keys.CUSTOM_SHAPES) && !now.get(Keys.FAMILIES).isEmpty()) {
            moves.add(new Move(
                    "Allow every x86 family and custom shapes",
                    speed + " " + shapes,
                    any.with(Keys.CUSTOM_SHAPES, true)));
        }
        return moves;
    }

    private static List<Move> placements(Scenario now) {
        return Stream.of(Scenario.Mode.values())
                .filter(mode -> mode != now.get(Keys.MODE))
                .map(mode -> placement(now.with(Keys.MODE, mode)))
                .toList();
    }

    private static Move placement(Scenario moved) {
        return Placement.of(moved)
                .match(
                        own -> new Move("Give each job its own VMs", "Every job waits for its VMs to start.", moved),
                        shared -> new Move(
                                "Share nodes in pools that grow and shrink",
                                "Jobs share a node's disk and network, and the saving depends on their arriving as they did.",
                                moved),
                        fixed -> new Move(
                                "Keep fixed pools of nodes always on",
                                "Jobs queue: pools are sized so that 95% wait up to "
                                        + Words.number(fixed.targetWaitMinutes())
                                        + " minutes, and the rest wait longer. Nodes are paid for whether or not work comes.",
                                moved.withDefault(Keys.NODES).withDefault(Keys.POOL_NODES)));
    }

    /** The scenario's rules without an earlier search's Spot cut-off, which comes last so that the others keep their runs. */
    private static List<Scenario.Rule> ownRules(Scenario now) {
        List<Scenario.Rule> own = new ArrayList<>(now.rules());
        if (!own.isEmpty()
                && SPOT_CUT_OFF_HOURS.stream()
                        .map(OptimizerMoves::spotUpTo)
                        .anyMatch(own.get(own.size() - 1)::equals)) {
            own.remove(own.size() - 1);
        }
        return own;
    }

    /** The ways of buying, from the least use of Spot to the most, so that the safer wins a tie. */
    private static List<Move> purchases(Scenario now) {
        List<Scenario.Rule> own = ownRules(now);
        Scenario onDemand = now.with(Keys.RULES, own).with(Keys.PURCHASE, Scenario.Purchase.ON_DEMAND);
        String risk =
                "Google can take Spot VMs back or have none, so jobs must be safe to rerun. Lost work is priced at an assumed "
                        + Words.exact(now.get(Keys.INTERRUPTIONS))
                        + " interruptions an hour for each node, and Spot prices can change daily.";
        String where = now.get(Keys.SPOT_FALLBACK) ? ", where that is cheaper" : "";
        List<Move> moves = new ArrayList<>(List.of(new Move(
                "Run on demand instead of Spot", "It costs more for each hour, but loses no work.", onDemand)));
        for (double hours : SPOT_CUT_OFF_HOURS) {
            moves.add(new Move(
                    "Run jobs of up to " + Words.count(Math.round(hours), "hour") + " on Spot" + where,
                    risk + " The cut-off uses run times that are known only afterwards.",
                    onDemand.with(
                            Keys.RULES,
                            Stream.concat(own.stream(), Stream.of(spotUpTo(hours)))
                                    .toList())));
        }
        moves.add(new Move(
                "Run jobs of any length on Spot" + where, risk, onDemand.with(Keys.PURCHASE, Scenario.Purchase.SPOT)));
        return moves;
    }

    private static Scenario.Rule spotUpTo(double hours) {
        RunFilter when = new RunFilter(
                Map.of(),
                null,
                null,
                new RunFilter.Range(null, hours),
                RunFilter.Range.OPEN,
                RunFilter.Range.OPEN,
                RunFilter.Range.OPEN);
        return new Scenario.Rule(when, null, null, null, Scenario.Purchase.SPOT, null, null, false);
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
