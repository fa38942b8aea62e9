package org.liftplan.pricing;

/** A count of GPUs that may be attached to a machine of one family, and the largest machine that may take it. */
public record GpuAttachment(String gpu, String family, int count, int maxVcpus, double maxMemoryGib, String note) {

    public boolean allows(MachineType machine) {
        return machine.family().equals(family)
                && !machine.sharedCore()
                && machine.vcpus() <= maxVcpus
                && machine.memoryGib() <= maxMemoryGib;
    }
}
