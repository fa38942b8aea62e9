package org.liftplan.core.estimate.placement;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.MachineChooser;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/**
 * The machines to search among where custom shapes are allowed. Each distinct shape is a type, and Google allows
 * millions, so only some join the predefined ones: those cut to the busiest job shapes, alone and in pairs, and to the
 * job shapes that no predefined machine holds.
 */
final class CustomTypes {
    private static final int BUSIEST = 16;

    private CustomTypes() {}

    static Set<String> offered(
            Workload workload,
            Scenario scenario,
            Scope scope,
            RuleBook rules,
            MachineChooser chooser,
            SizedShapes shapes) {
        int[] nodes = workload.values(Column.NODES);
        double[][] nodeSeconds = new double[rules.size() + 1][shapes.size()];
        for (int row = 0; row < nodes.length; row++) {
            if (scope.leftOut(row) == null) {
                nodeSeconds[rules.numberFor(row)][shapes.indexOf(row)] +=
                        Math.max(1, nodes[row]) * (1 + scope.seconds(row) * scope.share(row));
            }
        }
        Set<String> names = new HashSet<>();
        for (int number = 0; number < nodeSeconds.length; number++) {
            Scenario.Rule rule = rules.rule(number);
            double[] seconds = nodeSeconds[number];
            List<Needs> busiestFirst = IntStream.range(0, seconds.length)
                    .filter(shape -> seconds[shape] > 0 && shapes.get(shape).gpus() == 0 && TypeSearch.serves(rule))
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            shape -> -seconds[shape] * shapes.get(shape).cpus()))
                    .map(shape -> chooser.needs(shapes.get(shape), rule))
                    .toList();
            for (PurchaseModel purchase : TypeSearch.purchases(scenario, rule)) {
                if (!busiestFirst.isEmpty()) {
                    offered(busiestFirst, chooser, rule, purchase)
                            .forEach(machine -> names.add(machine.vm().machine().name()));
                }
            }
        }
        return names;
    }

    private static Stream<Candidate> offered(
            List<Needs> busiestFirst, MachineChooser chooser, Scenario.Rule rule, PurchaseModel purchase) {
        List<Candidate> listed = chooser.withoutGpus(rule, purchase);
        List<Needs> busiest = busiestFirst.stream().limit(BUSIEST).toList();
        Map<Integer, Needs> largestByCpus = new HashMap<>();
        for (Needs needs : busiestFirst) {
            if (listed.stream().noneMatch(machine -> machine.fits(needs))
                    && chooser.winner(needs, rule, purchase).isPresent()) {
                largestByCpus.merge(needs.cpus(), needs, Needs::covering);
            }
        }
        Stream<Needs> outsize = largestByCpus.values().stream();
        Stream<Needs> cutTo = Stream.of(
                        busiest.stream().flatMap(one -> busiest.stream().map(one::covering)),
                        outsize,
                        largestByCpus.values().stream().reduce(Needs::covering).stream())
                .flatMap(needs -> needs)
                .distinct();
        return Stream.concat(listed.stream(), cutTo.flatMap(needs -> chooser.winner(needs, rule, purchase).stream()));
    }
}
