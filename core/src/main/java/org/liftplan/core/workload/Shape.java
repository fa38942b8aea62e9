package org.liftplan.core.workload;

import org.liftplan.core.workload.columns.Column;

/**
 * What each node of a run needs: its share of the run, rounded up.
 *
 * @param memoryMib {@link Column#UNKNOWN} where the export does not tell
 * @param gpuType as the site names it; empty for no GPUs, or for GPUs without a name
 */
public record Shape(int cpus, int memoryMib, int gpus, String gpuType) {}
