package org.liftplan.core.slurm;

import static org.liftplan.core.settings.SettingsText.group;
import static org.liftplan.core.settings.SettingsText.node;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.SettingsText;
import org.liftplan.pricing.GpuAttachment;
import org.liftplan.pricing.HyperdiskBalanced;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;

/**
 * Writes a cluster as a blueprint for Cluster Toolkit 1.95. Every setting whose default costs money is stated. The toolkit
 * evaluates {@code $(...)} in any text, so only {@link Names} reach this file, and never the user's own.
 */
final class Blueprint {
    static final String FILE = "blueprint.yaml";
    static final String ROUTES_FILE = "job_submit.lua";
    static final String ROUTING_SCRIPT = "install-routing.sh";
    static final String SCRATCH_SCRIPT = "mount-scratch.sh";

    /** The toolkit's own size for a boot disk, and for the disk that holds the controller's state. */
    static final int USUAL_DISK_GIB = 50;

    private static final String COMPUTE = "community/modules/compute/schedmd-slurm-gcp-v6-";
    private static final String SCHEDULER = "community/modules/scheduler/schedmd-slurm-gcp-v6-";
    private static final String SCRIPT = "modules/scripts/startup-script";
    private static final String SCRATCH = "scratch";

    private final Cluster cluster;
    private final Scenario scenario;
    private final Modules modules = new Modules();

    private Blueprint(Cluster cluster) {
        this.cluster = cluster;
        scenario = cluster.scenario();
    }

    static String of(Cluster cluster) {
        return "# Written by Liftplan. Read README.md first: deploying it starts billing.\n"
                + SettingsText.toYaml(new Blueprint(cluster).tree());
    }

    /** The catalog has no zones. Every region has a zone b, and not every one has an a. */
    static String zone(Scenario scenario) {
        return Names.fromCatalog(scenario.region()) + "-b";
    }

    static long mibPerCpu(Scenario scenario) {
        return (long) (scenario.get(Keys.UNKNOWN_MEMORY) * 1024);
    }

    static boolean hasScratch(Scenario scenario) {
        return scenario.get(Keys.SCRATCH_GIB) > 0;
    }

    private ObjectNode tree() {
        modules.add(
                Modules.NETWORK,
                "modules/network/vpc",
                List.of(),
                scenario.get(Keys.NAT)
                        ? group("ips_per_nat", 1)
                        : group("enable_cloud_nat", false, "enable_cloud_router", false));
        List<String> joined = new ArrayList<>(List.of(Modules.NETWORK));
        joined.addAll(SharedStorage.add(cluster.estimate(), modules));
        if (hasScratch(scenario)) {
            modules.add(SCRATCH, SCRIPT, List.of(), group("runners", List.of(runner("shell", SCRATCH_SCRIPT, ""))));
        }
        cluster.nodes().forEach(this::nodeSet);
        joined.addAll(partitions());
        for (int i = 1; i < cluster.servers().size(); i++) {
            Cluster.Server server = cluster.servers().get(i);
            joined.add(modules.add(
                    i == 1 ? "login" : "login" + i,
                    SCHEDULER + "login",
                    List.of(Modules.NETWORK),
                    server(server, server.diskGib())));
        }
        controller(joined);
        return group(
                "blueprint_name", cluster.name(),
                "vars",
                        group(
                                "project_id", null,
                                "deployment_name", cluster.name(),
                                "region", Names.fromCatalog(scenario.region()),
                                "zone", zone(scenario),
                                "allow_automatic_updates", false),
                "deployment_groups", List.of(group("group", "primary", "modules", modules.all())));
    }

    private void nodeSet(Nodes nodes) {
        Vm vm = nodes.vm();
        boolean fixed = nodes.pool() != null && cluster.mode() == Scenario.Mode.ALWAYS_ON;
        ObjectNode settings = machine(vm, scenario.get(Keys.BOOT_DISK_GIB))
                .put("node_count_static", fixed ? nodes.count() : 0)
                .put("node_count_dynamic_max", fixed ? 0 : nodes.count())
                .put("enable_placement", cluster.isPlaced(nodes));
        int threads =
                scenario.get(Keys.CPU) == Scenario.Cpu.THREAD ? vm.machine().threadsPerCore() : 1;
        settings.set("advanced_machine_features", group("threads_per_core", threads));
        settings.set("node_conf", group("Features", nodes.name(), "Weight", weight(nodes)));
        if (vm.purchase() == PurchaseModel.SPOT) {
            // A VM that is only stopped would go on paying for its disks.
            settings.put("enable_spot_vm", true).set("spot_instance_config", group("termination_action", "DELETE"));
        } else if (vm.purchase() == PurchaseModel.FLEX_START) {
            settings.set("dws_flex", group("enabled", true));
        } else if (vm.machine().family().equals("e2")) {
            // Google refuses an on-demand E2 with the toolkit's default, which is to stop for maintenance.
            settings.put("on_host_maintenance", "MIGRATE");
        }
        GpuAttachment gpus = vm.attached();
        if (gpus != null) {
            settings.set(
                    "guest_accelerator",
                    node(List.of(group("type", Names.fromCatalog(gpus.gpu()), "count", gpus.count()))));
        }
        if (hasScratch(scenario)) {
            settings.set(
                    "additional_disks",
                    node(List.of(group(
                            "device_name",
                            SCRATCH,
                            "disk_type",
                            diskType(vm, vm.scratchHour()),
                            "disk_size_gb",
                            Math.ceil(scenario.get(Keys.SCRATCH_GIB)),
                            "disk_labels",
                            group(),
                            "auto_delete",
                            true,
                            "boot",
                            false))));
        }
        modules.add(
                nodes.name(),
                COMPUTE + "nodeset",
                hasScratch(scenario) ? List.of(Modules.NETWORK, SCRATCH) : List.of(Modules.NETWORK),
                settings);
    }

