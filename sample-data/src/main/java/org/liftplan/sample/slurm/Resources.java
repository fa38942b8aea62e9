package org.liftplan.sample.slurm;

/** What a node offers or a job holds. */
record Resources(int cpus, int memoryMib, int gpus) {
    Resources plus(Resources other) {
        return new Resources(cpus + other.cpus, memoryMib + other.memoryMib, gpus + other.gpus);
    }

    Resources minus(Resources other) {
        return plus(other.times(-1));
    }

    Resources times(int factor) {
        return new Resources(cpus * factor, memoryMib * factor, gpus * factor);
    }

    boolean covers(Resources need) {
        return cpus >= need.cpus && memoryMib >= need.memoryMib && gpus >= need.gpus;
    }

    long memoryBytes() {
        return (long) memoryMib << 20;
    }
}
