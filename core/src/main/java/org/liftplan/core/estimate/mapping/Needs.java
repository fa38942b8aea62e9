package org.liftplan.core.estimate.mapping;

/**
 * What one node of a run needs, once the scenario has filled in what the export did not tell.
 *
 * @param gpuModel Google's name for it; empty for a run without GPUs
 */
public record Needs(int cpus, double memoryMib, boolean memoryAssumed, int gpus, String gpuModel) {}
