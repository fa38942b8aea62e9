package org.liftplan.sample.slurm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.liftplan.sample.Dice;

/** The nodes and their bookings, so that queue waits follow from the load and no node is ever given more than it has. */
final class Cluster {
    static final String NAME = "sample-lab";

    /** A job is offered only this many nodes, which keeps a big cluster as quick to schedule as a small one. */
    private static final int RACK_SIZE = 24;

    /** When a job starts, and the ascending numbers of its nodes. */
    record Placement(long start, List<Integer> nodes) {}

    private record Offer(Node node, long start) {}

    private final Map<NodeType, List<Node>> nodesByType = new EnumMap<>(NodeType.class);
    private final double scale;

    /** @param scale the size, as a multiple of the default cluster's */
    Cluster(double scale) {
        this.scale = scale;
    }

    int nodeCount(NodeType type) {
        return nodes(type).size();
    }

    /** Books the nodes that can start the job soonest. */
    Placement place(Request request, long notBefore, long seconds, Dice dice) {
        List<Offer> offers = offers(request, notBefore, dice);
        offers.sort(Comparator.comparingLong(Offer::start));
        List<Offer> taken = offers.subList(0, request.nodes());
        long start = taken.get(taken.size() - 1).start();
        taken.forEach(offer -> offer.node().book(request.perNode(), start, start + seconds));
        return new Placement(
                start, taken.stream().map(offer -> offer.node().number).sorted().toList());
    }

    /** When nodes could start a job. It begins at the front of a rack, to pack small jobs and leave whole nodes for MPI. */
    private List<Offer> offers(Request request, long notBefore, Dice dice) {
        List<Node> nodes = nodes(request.nodeType());
        int front = RACK_SIZE * dice.between(0, (nodes.size() - 1) / RACK_SIZE);
        var offers = new ArrayList<Offer>();
        int ready = 0;
        for (int i = 0; i < Math.min(RACK_SIZE, nodes.size()) && ready < request.nodes(); i++) {
            Node node = nodes.get((front + i) % nodes.size());
            long start = node.earliestStart(request.perNode(), notBefore);
            offers.add(new Offer(node, start));
            if (start == notBefore) {
                ready++;
            }
        }
        return offers;
    }

    private List<Node> nodes(NodeType type) {
        return nodesByType.computeIfAbsent(type, this::install);
    }

    private List<Node> install(NodeType type) {
        return IntStream.rangeClosed(1, (int) Math.round(type.count * scale))
                .mapToObj(number -> new Node(number, type.capacity))
                .toList();
    }
}
