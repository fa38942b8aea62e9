package org.liftplan.core.estimate.databricks.replay;

import org.liftplan.pricing.DatabricksNode;

/** What Spark can use of one node. */
public record NodeRoom(int cores, double memoryMib) {
    static final NodeRoom UNLIMITED = new NodeRoom(Integer.MAX_VALUE, Double.MAX_VALUE);

    /** Databricks keeps back 3% and 4,800 MiB, and gives the executor 80% of the rest. */
    public static NodeRoom of(DatabricksNode node) {
        return new NodeRoom(node.vcpus(), Math.max(0, (node.memoryGib() * 1024 * 0.97 - 4800) * 0.8));
    }

    /** The nodes, in fractions, that a step fills. A single node also holds the drivers. */
    double filledBy(LoadCurve curve, int step, boolean singleNode) {
        double mib = curve.memoryMib[step] + (singleNode ? curve.driversMib[step] : 0);
        return filledBy(curve.cores[step], mib, singleNode);
    }

    /** A single node keeps a core for the driver. */
    double filledBy(double coresAsked, double mibAsked, boolean singleNode) {
        return Math.max(coresAsked / (singleNode ? Math.max(1, cores - 1) : cores), mibAsked / memoryMib);
    }
}
