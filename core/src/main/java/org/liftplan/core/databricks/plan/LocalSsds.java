package org.liftplan.core.databricks.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How many local SSDs Google Cloud attaches to a node. A cluster has one count, for its driver and its workers alike. */
public final class LocalSsds {
    private static final Pattern NODE_TYPE = Pattern.compile("([a-z]\\d[a-z]?)-[a-z]+-(\\d{1,4})");
    private static final List<Integer> DOUBLING = List.of(1, 2, 4, 8, 16, 24);
    private static final Set<String> FAMILIES_WITHOUT =
            Set.of("e2", "n4", "n4a", "n4d", "t2a", "t2d", "c3", "c3d", "c4", "c4a", "c4d");

    /** The families for which Databricks documents a choice of the count. */
    private static final Set<String> FAMILIES_WITH_CHOICE = Set.of("n1", "n2", "n2d");

    /** For each family, the vCPU counts from which a node needs at least 2, 4, 8 and 16 disks. */
    private static final Map<String, List<Integer>> LEAST_DOUBLES_AT = Map.of(
            "n2", List.of(12, 22, 42, 82),
            "n2d", List.of(32, 64, 96),
            "c2", List.of(16, 30, 60),
            "c2d", List.of(32, 56, 112));

    private LocalSsds() {}

    /** Whether Liftplan names a count for this node type where the plan names none. */
    public static boolean isChosenFor(String nodeType) {
        int hyphen = nodeType.indexOf('-');
        return FAMILIES_WITH_CHOICE.contains(hyphen < 0 ? nodeType : nodeType.substring(0, hyphen));
    }

    /**
     * The count to deploy: the plan's, or the least that all the nodes take. It is empty, and so left to Databricks, unless
     * every node type is known and has a choice.
     */
    public static Optional<Integer> deployed(PlannedCluster cluster) {
        Integer named = cluster.nodes().disks().localSsds();
        List<String> types = cluster.nodeTypes();
        if (named != null || cluster.nodes().type() == null || !types.stream().allMatch(LocalSsds::isChosenFor)) {
            return Optional.ofNullable(named);
        }
        return types.stream().map(LocalSsds::least).max(Comparator.naturalOrder());
    }

    /** The count to price for one of a cluster's nodes. Where Databricks decides, the least that the node takes is assumed. */
    public static int priced(PlannedCluster cluster, String nodeType) {
        return deployed(cluster).orElseGet(() -> least(nodeType));
    }

    /** Why a node cannot have the count that the plan names. */
    public static Optional<String> problem(PlannedCluster cluster) {
        Integer count = cluster.nodes().disks().localSsds();
        if (count == null || count == 0) {
            return Optional.empty();
        }
        return cluster.nodeTypes().stream()
                .flatMap(type ->
                        allowed(type)
                                .filter(counts -> !counts.contains(count))
                                .map(counts -> advice(type, counts))
                                .stream())
                .findFirst();
    }

    private static String advice(String nodeType, List<Integer> counts) {
        return counts.isEmpty()
                ? nodeType + " takes no local SSD. Remove localSsds, or choose an N2 node type."
                : "Google Cloud gives " + nodeType + " only these counts of local SSDs: 0, "
                        + counts.stream().map(String::valueOf).collect(Collectors.joining(", "))
                        + ". Set localSsds to one of them.";
    }

    private static int least(String nodeType) {
        return allowed(nodeType).flatMap(counts -> counts.stream().findFirst()).orElse(0);
    }

    /** The counts above 0 that a node type allows, ascending. Empty if unknown, as for a type that comes with its disks. */
    private static Optional<List<Integer>> allowed(String nodeType) {
        Matcher name = NODE_TYPE.matcher(nodeType);
        if (!name.matches()) {
            return Optional.empty();
        }
        String family = name.group(1);
        int vcpus = Integer.parseInt(name.group(2));
        int skipped = (int) LEAST_DOUBLES_AT.getOrDefault(family, List.of()).stream()
                .filter(from -> vcpus >= from)
                .count();
        return switch (family) {
            case "n1" -> Optional.of(List.of(1, 2, 3, 4, 5, 6, 7, 8, 16, 24));
            case "n2", "n2d" -> Optional.of(DOUBLING.subList(skipped, DOUBLING.size()));
            case "c2", "c2d" -> Optional.of(DOUBLING.subList(skipped, DOUBLING.indexOf(8) + 1));
            case "g2" -> Optional.of(List.of(vcpus % 24 == 0 ? vcpus / 12 : 1));
            default -> FAMILIES_WITHOUT.contains(family) ? Optional.of(List.of()) : Optional.empty();
        };
    }
}
