package org.liftplan.sample.hadoop;

/** A container. */
final class Lease {
    static final long HELD = Long.MAX_VALUE;

    final String id;
    final WorkerNode node;
    final Room room;
    final long start;
    long end = HELD;

    /** When its process had started and could take work. */
    long ready = HELD;

    long idleSince;

    Lease(String id, WorkerNode node, Room room, long start) {
        this.id = id;
        this.node = node;
        this.room = room;
        this.start = start;
    }
}
