package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.NoPrice;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.pricing.PurchaseModel;

/**
 * Sorts runs into pools. It starts from a VM for each job, which settles which runs have a price, and which go on Spot,
 * the same way in every mode.
 */
public final class Pools {
    private static final NoPrice UNDATED = new NoPrice(
            "It has no start time, so it cannot be replayed on a pool.",
            "Export with Start and End, or set placement.mode to vm-per-job.");

    private final Workload workload;
    private final Scenario scenario;
    private final Scope scope;
    private final RuleBook rules;
    private final MachineChooser chooser;
    private final SizedShapes shapes;
    private final PoolReplays replays;
    private final Placed placed;
    private final VmIntervals intervals;
    private final BitSet dropped = new BitSet();
    private final Set<String> names = new TreeSet<>();

    /** The partition is empty for the runs of a rule. */
    private record Key(int rule, String partition, String gpuModel, PurchaseModel purchase) {
        boolean is(int otherRule, String otherPartition, Vm vm) {
            return rule == otherRule
                    && partition.equals(otherPartition)
                    && gpuModel.equals(vm.gpuModel())
                    && purchase == vm.purchase();
        }

        String name() {
            return (rule == 0 ? Grouping.nameOf(partition) : "rule " + rule)
                    + (gpuModel.isEmpty() ? "" : " " + gpuModel)
                    + (purchase == PurchaseModel.SPOT ? " on Spot" : "");
        }
    }

    public Pools(
            Workload workload,
            Scenario scenario,
            Scope scope,
            RuleBook rules,
            MachineChooser chooser,
            SizedShapes shapes,
            Progress progress) {

        this.workload = workload;
        this.scenario = scenario;
        this.scope = scope;
        this.rules = rules;
        this.chooser = chooser;
        this.shapes = shapes;
        placed = VmPerJob.place(workload, scenario, scope, rules, chooser, shapes, progress);
        intervals = placed.intervals();
        replays = new PoolReplays(workload, scenario, scope, placed, progress);
    }

    public Placed place() {
        members().forEach((key, members) -> split(key, members.build().toArray()));
        intervals.remove(dropped);
        for (String name : scenario.placement().poolNodes().keySet()) {
            if (alwaysOn() && !names.contains(name)) {
                throw new BadSetting(
                        "placement.poolNodes",
                        "There is no pool named \"" + name + "\". The pools are: " + String.join(", ", names) + ".");
            }
        }
        return placed;
    }

    private Map<Key, IntStream.Builder> members() {
        TextPool texts = workload.texts(Column.PARTITION);
        List<String> partitions =
                IntStream.range(0, texts.size()).mapToObj(texts::text).toList();
        int[] codes = workload.values(Column.PARTITION);
        Map<Key, IntStream.Builder> members = new LinkedHashMap<>();
        Key key = null;
        IntStream.Builder ofKey = IntStream.builder();
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            if (intervals.start(i) == Column.UNKNOWN || scope.period().span() == null) {
                drop(i, UNDATED);
            } else {
                int rule = rules.numberFor(row);
                Vm vm = intervals.vm(i);
                String partition = rule == 0 ? partitions.get(codes[row]) : "";
                // Neighbouring runs are mostly of one pool.
                if (key == null || !key.is(rule, partition, vm)) {
                    key = new Key(rule, partition, vm.gpuModel(), vm.purchase());
                    ofKey = members.computeIfAbsent(key, unused -> IntStream.builder());
                }
                ofKey.add(i);
            }
        }
        return members;
    }

    /** Where no one machine holds every shape, the shapes with the least work go on to a further pool. */
    private void split(Key key, int[] members) {
        Scenario.Rule rule = rules.rule(key.rule());
        Needs[] byShape = new Needs[shapes.size()];
        double[] work = new double[shapes.size()];
        List<Integer> present = new ArrayList<>();
        for (int i : members) {
            int row = intervals.row(i);
            int shape = shapes.indexOf(row);
            if (byShape[shape] == null) {
                byShape[shape] = chooser.needs(shapes.get(shape), rule);
                present.add(shape);
            }
            work[shape] += scope.seconds(row) * scope.share(row) * intervals.count(i);
        }
        Map<Needs, Double> left = new LinkedHashMap<>();
        present.forEach(shape -> left.merge(byShape[shape], work[shape], Double::sum));
        for (int part = 1; !left.isEmpty(); part++) {
            Map<Needs, Double> held = new LinkedHashMap<>();
            Needs all = new Needs(0, 0, false, 0, key.gpuModel());
            for (Map.Entry<Needs, Double> shape : left.entrySet().stream()
                    .sorted(Map.Entry.<Needs, Double>comparingByValue().reversed())
                    .toList()) {
                Needs wider = all.covering(shape.getKey());
                if (wider.equals(all)
                        || chooser.fitting(wider, rule, key.purchase())
                                .findAny()
                                .isPresent()) {
                    all = wider;
                    held.put(shape.getKey(), shape.getValue());
                }
            }
            left.keySet().removeAll(held.keySet());
            String name = key.name() + (part == 1 ? "" : " " + part);
            names.add(name);
            BitSet heldShapes = new BitSet();
            present.stream().filter(shape -> held.containsKey(byShape[shape])).forEach(heldShapes::set);
            int[] inPool = narrowEnough(
                    name,
                    Arrays.stream(members)
                            .filter(i -> heldShapes.get(shapes.indexOf(intervals.row(i))))
                            .toArray());
            if (inPool.length > 0) {
                PoolRuns runs =
                        new PoolRuns(inPool, intervals, row -> byShape[shapes.indexOf(row)], scope::beganEarlier);
                replays.settle(
                        name, runs, chooser.fitting(all, rule, key.purchase()).toList(), held);
            }
        }
    }

    private int[] narrowEnough(String name, int[] members) {
        Integer nodes = alwaysOn() ? scenario.placement().nodesOf(name) : null;
        if (nodes == null) {
            return members;
        }
        NoPrice tooWide = new NoPrice(
                "It needs more nodes than the " + nodes + " of pool " + name + ".",
                "Give the pool more nodes (placement.nodes or placement.poolNodes), or size it to a target wait.");
        Arrays.stream(members).filter(i -> intervals.count(i) > nodes).forEach(i -> drop(i, tooWide));
        return Arrays.stream(members).filter(i -> !dropped.get(i)).toArray();
    }

    private boolean alwaysOn() {
        return scenario.placement().mode() == Scenario.Mode.ALWAYS_ON;
    }

    private void drop(int interval, NoPrice why) {
        dropped.set(interval);
        placed.leaveUnpriced(intervals.row(interval), why);
    }
}
