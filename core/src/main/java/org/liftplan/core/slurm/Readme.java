package org.liftplan.core.slurm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.Headline;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.tables.CapacityTables;
import org.liftplan.core.view.tables.DecisionTables;
import org.liftplan.core.workload.Grouping;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.RateTitles;

/** The pages that go beside an export: how to deploy it, and the quota that it needs. */
final class Readme {
    static final String FILE = "README.md";
    static final String QUOTA_FILE = "quota.md";
    static final String MEMORY_FILE = "memory.md";

    private Readme() {}

    static String of(Cluster cluster, TableSpec<?> nodeSets, List<String> differences, List<Notice> notices) {
        return Templates.fill(
                "blueprint.md",
                Map.of(
                        "PRICED", priced(cluster.estimate(), notices),
                        "NODES", Markdown.table(nodeSets),
                        "DIFFERENCES", listed(differences),
                        "CHECKS", Markdown.list(checks(cluster)),
                        "NAME", cluster.name(),
                        "ZONE", Blueprint.zone(cluster.scenario()),
                        "REGION", Names.fromCatalog(cluster.scenario().region()),
                        "MACHINES",
                                cluster.nodes().stream()
                                        .map(nodes -> nodes.vm().machine())
                                        .filter(machine -> !machine.custom())
                                        .map(Blueprint::machineType)
                                        .distinct()
                                        .collect(Collectors.joining(" "))));
    }

    static String of(NextflowConfig config, TableSpec<?> machines, List<String> differences, List<Notice> notices) {
        return Templates.fill(
                "nextflow.md",
                Map.of(
                        "PRICED", priced(config.estimate(), notices),
                        "NODES", Markdown.table(machines),
                        "DIFFERENCES", listed(differences),
                        "REGION", Names.fromCatalog(config.estimate().scenario().region())));
    }

    static String quota(Estimate estimate) {
        String page =
                "# Quota to request in " + Names.fromCatalog(estimate.scenario().region()) + "\n\n";
        if (estimate.quota().isEmpty()) {
            return page
                    + "The history has no dates, so it cannot tell what runs at once. Export it with Start and End.\n";
        }
        TableSpec<Void> table = CapacityTables.quota(estimate.quota().orElseThrow(), NumberStyle.REPORT);
        List<String> storage = SharedStorage.all(estimate.scenario())
                .filter(entry -> !entry.isBucket())
                .map(entry -> RateTitles.storage(entry.product()) + ": "
                        + Words.number((double) StorageCharges.instancesGib(estimate.catalog(), entry).stream()
                                .mapToLong(Long::longValue)
                                .sum())
                        + " GiB")
                .toList();
        return page
                + "Ask under IAM & Admin > Quotas in Google's console. These are the history's own peaks, with no room to grow.\n\n"
                + Markdown.table(table) + "\n\n" + Markdown.text(table.note()) + ".\n"
                + (storage.isEmpty()
                        ? ""
                        : "\nShared storage has quota of its own:\n\n" + Markdown.list(storage) + "\n");
    }

    static String memory(Estimate estimate) {
        TableSpec<Void> table =
                DecisionTables.learntRequests(estimate.runs().learntRequests(), Integer.MAX_VALUE, NumberStyle.REPORT);
        return "# " + table.title()
                + "\n\nThe price assumes that these jobs ask for less. Nothing here changes their requests.\n\n"
                + Markdown.table(table) + "\n\n" + Markdown.text(table.note()) + ".\n";
    }

    private static String priced(Estimate estimate, List<Notice> notices) {
        Scenario scenario = estimate.scenario();
        return Markdown.text("The scenario " + scenario.name() + ": "
                + Headline.of(estimate, notices, MoneyFormat.REPORT.in(scenario))
                        .inOneLine() + ". That is "
                + estimate.pricedWork() + " in " + scenario.region() + ", at the prices of " + estimate.pricesAsOf()
                + ". Not included: " + Words.list(estimate.notIncluded()) + ".");
    }

    private static String listed(List<String> differences) {
        return differences.isEmpty() ? "" : Markdown.list(differences) + "\n";
    }

    private static List<String> checks(Cluster cluster) {
        Scenario scenario = cluster.scenario();
        List<String> checks = new ArrayList<>();
        cluster.partitions().stream()
                .filter(partition -> !partition.name().equals(partition.site()))
                .forEach(partition -> checks.add(
                        "The toolkit does not allow the partition's name " + Grouping.nameOf(partition.site())
                                + ", so it is " + partition.name() + ". Jobs may still ask for the old name."));
        if (cluster.nodes().stream().anyMatch(nodes -> nodes.vm().purchase() == PurchaseModel.SPOT)) {
            checks.add("An interrupted job on Spot starts again, unless it has --no-requeue."
                    + (scenario.get(Keys.SPOT_FALLBACK)
                            ? " A job goes to Spot only if that is expected to be cheaper were it to run to its time limit."
                            : ""));
        }
        if (cluster.nodes().stream().anyMatch(nodes -> nodes.machine().speed() < 1)) {
            checks.add(
                    "Some machines are slower than yours, so jobs that end near their time limit need a longer one.");
        }
        List<String> unplaced = cluster.nodes().stream()
                .filter(nodes -> nodes.widest() > 1 && !cluster.isPlaced(nodes))
                .map(Nodes::name)
                .toList();
        if (!unplaced.isEmpty()) {
            checks.add(
                    "Some jobs span nodes of " + Words.list(unplaced)
                            + ", which cannot be placed close together. Time a tightly coupled job there before you rely on its price.");
        }
        if (cluster.nodes().stream().anyMatch(nodes -> !nodes.vm().machine().x86())) {
            checks.add("The toolkit's image is for x86. Give each Arm node set an instance_image of your own.");
        }
        double boot = scenario.get(Keys.BOOT_DISK_GIB);
        if (boot > 0 && boot < Blueprint.USUAL_DISK_GIB) {
            checks.add("Boot disks of " + Words.number(boot)
                    + " GiB may be smaller than the image, and then no node can start.");
        }
        if (cluster.servers().size() > 2) {
            checks.add("Every server but the controller is made as a login node.");
        }
        if (!scenario.get(Keys.NAT)) {
            checks.add(
                    "No NAT was priced, so no machine can reach the internet, to install packages or pull containers. Google's own services stay in reach.");
        }
        return checks;
    }
}
