package org.liftplan.core.estimate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.placement.SpotChoice;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Tells of the runs that the lack of a time limit keeps off Spot. */
final class SpotWarnings {
    private SpotWarnings() {}

    private record Offers(Candidate spot, Candidate onDemand) {}

    /** The stake is the most that limits could save: each run's saving on VMs of its own, had its limit been its time. */
    static List<Notice> of(EstimateContext context, Stakes stakes) {
        Scenario scenario = context.scenario();
        if (!SpotChoice.goesByLimit(scenario)) {
            return List.of();
        }
        int[] limits = context.workload().values(Column.TIME_LIMIT_MINUTES);
        if (context.cohorts().all().stream().allMatch(cohort -> limits[cohort.row()] != Column.UNKNOWN)) {
            return List.of();
        }
        SpotChoice hindsight = new SpotChoice(
                context.workload(),
                scenario.with(Keys.FALLBACK_BY, Scenario.FallbackBy.RECORDED_TIME),
                context.scope());
        VmIntervals intervals = context.intervals();
        Map<Long, Optional<Offers>> known = new HashMap<>();
        long runs = 0;
        double usd = 0;
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            if (limits[row] != Column.UNKNOWN || intervals.vm(i).purchase() != PurchaseModel.ON_DEMAND) {
                continue;
            }
            int rule = context.rules().numberFor(row);
            int shape = context.shapes().indexOf(row);
            Offers offers = known.computeIfAbsent((long) rule << 32 | shape, key -> offers(context, rule, shape))
                    .orElse(null);
            if (offers != null) {
                double spot = offers.spot().vm().usdPerHourWithDisks()
                        * hindsight.secondsOnSpot(
                                row, intervals.count(i), offers.spot().speed());
                double onDemand = offers.onDemand().vm().usdPerHourWithDisks()
                        * hindsight.secondsOnDemand(row, offers.onDemand().speed());
                runs++;
                usd += stakes.usdOf(intervals, i) * Math.max(0, 1 - spot / onDemand);
            }
        }
        return runs == 0
                ? List.of()
                : List.of(stakes.costing(
                                "spot-without-limit",
                                usd * context.periods().runScale(),
                                "Spot is not used for " + Words.count(runs, "run")
                                        + " with no time limit in the export, since such a job could run for any time."
                                        + " Give every job a limit, and from Slurm export with TimelimitRaw.")
                        .settledBy(Keys.FALLBACK_BY.path()));
    }

    private static Optional<Offers> offers(EstimateContext context, int number, int shape) {
        Scenario.Rule rule = context.rules().rule(number);
        if (context.scenario().purchaseUnder(rule) != Scenario.Purchase.SPOT) {
            return Optional.empty();
        }
        Needs needs = context.chooser().needs(context.shapes().get(shape), rule);
        return context.chooser()
                .winner(needs, rule, PurchaseModel.SPOT)
                .flatMap(spot -> context.chooser()
                        .winner(needs, rule, PurchaseModel.ON_DEMAND)
                        .map(onDemand -> new Offers(spot, onDemand)));
    }
}