    /** Slurm takes the lightest node that fits. This decides only for a job that the routes leave alone. */
    private int weight(Nodes nodes) {
        return (nodes.vm().gpus() > 0 ? cluster.nodes().size() : 0)
                + cluster.nodes().indexOf(nodes)
                + 1;
    }

    /** Returns their ids. A partition whose jobs are all sent apart needs none. */
    private List<String> partitions() {
        Map<String, List<Nodes>> partitions = new LinkedHashMap<>();
        cluster.partitions().forEach(partition -> partitions.put(partition.name(), cluster.of(partition)));
        partitions.put(
                cluster.apartName(),
                cluster.nodes().stream().filter(cluster::isApart).toList());
        partitions.values().removeIf(List::isEmpty);
        List<String> ids = new ArrayList<>();
        partitions.forEach((name, nodes) -> {
            boolean exclusive = nodes.get(0).pool() == null;
            ObjectNode settings = group(
                    "partition_name",
                    name,
                    "is_default",
                    ids.isEmpty(),
                    "exclusive",
                    exclusive,
                    "partition_conf",
                    group("DefMemPerCPU", mibPerCpu(scenario)));
            if (!exclusive && cluster.mode() == Scenario.Mode.SHARED_POOL) {
                settings.put("suspend_time", Math.max(1, Math.round(scenario.get(Keys.IDLE_SECONDS))));
            }
            ids.add(modules.add(
                    "partition-" + name,
                    COMPUTE + "partition",
                    nodes.stream().map(Nodes::name).toList(),
                    settings));
        });
        return ids;
    }

    /** The toolkit adds a disk for Slurm's state. It is taken out of what was priced, where that leaves enough to boot from. */
    private void controller(List<String> joined) {
        modules.add(
                "routing",
                SCRIPT,
                List.of(),
                group(
                        "runners",
                        List.of(runner("data", ROUTES_FILE, "/etc/slurm/"), runner("shell", ROUTING_SCRIPT, ""))));
        Cluster.Server server = cluster.servers().get(0);
        boolean apart = server.diskGib() >= 2 * USUAL_DISK_GIB;
        ObjectNode settings = server(server, server.diskGib() - (apart ? USUAL_DISK_GIB : 0));
        settings.set(
                "controller_state_disk",
                node(apart ? group("type", settings.get("disk_type"), "size", USUAL_DISK_GIB) : null));
        settings.put("enable_slurm_auth", true).put("controller_startup_script", "$(routing.startup_script)");
        modules.add("controller", SCHEDULER + "controller", joined, settings);
    }

    private ObjectNode server(Cluster.Server server, double diskGib) {
        ObjectNode settings = machine(server.vm(), diskGib);
        return server.vm().gpus() > 0 ? settings.put("on_host_maintenance", "TERMINATE") : settings;
    }

    private ObjectNode machine(Vm vm, double diskGib) {
        return group(
                "machine_type",
                machineType(vm.machine()),
                "disk_type",
                diskType(vm, vm.bootDiskHour()),
                "disk_size_gb",
                diskGib == 0 ? USUAL_DISK_GIB : Math.ceil(diskGib),
                "bandwidth_tier",
                "gvnic_enabled");
    }

    /** Google names a custom N1 without its family. */
    static String machineType(MachineType machine) {
        return Names.fromCatalog(machine.name()).replaceFirst("^n1-custom-", "custom-");
    }

    /** The type that was priced. Where no disk was, it is the balanced one that the machine takes. */
    private String diskType(Vm vm, List<Metered> hour) {
        boolean persistent = cluster.estimate().catalog().lineup().takesPersistentDisk(vm.machine());
        return Names.fromCatalog(hour.stream()
                .map(Metered::item)
                .findFirst()
                .orElse(persistent ? Scenario.Disk.PD_BALANCED.product() : HyperdiskBalanced.PRODUCT));
    }

    private static ObjectNode runner(String type, String file, String folder) {
        return group("type", type, "source", "$(ghpc_stage(\"" + file + "\"))", "destination", folder + file);
    }
}
