package org.liftplan.core.ingest.site;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Refusal;

/** The nodes by their host names, so that one that is listed in several partitions or outputs counts once. */
final class Nodes {

    private static final int MOST_PARTITIONS = 200;
    private static final int MOST_GROUPS = 1000;
    private static final int MOST_FEATURE_LISTS = 5000;

    private final Map<String, Node> byName = new LinkedHashMap<>();
    private final Set<String> featureLists = new HashSet<>();

    /** Memory is compared in whole GiB, since like nodes report amounts that differ by a few MiB. */
    private record Kind(int cpus, int wholeGib, @Nullable Integer gpus, List<String> partitions) {
        static Kind of(Node node) {
            Gpus gpus = node.gpus();
            return new Kind(
                    node.cpus(),
                    (node.memoryMib() + 1023) / 1024,
                    gpus == null ? null : gpus.count(),
                    node.partitions());
        }
    }

    void add(List<String> names, Node node) {

        // The nodes of one row mostly have one earlier account, so they share the result.
        IdentityHashMap<Node, Node> merged = new IdentityHashMap<>();
        for (String name : names) {
            Node known = byName.merge(name, node, (was, now) -> merged.computeIfAbsent(was, now::with));
            requireAtMost(known.partitions().size(), MOST_PARTITIONS, "partitions for one node");
        }
        requireAtMost(byName.size(), NodeGroup.MOST_NODES);
        featureLists.add(node.features());
        requireAtMost(featureLists.size(), MOST_FEATURE_LISTS, "different lists of features");
    }

    Collection<Node> all() {
        return byName.values();
    }

    /** The nodes that are alike, the largest group first. */
    static List<NodeGroup> grouped(List<Node> nodes) {
        Map<Kind, List<Node>> kinds =
                nodes.stream().collect(Collectors.groupingBy(Kind::of, LinkedHashMap::new, Collectors.toList()));
        requireAtMost(kinds.size(), MOST_GROUPS, "kinds of node");
        return kinds.entrySet().stream()
                .map(kind -> group(kind.getKey(), kind.getValue()))
                .sorted(Comparator.comparingInt(NodeGroup::count).reversed())
                .toList();
    }

    static void requireAtMost(long nodes, int most) {
        requireAtMost(nodes, most, "nodes");
    }

    static void requireAtMost(long count, int most, String things) {
        if (count > most) {
            throw new Refusal("The output has over " + Words.number(most) + " " + things
                    + ", which is the limit. Give less, such as the main partitions alone with sinfo's -p.");
        }
    }

    /** Memory is rounded up, so that a job that took all of a node's still fits it. */
    private static NodeGroup group(Kind kind, List<Node> nodes) {
        int mib = nodes.stream().mapToInt(Node::memoryMib).max().orElse(0);
        return new NodeGroup(
                nodes.size(),
                kind.cpus() == 0 ? null : kind.cpus(),
                mib == 0 ? null : Math.ceil(mib * 100.0 / 1024) / 100,
                kind.gpus(),
                kind.partitions());
    }
}
