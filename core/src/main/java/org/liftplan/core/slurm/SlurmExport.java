package org.liftplan.core.slurm;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.scenario.Preset;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;

/**
 * The files that deploy what an estimate priced for its Slurm runs.
 *
 * @param files each one's text by its name, the main one first
 * @param differences sentences on where the files and the estimate differ in anything that costs money
 */
public record SlurmExport(
        Target target, Map<String, String> files, TableSpec<Void> nodeSets, List<String> differences) {

    /** Every file that an export can have. */
    public static final Set<String> FILE_NAMES = Set.of(
            Blueprint.FILE,
            Blueprint.ROUTES_FILE,
            Blueprint.ROUTING_SCRIPT,
            Blueprint.SCRATCH_SCRIPT,
            NextflowConfig.FILE,
            Readme.FILE,
            Readme.QUOTA_FILE,
            Readme.MEMORY_FILE);

    /** What the files are for. */
    public enum Target {
        CLUSTER_TOOLKIT,
        NEXTFLOW
    }

    /**
     * Makes the files, and writes none.
     *
     * @param notices all that qualify the estimate's figure
     * @param numbers how {@link #nodeSets} writes them
     * @throws Refusal if nothing could carry the estimate out
     */
    public static SlurmExport of(Estimate estimate, List<Notice> notices, NumberStyle numbers) {
        if (estimate.withFigure()
                .hybrid()
                .filter(cost -> cost.replay().burstRuns() == 0)
                .isPresent()) {
            throw new BadSetting(
                    SiteKeys.KEPT_NODES.path(),
                    "No run bursts from the kept nodes, so there is no cluster to build in the cloud.");
        }
        if (estimate.pricedRuns() == 0) {
            throw new Refusal("No Slurm runs were priced, so there is no cluster to build.");
        }
        Map<String, String> files = new LinkedHashMap<>();
        if (Preset.isBatch(estimate.scenario())) {
            NextflowConfig config = NextflowConfig.of(estimate);
            List<String> differences = withHybrid(estimate, Differences.of(config));
            files.put(NextflowConfig.FILE, config.text());
            files.put(Readme.FILE, Readme.of(config, machines(estimate, NumberStyle.REPORT), differences, notices));
            addRequests(estimate, files);
            return new SlurmExport(Target.NEXTFLOW, files, machines(estimate, numbers), differences);
        }
        Cluster cluster = Cluster.of(estimate);
        List<String> differences = withHybrid(estimate, Differences.of(cluster));
        files.put(Blueprint.FILE, Blueprint.of(cluster));
        files.put(Blueprint.ROUTES_FILE, JobSubmit.of(cluster));
        files.put(Blueprint.ROUTING_SCRIPT, Templates.read(Blueprint.ROUTING_SCRIPT));
        if (Blueprint.hasScratch(estimate.scenario())) {
            files.put(Blueprint.SCRATCH_SCRIPT, Templates.read(Blueprint.SCRATCH_SCRIPT));
        }
        files.put(Readme.FILE, Readme.of(cluster, nodeSets(cluster, NumberStyle.REPORT), differences, notices));
        addRequests(estimate, files);
        return new SlurmExport(Target.CLUSTER_TOOLKIT, files, nodeSets(cluster, numbers), differences);
    }

    private static List<String> withHybrid(Estimate estimate, List<String> differences) {
        return Stream.concat(
                        estimate
                                .hybrid()
                                .filter(cost -> cost.hybrid().nodeCount() > 0)
                                .map(
                                        cost ->
                                                "These files are only the cloud's part of a hybrid, sized for the runs that burst. The figure includes your kept nodes."
                                                        + (Preset.isBatch(estimate.scenario())
                                                                ? " Nextflow does not move a waiting task from Slurm to Batch, so you must choose which pipelines go there."
                                                                : " Cluster Toolkit cannot burst from your own controller, so this is a second cluster, to which you must send the waiting jobs."))
                                .stream(),
                        differences.stream())
                .toList();
    }

    /** What must be asked of Google, and of the cluster's users. */
    private static void addRequests(Estimate estimate, Map<String, String> files) {
        files.put(Readme.QUOTA_FILE, Readme.quota(estimate));
        if (!estimate.runs().learntRequests().isEmpty()) {
            files.put(Readme.MEMORY_FILE, Readme.memory(estimate));
        }
    }

    private static TableSpec<Void> nodeSets(Cluster cluster, NumberStyle numbers) {
        boolean fixed = cluster.mode() == Scenario.Mode.ALWAYS_ON;
        TableSpec<Void> table = new TableSpec<>(
                "Node sets",
                fixed
                        ? "A pool's nodes are always on"
                        : "Each has the most nodes that the history needed at once. A node is paid for only while it is up",
                words("Node set", 1.5),
                words("Machine", 3),
                words("Pool", 2).when(cluster.mode() != Scenario.Mode.VM_PER_JOB),
                figures("CPUs"),
                figures("GiB for jobs"),
                figures(fixed ? "Nodes" : "Most nodes"));
        for (Nodes nodes : cluster.nodes()) {
            PoolReport pool = nodes.pool();
            table.row(
                    nodes.name(),
                    nodes.vm().name(),
                    pool == null ? "" : pool.name(),
                    numbers.count(nodes.machine().cpus()),
                    numbers.number(Math.floor(nodes.machine().memoryMib() / 102.4) / 10),
                    numbers.count(nodes.count()));
        }
        return table;
    }

    private static TableSpec<Void> machines(Estimate estimate, NumberStyle numbers) {
        TableSpec<Void> table = new TableSpec<>(
                "Machines",
                "Batch starts a VM for each task",
                words("Machine", 3),
                figures("Runs"),
                figures("Most at once"));
        for (NodeSet nodes : estimate.runs().nodeSets()) {
            Integer most = nodes.mostNodes();
            table.row(
                    nodes.vm().name(),
                    numbers.count(nodes.runs()),
                    most == null ? numbers.dash() : numbers.count(most));
        }
        return table;
    }
}
