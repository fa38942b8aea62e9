package org.liftplan.core.estimate.databricks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.workload.yarn.Application;

/**
 * The arithmetic of one application, for its own time and at list prices.
 *
 * @param cluster the name of the one that covers it, or null
 * @param needs null where its files do not tell them
 * @param charges empty if it is unpriced or left out, and then the notes say why
 */
public record ApplicationCost(
        Application application,
        @Nullable String cluster,
        @Nullable Held needs,
        List<Charge> charges,
        List<String> notes) {
    /** The most that its executors held at once, and its driver's memory. */
    public record Held(double cpus, double memoryMib, double driverMemoryMib) {}

    public @Nullable Double totalUsd() {
        return charges.isEmpty() ? null : Charge.usd(charges);
    }
}
