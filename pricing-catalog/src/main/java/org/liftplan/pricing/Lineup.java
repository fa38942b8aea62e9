package org.liftplan.pricing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What Google sells and where, without the prices. */
public final class Lineup {
    private final List<Region> regions;
    private final SortedMap<String, MachineType> machines = new TreeMap<>();
    private final List<GpuAttachment> attachments;
    private final List<StorageProduct> storageProducts;
    private final Map<String, Set<String>> regionsByOffer;
    private final Set<String> hyperdiskOnlyFamilies;

    Lineup(
            List<Region> regions,
            List<MachineType> machines,
            List<GpuAttachment> attachments,
            List<StorageProduct> storageProducts,
            Map<String, Set<String>> regionsByOffer,
            Set<String> hyperdiskOnlyFamilies) {
        this.regions = List.copyOf(regions);
        machines.forEach(machine -> this.machines.put(machine.name(), machine));
        this.attachments = List.copyOf(attachments);
        this.storageProducts = List.copyOf(storageProducts);
        this.regionsByOffer = Map.copyOf(regionsByOffer);
        this.hyperdiskOnlyFamilies = Set.copyOf(hyperdiskOnlyFamilies);
    }

    public List<Region> regions() {
        return regions;
    }

    /** Every machine type, by name, wherever it is offered. */
    public List<MachineType> machines() {
        return List.copyOf(machines.values());
    }

    public List<MachineType> machinesIn(String region) {
        return machines.values().stream().filter(m -> offers(region, m.name())).toList();
    }

    public Optional<MachineType> machine(String name) {
        return Optional.ofNullable(machines.get(name));
    }

    /** Whether a region offers a machine type or a GPU model. Google lists rates for many that it does not. */
    public boolean offers(String region, String machineOrGpu) {
        return regionsByOffer.getOrDefault(machineOrGpu, Set.of()).contains(region);
    }

    public List<String> families() {
        return machines.values().stream()
                .map(MachineType::family)
                .distinct()
                .sorted()
                .toList();
    }

    /** The GPU models that come with a machine or can be attached to one. */
    public List<String> gpuModels() {
        return Stream.concat(
                        machines.values().stream()
                                .filter(MachineType::bundlesGpus)
                                .map(MachineType::gpu),
                        attachments.stream().map(GpuAttachment::gpu))
                .distinct()
                .sorted()
                .toList();
    }

    /** The counts in which a GPU model can be attached, smallest first; none for a model that comes bundled. */
    public List<GpuAttachment> attachments(String gpu) {
        return attachments.stream()
                .filter(attachment -> attachment.gpu().equals(gpu))
                .sorted(Comparator.comparingInt(GpuAttachment::count))
                .toList();
    }

    public List<StorageProduct> storageProducts() {
        return storageProducts;
    }

    public Optional<StorageProduct> storageProduct(String name) {
        return storageProducts.stream()
                .filter(product -> product.name().equals(name))
                .findFirst();
    }

    public boolean takesPersistentDisk(MachineType machine) {
        return !hyperdiskOnlyFamilies.contains(machine.rateFamily());
    }
}
