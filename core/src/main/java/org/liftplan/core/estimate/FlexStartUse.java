package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.liftplan.core.estimate.mapping.FlexStart;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Tells which runs asked for Flex-start and went on demand, and why. */
final class FlexStartUse {
    private final EstimateContext context;
    private final boolean hasRates;
    private final int[] limits;
    /** By rule and shape: 0 until it is known, 1 where Flex-start has a cheaper machine, and -1 where it has none. */
    private final byte[][] cheaper;

    private enum Obstacle {
        NO_RATES("no Flex-start rates in these prices"),
        NO_SAVING("no cheaper machine on Flex-start"),
        LONG_LIMIT("a time limit over seven days"),
        NO_LIMIT("no recorded time limit");

        private final String phrase;

        Obstacle(String phrase) {
            this.phrase = phrase;
        }
    }

    private FlexStartUse(EstimateContext context) {
        this.context = context;
        hasRates = context.catalog().hasRatesFor(PurchaseModel.FLEX_START);
        limits = context.workload().values(Column.TIME_LIMIT_MINUTES);
        cheaper = new byte[context.rules().size() + 1][context.shapes().size()];
    }

    /** Why a run is not on the Flex-start that it asked for. Empty for any other run. */
    static Optional<String> note(EstimateContext context, int interval) {
        return wentOnDemand(context, context.intervals(), interval)
                ? Optional.of("It goes on demand, since it has "
                        + new FlexStartUse(context).obstacle(context.intervals().row(interval)).phrase + ".")
                : Optional.empty();
    }

    static List<Notice> notices(EstimateContext context, Stakes stakes) {
        if (!context.scenario().asksFor(Scenario.Purchase.FLEX_START)) {
            return List.of();
        }
        FlexStartUse use = new FlexStartUse(context);
        VmIntervals intervals = context.summary();
        Map<Obstacle, LongAdder> met = new EnumMap<>(Obstacle.class);
        long onFlexStart = 0;
        for (int i = 0; i < intervals.size(); i++) {
            if (wentOnDemand(context, intervals, i)) {
                met.computeIfAbsent(use.obstacle(intervals.row(i)), unused -> new LongAdder())
                        .add(intervals.runs(i));
            } else if (intervals.vm(i).purchase() == PurchaseModel.FLEX_START) {
                onFlexStart += intervals.runs(i);
            }
        }
        List<Notice> notices = new ArrayList<>();
        if (onFlexStart > 0) {
            double usd = stakes.usdOn(vm -> vm.purchase() == PurchaseModel.FLEX_START);
            notices.add(
                    Notice.of(
                            "flex-start-wait",
                            Notice.IN_DOUBT * stakes.share(usd),
                            "Flex-start is priced for " + Words.count(onFlexStart, "run")
                                    + ". It needs preemptible quota, and each VM waits for capacity, for a time that Google does not state."));
        }
        if (!met.isEmpty()) {
            notices.add(use.onDemand(met, stakes));
        }
        return notices;
    }

    /** Only the runs that other prices or another time limit would move are at stake. */
    private Notice onDemand(Map<Obstacle, LongAdder> met, Stakes stakes) {
        String runs =
                Words.count(met.values().stream().mapToLong(LongAdder::sum).sum(), "run");
        if (!hasRates) {
            return Notice.of(
                            "flex-start-unpriced",
                            Notice.UNMEASURED,
                            "The prices of " + context.catalog().id()
                                    + " have no Flex-start rates, so on demand is priced for " + runs
                                    + ". Refresh the prices, or use the bundled ones.")
                    .settledBy(Keys.PRICES.path());
        }
        VmIntervals summary = context.summary();
        double usd = stakes.usdOf(summary.all()
                .filter(i -> wentOnDemand(context, summary, i) && obstacle(summary.row(i)) != Obstacle.NO_SAVING));
        return Notice.of(
                "flex-start-on-demand",
                Notice.IN_DOUBT * stakes.share(usd),
                "On demand is priced in place of Flex-start for " + runs + ": "
                        + met.entrySet().stream()
                                .map(each ->
                                        Words.number(each.getValue().doubleValue()) + " with " + each.getKey().phrase)
                                .collect(Collectors.joining(", "))
                        + ". Google sells it only for H4D and GPU machines, and for up to seven days.");
    }

    private static boolean wentOnDemand(EstimateContext context, VmIntervals intervals, int interval) {
        Scenario.Rule rule = context.rules().rule(context.rules().numberFor(intervals.row(interval)));
        return intervals.vm(interval).purchase() == PurchaseModel.ON_DEMAND
                && context.scenario().purchaseUnder(rule) == Scenario.Purchase.FLEX_START;
    }

    private Obstacle obstacle(int row) {
        if (!hasRates) {
            return Obstacle.NO_RATES;
        }
        int number = context.rules().termsFor(row);
        int shape = context.shapes().indexOf(row);
        if (cheaper[number][shape] == 0) {
            Scenario.Rule rule = context.rules().rule(number);
            boolean found = FlexStart.machine(
                            context.chooser(),
                            context.chooser().needs(context.shapes().get(shape), rule),
                            rule)
                    .isPresent();
            cheaper[number][shape] = (byte) (found ? 1 : -1);
        }
        return cheaper[number][shape] < 0
                ? Obstacle.NO_SAVING
                : limits[row] == Column.UNKNOWN ? Obstacle.NO_LIMIT : Obstacle.LONG_LIMIT;
    }
}
