package org.liftplan.pricing;

import java.util.Set;

/**
 * A Compute Engine machine, predefined or custom.
 *
 * @param rateFamily the family whose vCPU and memory rates apply; empty where no price is known
 * @param billedVcpus less than {@code vcpus} for shared-core machines
 * @param gpu the bundled GPU model, or empty
 * @param models the ways in which it can be bought
 * @param note a condition of sale that a buyer should know, or empty
 */
public record MachineType(
        String name,
        String family,
        String rateFamily,
        int vcpus,
        double billedVcpus,
        double memoryGib,
        boolean x86,
        int threadsPerCore,
        boolean sharedCore,
        boolean bareMetal,
        String gpu,
        double gpuCount,
        double localSsdGib,
        String localSsdProduct,
        Set<PurchaseModel> models,
        String note) {

    public MachineType {
        models = Set.copyOf(models);
    }

    public boolean bundlesGpus() {
        return !gpu.isEmpty();
    }

    /** Whether Google sells it for serving models, in few regions, and not for batch work. */
    public boolean forServing() {
        return name.contains("-edgegpu-");
    }

    /** Whether it is a whole VM without GPUs, on which Slurm can run jobs. */
    public boolean forCpuJobs() {
        return !bundlesGpus() && !sharedCore && !bareMetal;
    }

    public boolean custom() {
        return name.contains("-custom-");
    }
}
