package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.placement.Requests.Request;

/** What is free on each node of a cluster that neither grows nor shrinks. Nodes are numbered through the groups, from 0. */
final class FixedNodes {
    private static final int NODE_BITS = 20;

    private final List<Group> groups;
    private final FreeRoom[] rooms;
    private final int[] groupOf;

    /** Nodes that are alike, and the partitions that they serve. A run fills the first groups that can hold it first. */
    record Group(int count, int cpus, int mib, int gpus, BitSet partitions) {
        /** Nodes for runs that are all of partition 0. */
        static Group of(int count, int cpus, int mib, int gpus) {
            return new Group(count, cpus, mib, gpus, BitSet.valueOf(new long[] {1}));
        }

        boolean holds(Request request) {
            return cpus >= request.cpus()
                    && mib >= request.mib()
                    && gpus >= request.gpus()
                    && partitions.get(request.partition());
        }
    }

    FixedNodes(List<Group> groups) {
        this.groups = groups;
        rooms = new FreeRoom[groups.size()];
        Arrays.setAll(rooms, group -> new FreeRoom(NODE_BITS));
        groupOf = IntStream.range(0, groups.size())
                .flatMap(group -> IntStream.range(0, groups.get(group).count()).map(node -> group))
                .toArray();
        for (int node = 0; node < groupOf.length; node++) {
            Group group = groups.get(groupOf[node]);
            rooms[groupOf[node]].open(node, group.cpus(), Math.min(FreeRoom.MOST_MIB, group.mib()), group.gpus());
        }
    }

    int size() {
        return groupOf.length;
    }

    /** The groups that a request may use; none if even the empty cluster could not hold it. */
    int[] groupsFor(Request request) {
        int[] usable = IntStream.range(0, groups.size())
                .filter(group ->
                        groups.get(group).count() > 0 && groups.get(group).holds(request))
                .toArray();
        int nodes =
                Arrays.stream(usable).map(group -> groups.get(group).count()).sum();
        return nodes >= request.nodes() ? usable : new int[0];
    }

    /** Writes up to a request's number of nodes that have room and are allowed into {@code found}, and tells how many. */
    int find(Request request, int[] usable, IntPredicate allowed, int[] found, int offset) {
        int count = 0;
        for (int i = 0; i < usable.length && count < request.nodes(); i++) {
            count += rooms[usable[i]].find(
                    request.cpus(),
                    request.mib(),
                    request.gpus(),
                    request.nodes() - count,
                    allowed,
                    found,
                    offset + count);
        }
        return count;
    }

    /** Frees a request's room on a node, or with a sign of -1 takes it. */
    void free(int node, Request request, int sign) {
        room(node).free(node, sign * request.cpus(), sign * request.mib(), sign * request.gpus());
    }

    boolean serves(int node, Request request) {
        return groups.size() == 1 || groups.get(groupOf[node]).partitions().get(request.partition());
    }

    FreeRoom room(int node) {
        return rooms[groupOf[node]];
    }
}
