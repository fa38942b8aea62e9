package org.liftplan.pricing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Google sells and where, without the prices. */
public final class Lineup {
    private static final Pattern CUSTOM_NAME = Pattern.compile("([a-z0-9]+)-custom-(\\d{1,3})-(\\d{1,8})(-ext)?");

    private final List<Region> regions;
    private final SortedMap<String, MachineType> machines = new TreeMap<>();
    private final List<GpuAttachment> attachments;
    private final List<StorageProduct> storageProducts;
    private final Map<String, Set<String>> regionsByOffer;
    private final Set<String> hyperdiskOnlyFamilies;
    private final Map<String, FamilyTerms> terms;
    /** For each family with custom shapes, its ordinary machines that are no larger than those may be. */
    private final SortedMap<String, List<MachineType>> customPeers = new TreeMap<>();

    Lineup(
            List<Region> regions,
            List<MachineType> machines,
            List<GpuAttachment> attachments,
            List<StorageProduct> storageProducts,
            Map<String, Set<String>> regionsByOffer,
            Set<String> hyperdiskOnlyFamilies,
            Map<String, FamilyTerms> terms) {
        this.regions = List.copyOf(regions);
        machines.forEach(machine -> this.machines.put(machine.name(), machine));
        this.attachments = List.copyOf(attachments);
        this.storageProducts = List.copyOf(storageProducts);
        this.regionsByOffer = Map.copyOf(regionsByOffer);
        this.hyperdiskOnlyFamilies = Set.copyOf(hyperdiskOnlyFamilies);
        this.terms = Map.copyOf(terms);
        for (MachineType machine : machines) {
            CustomShapes shapes =
                    terms.getOrDefault(machine.rateFamily(), FamilyTerms.NONE).custom();
            if (shapes != null && !machine.sharedCore() && machine.vcpus() <= Collections.max(shapes.vcpus())) {
                customPeers
                        .computeIfAbsent(machine.rateFamily(), family -> new ArrayList<>())
                        .add(machine);
            }
        }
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

    /** A predefined machine, or a custom shape by Google's name for it, such as {@code n2-custom-6-20480}. */
    public Optional<MachineType> machine(String name) {
        Matcher parts = CUSTOM_NAME.matcher(name);
        return parts.matches()
                ? custom(parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)))
                        .filter(machine -> machine.name().equals(name))
                : Optional.ofNullable(machines.get(name));
    }

    public FamilyTerms terms(String rateFamily) {
        return terms.getOrDefault(rateFamily, FamilyTerms.NONE);
    }

    public Set<String> customFamilies() {
        return Collections.unmodifiableSet(customPeers.keySet());
    }

    /** A custom shape, if the family allows it. Its memory may not exceed that of the family's largest comparable machine. */
    public Optional<MachineType> custom(String family, int vcpus, int memoryMib) {
        CustomShapes shapes = terms(family).custom();
        double gib = memoryMib / 1024.0;
        if (shapes == null || !shapes.allows(vcpus, memoryMib)) {
            return Optional.empty();
        }
        String name =
                family + "-custom-" + vcpus + "-" + memoryMib + (shapes.extendedGib(vcpus, gib) > 0 ? "-ext" : "");
        return customPeers.getOrDefault(family, List.of()).stream()
                .filter(peer -> peer.memoryGib() >= gib)
                .findFirst()
                .map(peer -> new MachineType(
                        name,
                        family,
                        family,
                        vcpus,
                        vcpus,
                        gib,
                        peer.x86(),
                        peer.threadsPerCore(),
                        false,
                        false,
                        "",
                        0,
                        0,
                        "",
                        peer.models(),
                        ""));
    }

    /** A custom shape counts as offered where a predefined machine of its family with as many vCPUs is. */
    boolean offers(String region, MachineType machine) {
        return machine.custom()
                ? customPeers.getOrDefault(machine.family(), List.of()).stream()
                        .anyMatch(peer -> peer.vcpus() >= machine.vcpus() && offers(region, peer.name()))
                : offers(region, machine.name());
    }

    /** Whether a region offers a machine type or a GPU model. Google lists rates for many that it does not. */
    public boolean offers(String region, String machineOrGpu) {
        return regionsByOffer.getOrDefault(machineOrGpu, Set.of()).contains(region);
    }

    /** Whether a region has a GPU model, either to attach or as part of a machine. */
    public boolean offersGpu(String region, String gpu) {
        return offers(region, gpu)
                || machines.values().stream()
                        .anyMatch(machine -> machine.gpu().equals(gpu) && offers(region, machine.name()));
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
        Stream<String> bundled =
                machines.values().stream().filter(MachineType::bundlesGpus).map(MachineType::gpu);
        return Stream.concat(bundled, attachments.stream().map(GpuAttachment::gpu))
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
