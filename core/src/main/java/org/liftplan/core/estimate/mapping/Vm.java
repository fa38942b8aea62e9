package org.liftplan.core.estimate.mapping;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.pricing.GpuAttachment;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;

/**
 * A machine as it would be rented, with any GPUs attached to it.
 *
 * @param hour what one hour of it is made of
 * @param bootDiskHour one hour of its boot disk; empty for none
 * @param scratchHour one hour of a job's scratch disk; empty for none
 */
public record Vm(
        MachineType machine,
        @Nullable GpuAttachment attached,
        PurchaseModel purchase,
        List<Metered> hour,
        double usdPerHour,
        List<Metered> bootDiskHour,
        double bootDiskUsdPerHour,
        List<Metered> scratchHour,
        double scratchUsdPerHour) {
    public static Vm of(
            MachineType machine,
            @Nullable GpuAttachment attached,
            PurchaseModel purchase,
            List<Metered> hour,
            List<Metered> bootDiskHour,
            List<Metered> scratchHour) {
        return new Vm(
                machine,
                attached,
                purchase,
                hour,
                Metered.usd(hour),
                bootDiskHour,
                Metered.usd(bootDiskHour),
                scratchHour,
                Metered.usd(scratchHour));
    }

    /** Such as {@code n1-standard-8 + 2 x nvidia-tesla-t4 (Spot)}. */
    public String name() {
        return machine.name()
                + (attached == null ? "" : " + " + attached.count() + " x " + attached.gpu())
                + (purchase == PurchaseModel.ON_DEMAND ? "" : " (" + purchase.label() + ")");
    }

    public double usdPerHourWithDisks() {
        return usdPerHour + bootDiskUsdPerHour + scratchUsdPerHour;
    }

    public String gpuModel() {
        return attached == null ? machine.gpu() : attached.gpu();
    }

    public double gpus() {
        return attached == null ? machine.gpuCount() : attached.count();
    }

    /** A condition of sale that a buyer should know, or empty. */
    public String note() {
        return attached == null ? machine.note() : attached.note();
    }
}
