package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.PurchaseModel;

/** Divides runs that share a rule and a GPU model among as few pools as can hold them. Runs are known by their intervals. */
final class PoolSplitter {
    private final Scenario.Rule rule;
    private final Scope scope;
    private final MachineChooser chooser;
    private final SizedShapes shapes;
    private final VmIntervals intervals;
    private final Needs[] byShape;

    /**
     * Runs that can share one kind of node, before its machine is chosen.
     *
     * @param fitting the machines that hold each of the runs
     * @param nodeSeconds the time of each shape, over all its nodes
     */
    record Pool(BitSet members, List<Candidate> fitting, Map<Needs, Double> nodeSeconds) {}

    PoolSplitter(Scenario.Rule rule, Scope scope, MachineChooser chooser, SizedShapes shapes, VmIntervals intervals) {
        this.rule = rule;
        this.scope = scope;
        this.chooser = chooser;
        this.shapes = shapes;
        this.intervals = intervals;
        byShape = new Needs[shapes.size()];
    }

    /**
     * Where no one machine holds every shape, the shapes with the least work go on to a further pool. Those that no
     * machine holds are in none.
     */
    List<Pool> split(BitSet members, PurchaseModel purchase) {
        Map<Needs, Double> left = nodeSeconds(members);
        int kinds = left.size();
        Predicate<Needs> fits = needs -> chooser.winner(needs, rule, purchase).isPresent();
        List<Pool> pools = new ArrayList<>();
        while (!left.isEmpty()) {
            Map<Needs, Double> held = new LinkedHashMap<>();
            Needs all =
                    new Needs(0, 0, false, 0, left.keySet().iterator().next().gpuModel());
            for (Map.Entry<Needs, Double> shape : left.entrySet().stream()
                    .sorted(Map.Entry.<Needs, Double>comparingByValue().reversed())
                    .toList()) {
                Needs wider = all.covering(shape.getKey());
                if (wider.equals(all) || fits.test(wider)) {
                    all = wider;
                    held.put(shape.getKey(), shape.getValue());
                }
            }
            if (held.isEmpty()) {
                break;
            }
            left.keySet().removeAll(held.keySet());
            BitSet inPool = held.size() == kinds ? (BitSet) members.clone() : having(held.keySet(), members);
            pools.add(new Pool(inPool, chooser.forPool(all, rule, purchase), held));
        }
        return pools;
    }

    /** The time of each shape over all its nodes, in the order of their first runs. */
    private Map<Needs, Double> nodeSeconds(BitSet members) {
        double[] work = new double[shapes.size()];
        boolean[] seen = new boolean[shapes.size()];
        List<Integer> present = new ArrayList<>();
        for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
            int row = intervals.row(i);
            int shape = shapes.indexOf(row);
            if (!seen[shape]) {
                seen[shape] = true;
                present.add(shape);
            }
            work[shape] += scope.seconds(row) * scope.share(row) * intervals.count(i);
        }
        Map<Needs, Double> seconds = new LinkedHashMap<>();
        present.forEach(shape -> seconds.merge(needsOfShape(shape), work[shape], Double::sum));
        return seconds;
    }

    private BitSet having(Set<Needs> some, BitSet members) {
        BitSet held = new BitSet();
        IntStream.range(0, byShape.length)
                .filter(shape -> some.contains(byShape[shape]))
                .forEach(held::set);
        BitSet having = new BitSet();
        members.stream().filter(i -> held.get(shapes.indexOf(intervals.row(i)))).forEach(having::set);
        return having;
    }

    PoolRuns runs(BitSet members) {
        return new PoolRuns(members, intervals, this::needsOfRow, scope::beganEarlier);
    }

    Needs needsOfRow(int row) {
        return needsOfShape(shapes.indexOf(row));
    }

    private Needs needsOfShape(int shape) {
        if (byShape[shape] == null) {
            byShape[shape] = chooser.needs(shapes.get(shape), rule);
        }
        return byShape[shape];
    }
}
