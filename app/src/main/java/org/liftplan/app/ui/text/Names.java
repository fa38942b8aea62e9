package org.liftplan.app.ui.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;

/** Catalog ids as Google's own pages write them. */
public final class Names {
    private static final Set<String> ACRONYMS = Set.of("ssd", "hdd", "emea", "apac");

    private Names() {}

    public static String gpu(String model) {
        return "NVIDIA "
                + model.replace("nvidia-", "")
                        .replace("tesla-", "")
                        .replace('-', ' ')
                        .toUpperCase(Locale.ROOT);
    }

    public static String storage(String product) {
        return words(product.replaceFirst("^gcs", "cloud-storage").replaceFirst("^pd", "persistent-disk"));
    }

    /** A VM's name, short enough for a chart or a table. */
    public static String vm(String name) {
        return name.replaceAll("nvidia-(tesla-)?", "").replace(" x ", " × ");
    }

    /** The machine types that can be rented on demand somewhere. */
    public static List<String> machines(Lineup lineup) {
        return lineup.machines().stream()
                .filter(machine -> machine.models().contains(PurchaseModel.ON_DEMAND))
                .sorted(Comparator.comparing(
                                (MachineType machine) -> machine.name().replaceAll("-\\d+", ""))
                        .thenComparingInt(MachineType::vcpus))
                .map(MachineType::name)
                .toList();
    }

    /** The families that a job without GPUs can run on. */
    public static List<String> cpuFamilies(Lineup lineup) {
        return lineup.machines().stream()
                .filter(machine -> !machine.bundlesGpus()
                        && !machine.sharedCore()
                        && !machine.bareMetal()
                        && !machine.models().isEmpty())
                .map(MachineType::family)
                .distinct()
                .sorted()
                .toList();
    }

    /** An id with dashes as a title. */
    public static String words(String id) {
        return Arrays.stream(id.split("-", -1))
                .map(word -> ACRONYMS.contains(word) || word.isEmpty()
                        ? word.toUpperCase(Locale.ROOT)
                        : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }
}
