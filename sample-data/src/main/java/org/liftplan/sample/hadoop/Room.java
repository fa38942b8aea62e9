package org.liftplan.sample.hadoop;

/** What a node offers or a container holds. */
record Room(int memoryMib, int vcores) {
    static final Room NONE = new Room(0, 0);

    private static final int MIB_PER_GIB = 1024;

    static Room ofGib(int gib, int vcores) {
        return new Room(gib * MIB_PER_GIB, vcores);
    }

    /** A Spark heap with its default overhead, rounded up as the Fair Scheduler does by default. */
    static Room forHeap(int heapMib, int vcores) {
        int asked = heapMib + Math.max(384, heapMib / 10);
        return ofGib((asked + MIB_PER_GIB - 1) / MIB_PER_GIB, vcores);
    }

    Room plus(Room other) {
        return new Room(memoryMib + other.memoryMib, vcores + other.vcores);
    }

    Room minus(Room other) {
        return new Room(memoryMib - other.memoryMib, vcores - other.vcores);
    }

    boolean covers(Room need) {
        return memoryMib >= need.memoryMib && vcores >= need.vcores;
    }

    /** As Hadoop prints it. */
    @Override
    public String toString() {
        return "<memory:" + memoryMib + ", vCores:" + vcores + ">";
    }
}
