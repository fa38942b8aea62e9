package org.liftplan.sample.slurm;

/** The lab's hardware. The counts are those of the default cluster. */
enum NodeType {
    COMPUTE("compute", 168, "cn", 22, new Resources(64, 500_000, 0), ""),
    SHORT("short", 4, "sn", 3, new Resources(64, 250_000, 0), ""),
    HIGHMEM("highmem", 336, "hm", 3, new Resources(96, 1_536_000, 0), ""),
    A100("gpu", 96, "ga", 2, new Resources(48, 500_000, 4), "a100"),
    V100("gpu", 96, "gv", 1, new Resources(32, 375_000, 4), "v100"),
    L4("gpu", 96, "gl", 1, new Resources(32, 250_000, 4), "l4");

    final String partition;
    final int maxHours;
    final String hostPrefix;
    final int count;

    @SuppressWarnings("ImmutableEnumChecker") // A record of ints.
    final Resources capacity;

    final String gpuModel;

    NodeType(String partition, int maxHours, String hostPrefix, int count, Resources capacity, String gpuModel) {
        this.partition = partition;
        this.maxHours = maxHours;
        this.hostPrefix = hostPrefix;
        this.count = count;
        this.capacity = capacity;
        this.gpuModel = gpuModel;
    }
}
