package org.liftplan.core.slurm;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.Route;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.RateTitles;

/** Says where the exported files and the estimate differ in anything that costs money. */
final class Differences {
    private final Estimate estimate;
    private final Scenario scenario;
    private final List<String> found = new ArrayList<>();

    private Differences(Estimate estimate) {
        this.estimate = estimate;
        scenario = estimate.scenario();
    }

    static List<String> of(Cluster cluster) {
        Differences differences = new Differences(cluster.estimate());
        differences.work();
        differences.cluster(cluster);
        differences.storage();
        differences.boughtApart();
        return differences.found;
    }

    static List<String> of(NextflowConfig config) {
        Differences differences = new Differences(config.estimate());
        differences.batch(config);
        differences.work();
        differences.boughtApart();
        return differences.found;
    }

    private void work() {
        long unpriced = estimate.coverage().unpricedRuns();
        addIf(unpriced > 0, "No machine is provided for the " + Words.count(unpriced, "run") + " without a price.");
        addIf(
                !scenario.filter().equals(RunFilter.ALL)
                        || scenario.rules().stream().anyMatch(Scenario.Rule::exclude),
                "The scenario leaves some jobs out. Nothing stops them from being submitted, at a cost that was not priced.");
        addIf(
                scenario.get(Keys.SIZING) != Scenario.Sizing.ALLOCATED,
                "Jobs were priced with less memory than they asked for. They get those machines only once they ask for less; until then they get larger ones, or none."
                        + (estimate.runs().learntRequests().isEmpty()
                                ? ""
                                : " " + Readme.MEMORY_FILE + " lists what each should ask for."));
        addIf(
                scenario.spot().checkpointMinutes() > 0 && uses(PurchaseModel.SPOT),
                "Jobs on Spot were priced as saving a checkpoint every "
                        + Words.number(scenario.spot().checkpointMinutes())
                        + " minutes, and resuming from it. The jobs must do that themselves.");
        addIf(
                scenario.get(Keys.BOOT_DISK_GIB) == 0,
                "No boot disks were priced, but every node needs one. Each gets " + Blueprint.USUAL_DISK_GIB + " GiB.");
        addIf(
                estimate.databricks().pricedApplications() > 0,
                "The Databricks clusters were priced, and have an export of their own.");
    }

    private void cluster(Cluster cluster) {
        boolean pooled = cluster.mode() != Scenario.Mode.VM_PER_JOB;
        addIf(
                pooled && Blueprint.hasScratch(scenario),
                "A scratch disk was priced for each job while it runs. Each node gets one, which its jobs share and which is paid for as long as the node is up.");

        for (Cluster.Server server : cluster.servers()) {
            addIf(
                    server.diskGib() == 0,
                    "The server " + server.name() + " was priced without a disk. It gets " + Blueprint.USUAL_DISK_GIB
                            + " GiB.");
        }
    }

    private void storage() {
        addIf(
                estimate.withoutStorage(),
                "No shared storage was given, so none is made. Home folders lie on the controller's boot disk.");
        SharedStorage.all(scenario)
                .map(Scenario.Storage::product)
                .filter(product -> !SharedStorage.hasModule(product))
                .distinct()
                .forEach(
                        product -> found.add(
                                RateTitles.storage(product)
                                        + " was priced, but the blueprint cannot make it as shared storage. Make and mount it yourself."));
        addIf(
                scenario.givenStorage().stream().anyMatch(storage -> storage.growthPercentPerYear() != 0),
                "Storage was priced at its mean size over the first year. It is made at the first month's size, and you must resize it.");
        addIf(
                scenario.givenStorage().stream().anyMatch(storage -> storage.backup() != null),
                "Room for backups was priced, but nothing here copies the data into it.");
    }

    private void batch(NextflowConfig config) {
        long otherwise = estimate.runs().nodeSets().stream()
                .filter(nodes -> nodes.vm().purchase() != config.purchase())
                .mapToLong(NodeSet::runs)
                .sum();
        addIf(
                otherwise > 0,
                "Nextflow buys all of a pipeline's tasks in one way, and the config says "
                        + config.purchase().label()
                        + ". The estimate bought " + Words.count(otherwise, "run")
                        + " in another way, so the bill will differ. "
                        + "Run such work with a copy of the config, or price all of it in one way.");
        addIf(
                config.routes().stream().anyMatch(route -> route.rule() > 0),
                "Nextflow cannot follow the scenario's rules. Their machines are in its list, and any task that fits one may get it.");
        addIf(
                config.routes().stream()
                        .flatMap(route -> route.stops().stream())
                        .mapToInt(Route.Stop::widest)
                        .anyMatch(nodes -> nodes > 1),
                "Some runs had several nodes, and a Nextflow task has one. Submit those to Batch in another way.");
        addIf(
                scenario.get(Keys.BOOT_DISK_TYPE) != Scenario.Disk.PD_BALANCED || Blueprint.hasScratch(scenario),
                "Each VM gets one balanced disk, as large as the boot and scratch disks together, whatever types were priced.");
        addIf(
                SharedStorage.all(scenario).findAny().isPresent(),
                "Shared storage was priced, and a Nextflow config makes none. Make it yourself.");
        addIf(scenario.get(Keys.NAT), "Cloud NAT was priced, and a Nextflow config makes none. Make it yourself.");
    }

    private void boughtApart() {
        estimate.runs().nodeSets().stream()
                .map(NodeSet::vm)
                .filter(vm ->
                        vm.purchase() == PurchaseModel.ON_DEMAND && vm.note().contains("reservation"))
                .forEach(
                        vm -> found.add(
                                "No " + vm.machine().name()
                                        + " starts on demand without a reservation, which is billed while idle and was not priced. Price its jobs on Flex-start or Spot, or buy one and name it yourself."));
        scenario.discounts()
                .commitments()
                .forEach(commitment -> found.add("The price needs this commitment in " + scenario.region()
                        + ", which you buy yourself and cannot cancel: " + Phrases.commitment(commitment) + "."));
        addIf(
                scenario.discounts().sustainedUse() || scenario.discounts().negotiatedPercent() > 0,
                "The sustained-use or negotiated discount depends on your billing account, and on nothing here.");
        addIf(
                scenario.get(Keys.EGRESS_TIER) == Scenario.Tier.STANDARD && estimate.usd(Line.EGRESS) > 0,
                "Egress was priced on the Standard Tier. Make that the project's default network tier, or Premium is billed.");
        addIf(
                !scenario.get(Keys.MONTHLY_ITEMS).isEmpty(),
                "Your own monthly items were priced, and are no part of this.");
    }

    private boolean uses(PurchaseModel purchase) {
        return estimate.runs().nodeSets().stream().anyMatch(nodes -> nodes.vm().purchase() == purchase);
    }

    private void addIf(boolean differs, String sentence) {
        if (differs) {
            found.add(sentence);
        }
    }
}
