package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/**
 * The choices that the estimate made for the runs of one rule and GPU model, in a form that a scheduler can repeat. In
 * each list, a run means the first machine that it fits.
 *
 * @param rule from 1, or 0 for none
 * @param partition null where it makes no difference
 * @param gpuTypes the site's names for the runs' GPUs; empty for runs without
 * @param purchase how the runs would like to be bought
 * @param offers what that purchase offers a run with VMs of its own; empty for on demand, and for Spot in pools
 * @param against the on-demand machines against which a run weighs it; empty where nothing is weighed
 * @param stops where the runs went
 */
public record Route(
        int rule,
        @Nullable String partition,
        SortedSet<String> gpuTypes,
        PurchaseModel purchase,
        List<Candidate> offers,
        List<Candidate> against,
        List<Stop> stops) {

    /**
     * A machine that some runs got.
     *
     * @param pool null for VMs of their own
     * @param widest the most nodes that one of the runs had
     */
    public record Stop(Candidate machine, @Nullable PoolReport pool, int widest) {}

    /**
     * Runs that are too large for every machine with their GPU's usual model take the cheapest other model that holds them.
     *
     * @param turn 0 for the usual model, and for another the price of its cheapest VM
     */
    private record Key(int rule, @Nullable String partition, String gpuModel, double turn) {}

    /** All that runs must share to be treated alike. The pool is -1 for VMs of their own. */
    private record Kind(int rule, int partition, int shape, int vm, int pool) {}

    /** The routes of an estimate's priced runs, in the order of their rules, with those of no rule last. */
    public static List<Route> of(Estimate estimate) {
        EstimateContext context = estimate.context();
        VmIntervals intervals = context.intervals();
        int[] partitions = context.workload().values(Column.PARTITION);
        boolean pooled = context.scenario().get(Keys.MODE) != Scenario.Mode.VM_PER_JOB;
        Map<Kind, Integer> widest = new LinkedHashMap<>();
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            int rule = context.rules().numberFor(row);
            int partition = rule == 0 && pooled ? partitions[row] : -1;
            widest.merge(
                    new Kind(rule, partition, context.shapes().indexOf(row), intervals.vmIndex(i), intervals.pool(i)),
                    intervals.count(i),
                    Math::max);
        }
        Map<Key, Map<Kind, Integer>> byKey = new LinkedHashMap<>();
        widest.forEach((kind, nodes) -> byKey.computeIfAbsent(key(context, kind), key -> new LinkedHashMap<>())
                .put(kind, nodes));
        return byKey.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.<Key>comparingInt(key -> key.rule() == 0 ? Integer.MAX_VALUE : key.rule())
                                .thenComparingDouble(Key::turn)))
                .map(group -> route(context, group.getKey(), group.getValue()))
                .toList();
    }

    private static Key key(EstimateContext context, Kind kind) {
        Shape shape = context.shapes().get(kind.shape());
        Shape least = new Shape(1, 1, Math.min(1, shape.gpus()), shape.gpuType());
        String model = context.intervals().vms().get(kind.vm()).gpuModel();
        boolean usual = model.equals(context.chooser()
                .needs(least, context.rules().rule(kind.rule()))
                .gpuModel());
        return new Key(
                kind.rule(),
                kind.partition() < 0
                        ? null
                        : context.workload().texts(Column.PARTITION).text(kind.partition()),
                model,
                usual
                        ? 0
                        : context.chooser()
                                .winner(new Needs(1, 1, false, 1, model), Scenario.Rule.NONE, PurchaseModel.ON_DEMAND)
                                .map(cheapest -> cheapest.vm().usdPerHour())
                                .orElse(Double.POSITIVE_INFINITY));
    }

    private static Route route(EstimateContext context, Key key, Map<Kind, Integer> kinds) {
        Scenario scenario = context.scenario();
        Scenario.Rule rule = context.rules().rule(key.rule());
        PurchaseModel purchase =
                PurchaseModel.valueOf(scenario.purchaseUnder(rule).name());
        List<Shape> shapes = kinds.keySet().stream()
                .map(kind -> context.shapes().get(kind.shape()))
                .distinct()
                .toList();
        List<Stop> stops = stops(context, rule, kinds);
        boolean spotPools = purchase == PurchaseModel.SPOT && stops.get(0).pool() != null;
        List<Candidate> offers = List.of();
        List<Candidate> against = List.of();
        if (spotPools) {
            against = stops.stream()
                    .flatMap(stop -> Objects.requireNonNull(stop.pool()).weighedAgainst().stream())
                    .distinct()
                    .toList();
        } else if (purchase != PurchaseModel.ON_DEMAND) {
            offers = winners(context, rule, shapes, purchase);
            if (purchase != PurchaseModel.SPOT || scenario.get(Keys.SPOT_FALLBACK)) {
                against = winners(context, rule, shapes, PurchaseModel.ON_DEMAND);
            }
        }
        SortedSet<String> gpuTypes = shapes.stream()
                .filter(shape -> shape.gpus() > 0)
                .map(Shape::gpuType)
                .collect(Collectors.toCollection(TreeSet::new));
        return new Route(key.rule(), key.partition(), gpuTypes, purchase, offers, against, stops);
    }

    private static List<Stop> stops(EstimateContext context, Scenario.Rule rule, Map<Kind, Integer> kinds) {
        Map<Integer, Stop> byPoolOrVm = new HashMap<>();
        kinds.forEach((kind, nodes) -> {
            PoolReport pool = kind.pool() < 0 ? null : context.placed().pools().get(kind.pool());
            PurchaseModel bought = context.intervals().vms().get(kind.vm()).purchase();
            Candidate machine = pool != null
                    ? pool.machine()
                    : winner(context, rule, context.shapes().get(kind.shape()), bought)
                            .orElseThrow();
            byPoolOrVm.merge(
                    pool == null ? -1 - kind.vm() : kind.pool(),
                    new Stop(machine, pool, nodes),
                    (one, other) -> one.widest() >= other.widest() ? one : other);
        });
        List<Stop> stops = new ArrayList<>(byPoolOrVm.values());
        stops.sort(Comparator.<Stop>comparingInt(
                        stop -> stop.pool() == null ? 0 : stop.pool().part())
                .thenComparing(Stop::machine, Candidate.CHEAPEST_FIRST));
        return stops;
    }

    private static List<Candidate> winners(
            EstimateContext context, Scenario.Rule rule, List<Shape> shapes, PurchaseModel purchase) {
        return shapes.stream()
                .flatMap(shape -> winner(context, rule, shape, purchase).stream())
                .distinct()
                .sorted(Candidate.CHEAPEST_FIRST)
                .toList();
    }

    private static Optional<Candidate> winner(
            EstimateContext context, Scenario.Rule rule, Shape shape, PurchaseModel purchase) {
        Needs needs = context.chooser().needs(shape, rule);
        return context.chooser().winner(needs, rule, purchase);
    }
}
