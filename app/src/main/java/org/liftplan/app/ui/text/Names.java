package org.liftplan.app.ui.text;

import java.util.Comparator;
import java.util.List;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.RateTitles;

/** Catalog ids as Google's own pages write them. */
public final class Names {

    private Names() {}

    public static String gpu(String model) {
        return RateTitles.gpu(model);
    }

    public static String storage(String product) {
        return RateTitles.storage(product);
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
        return RateTitles.words(id);
    }
}
