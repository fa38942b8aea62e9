package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.GpuAttachment;
import org.liftplan.pricing.HyperdiskBalanced;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Unit;

/** The VMs that have a price in a scenario's region. */
public final class VmMenu {
    private final Catalog catalog;
    private final Scenario scenario;
    private final String region;
    private final Map<Kind, List<Vm>> byKind = new ConcurrentHashMap<>();

    private record Kind(PurchaseModel purchase, String gpuModel) {}

    VmMenu(Catalog catalog, Scenario scenario) {
        this.catalog = catalog;
        this.scenario = scenario;
        this.region = scenario.region();
    }

    /** One hour of a disk: of the given Persistent Disk type, or Hyperdisk for a machine that takes nothing else. */
    public static List<Metered> diskHour(
            Catalog catalog, String region, MachineType machine, String persistentDisk, double gib) {
        if (gib == 0) {
            return List.of();
        }
        String product = catalog.lineup().takesPersistentDisk(machine) ? persistentDisk : HyperdiskBalanced.PRODUCT;
        return catalog
                .storageMonth(product, region, gib)
                .orElseThrow(() -> new BadSetting(
                        "region", "There is no price for " + product + " in " + region + ". Choose another region."))
                .stream()
                .map(part -> new Metered(part.item(), part.quantity() / Unit.HOURS_PER_MONTH, part.rate()))
                .toList();
    }

    /** The VMs with a GPU model, bundled or attached in every allowed count; with an empty model, those without GPUs. */
    List<Vm> with(String gpuModel, PurchaseModel purchase) {
        return byKind.computeIfAbsent(
                new Kind(purchase, gpuModel), kind -> list(catalog.lineup().machinesIn(region), kind));
    }

    /** As {@link #with}, of one machine, which may be a custom shape. */
    List<Vm> named(String machine, String gpuModel, PurchaseModel purchase) {
        return list(catalog.lineup().machine(machine).stream().toList(), new Kind(purchase, gpuModel));
    }

    List<Vm> custom(Needs needs, PurchaseModel purchase) {
        return list(
                CustomFit.machines(catalog.lineup(), needs, scenario.machines()), new Kind(purchase, needs.gpuModel()));
    }

    /** The GPU model that comes with a machine, or empty. */
    String bundledGpu(@Nullable String machine) {
        return machine == null
                ? ""
                : catalog.lineup().machine(machine).map(MachineType::gpu).orElse("");
    }

    private List<Vm> list(List<MachineType> machines, Kind kind) {
        List<Vm> vms = new ArrayList<>();
        List<GpuAttachment> attachments = catalog.lineup().attachments(kind.gpuModel());
        for (MachineType machine : machines) {
            if (machine.gpu().equals(kind.gpuModel())) {
                catalog.machineHour(machine, region, kind.purchase())
                        .ifPresent(hour -> vms.add(vm(machine, null, kind, hour)));
            }
            attachments.stream()
                    .filter(gpus -> gpus.allows(machine))
                    .forEach(gpus -> attach(machine, gpus, kind).ifPresent(vms::add));
        }
        return vms;
    }

    private Optional<Vm> attach(MachineType machine, GpuAttachment gpus, Kind kind) {
        return catalog.machineHour(machine, gpus, region, kind.purchase()).map(hour -> vm(machine, gpus, kind, hour));
    }

    private Vm vm(MachineType machine, @Nullable GpuAttachment gpus, Kind kind, List<Metered> hour) {

        return Vm.of(
                machine,
                gpus,
                kind.purchase(),
                hour,
                disk(machine, scenario.get(Keys.BOOT_DISK_TYPE), scenario.get(Keys.BOOT_DISK_GIB)),
                disk(machine, scenario.get(Keys.SCRATCH_TYPE), scenario.get(Keys.SCRATCH_GIB)));
    }

    /** Every family that takes Persistent Disk takes pd-balanced. */
    private List<Metered> disk(MachineType machine, Scenario.Disk type, double gib) {
        boolean taken =
                catalog.lineup().terms(machine.rateFamily()).persistentDisks().contains(type.product());
        return diskHour(catalog, region, machine, (taken ? type : Scenario.Disk.PD_BALANCED).product(), gib);
    }
}
