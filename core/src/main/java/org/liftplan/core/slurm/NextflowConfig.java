package org.liftplan.core.slurm;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.Route;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.PurchaseModel;

/**
 * The settings with which Nextflow gives each task the machine that was priced, on Google Batch. Only {@link Names} reach
 * the file, and never the user's own.
 *
 * @param purchase Nextflow buys all of a pipeline's tasks in one way, so this is the one that most of the cost had
 */
record NextflowConfig(Estimate estimate, List<Route> routes, PurchaseModel purchase) {
    static final String FILE = "nextflow.config";

    static NextflowConfig of(Estimate estimate) {
        List<NodeSet> sets = estimate.runs().nodeSets();
        double spot = sets.stream()
                .mapToDouble(set -> set.vm().purchase() == PurchaseModel.SPOT ? set.usd() : -set.usd())
                .sum();
        return new NextflowConfig(
                estimate, Route.of(estimate), spot > 0 ? PurchaseModel.SPOT : PurchaseModel.ON_DEMAND);
    }

    /** The cheapest first. Runs that were priced in the other way need a machine too, so theirs are among these. */
    List<Candidate> machines() {
        return routes.stream()
                .flatMap(route -> {
                    List<Candidate> weighed = Stream.concat(route.offers().stream(), route.against().stream())
                            .filter(machine -> machine.vm().purchase() == purchase)
                            .toList();
                    return weighed.isEmpty() ? route.stops().stream().map(Route.Stop::machine) : weighed.stream();
                })
                .sorted(Comparator.<Candidate, Boolean>comparing(
                                machine -> machine.vm().purchase() != purchase)
                        .thenComparing(Candidate.CHEAPEST_FIRST))
                .toList();
    }

    String text() {
        Scenario scenario = estimate.scenario();
        String region = Names.fromCatalog(scenario.region());
        double boot = scenario.get(Keys.BOOT_DISK_GIB);
        double disk = (boot == 0 ? Blueprint.USUAL_DISK_GIB : boot) + scenario.get(Keys.SCRATCH_GIB);
        return Templates.fill(
                FILE,
                Map.of(
                        "MACHINES",
                                machines().stream()
                                        .map(NextflowConfig::entry)
                                        .distinct()
                                        .collect(Collectors.joining(",\n")),
                        "REGION", region,
                        "SPOT", String.valueOf(purchase == PurchaseModel.SPOT),
                        "DISK", String.valueOf((long) Math.ceil(disk))));
    }

    private static String entry(Candidate machine) {
        Vm vm = machine.vm();
        return String.format(
                Locale.ROOT,
                "            [name: '%s', cpus: %d, mib: %d, gpus: %d, gpu: '%s']",
                Blueprint.machineType(vm.machine()),
                machine.cpus(),
                (long) machine.memoryMib(),
                (long) vm.gpus(),
                vm.gpus() == 0 ? "" : Names.fromCatalog(vm.gpuModel()));
    }
}
