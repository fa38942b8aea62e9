package org.liftplan.core.estimate.mapping;

/**
 * What one node of a run needs, once the scenario has filled in what the export did not tell.
 *
 * @param gpuModel Google's name for it; empty for a run without GPUs
 */
public record Needs(int cpus, double memoryMib, boolean memoryAssumed, int gpus, String gpuModel) {
    /** The least that holds both this and another. */
    public Needs covering(Needs other) {
        return new Needs(
                Math.max(cpus, other.cpus),
                Math.max(memoryMib, other.memoryMib),
                false,
                Math.max(gpus, other.gpus),
                gpuModel);
    }
}
