package org.liftplan.core.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes to a plan that touch more than one setting. */
public final class PlanEdits {
    /** For a dash and a number. */
    private static final int SUFFIX_LENGTH = 5;

    private PlanEdits() {}

    /** With a copy of an entry at the end, under a name that is free. */
    public static ClusterPlan withCopy(ClusterPlan plan, PlannedCluster entry) {
        List<String> taken = plan.clusters().stream().map(PlannedCluster::name).toList();
        String stem =
                entry.name().substring(0, Math.min(entry.name().length(), PlanRules.LONGEST_NAME - SUFFIX_LENGTH));
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + "-" + number)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
        return PlanFormat.with(
                plan.withClusters(Stream.concat(plan.clusters().stream(), Stream.of(entry))
                        .toList()),
                Map.of("clusters[" + taken.size() + "].name", name));
    }

    /** Node types, disks and zones belong to one cloud, so they go back to their defaults. */
    public static ClusterPlan movedTo(ClusterPlan plan, ClusterPlan.Cloud cloud) {
        return new ClusterPlan(
                cloud,
                plan.costing(),
                plan.clusters().stream()
                        .map(entry -> entry.withNodes(new PlannedCluster.Nodes(
                                null,
                                entry.nodes().needs(),
                                null,
                                entry.nodes().spot(),
                                PlannedCluster.Disks.DEFAULT,
                                null)))
                        .toList(),
                plan.notes());
    }
}
