package org.liftplan.core.estimate.databricks;

import org.liftplan.pricing.DatabricksNode;

/** What Spark can use of one node. */
public record NodeRoom(int cores, double memoryMib) {
    /** Databricks keeps back 3% and 4,800 MiB, and gives the executor 80% of the rest. */
    public static NodeRoom of(DatabricksNode node) {
        return new NodeRoom(node.vcpus(), Math.max(0, (node.memoryGib() * 1024 * 0.97 - 4800) * 0.8));
    }

    /** The nodes, in fractions, that a step fills. A single node also holds the drivers, and keeps a core for them. */
    double filledBy(LoadCurve curve, int step, boolean singleNode) {
        return singleNode
                ? Math.max(
                        curve.cores[step] / Math.max(1, cores - 1),
                        (curve.memoryMib[step] + curve.driversMib[step]) / memoryMib)
                : Math.max(curve.cores[step] / cores, curve.memoryMib[step] / memoryMib);
    }
}
