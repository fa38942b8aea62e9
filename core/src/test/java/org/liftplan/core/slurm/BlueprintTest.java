package org.liftplan.core.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.liftplan.core.slurm.Exports.export;
import static org.liftplan.core.slurm.Exports.history;
import static org.liftplan.core.slurm.Exports.run;
import static org.liftplan.core.slurm.Exports.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.service.Blueprints;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.EditedFiles;
import org.liftplan.core.workload.Workload;

class BlueprintTest {
    private static final String TYPES = "machines.types=[n2-standard-4, n2-standard-16]";
    private static final String[] BATCH = {"servers=[]", "machines.mostTypes=null"};

    /** Two small jobs at once, and later one of three large nodes that asked for a week. */
    private static final Workload HISTORY = history(
            run(1, 0, "compute", "a", "60", "cpu=2,mem=4G,node=1"),
            run(2, 0, "compute", "b", "60", "cpu=2,mem=4G,node=1"),
            run(3, 7200, "compute", "c", "10080", "cpu=48,mem=96G,node=3"));

    private static void assertHas(JsonNode settings, Map<String, Object> expected) {
        expected.forEach((path, value) ->
                assertThat(settings.at("/" + path).asText()).as(path).isEqualTo(value.toString()));
    }

    @Test
    void eachKindOfVmIsANodeSetAsLargeAsItsPeak() {
        SlurmExport export = export(HISTORY, TYPES, "purchase=spot");
        Map<String, JsonNode> nodeSets = settings(export, "nodeset");

        assertThat(nodeSets).containsOnlyKeys("n2std4spot", "n2std16");
        assertHas(
                nodeSets.get("n2std4spot"),
                Map.of(
                        "machine_type",
                        "n2-standard-4",
                        "node_count_dynamic_max",
                        2,
                        "node_count_static",
                        0,
                        "enable_spot_vm",
                        true,
                        "enable_placement",
                        false,
                        "advanced_machine_features/threads_per_core",
                        2,
                        "node_conf/Weight",
                        1));
        assertHas(
                nodeSets.get("n2std16"),
                Map.of(
                        "node_count_dynamic_max",
                        3,
                        "enable_spot_vm",
                        "",
                        "enable_placement",
                        true,
                        "node_conf/Weight",
                        2));
        assertHas(
                settings(export, "partition").get("partition-compute"), Map.of("exclusive", true, "is_default", true));
        assertThat(export.differences()).isEmpty();
    }

    @Test
    void onlyAnOnDemandE2MigratesForMaintenance() {
        Map<String, JsonNode> nodeSets =
                settings(export(HISTORY, "machines.types=[e2-standard-16]", "purchase=spot"), "nodeset");

        assertHas(nodeSets.get("e2std16"), Map.of("on_host_maintenance", "MIGRATE", "enable_placement", false));
        assertHas(nodeSets.get("e2std16spot"), Map.of("on_host_maintenance", ""));
    }

    @Test
    void poolsShareTheirNodes() {
        String rule = "rules=[{machine: n2-standard-16}]";
        SlurmExport shared = export(HISTORY, rule, "placement={mode: shared-pool, idleSeconds: 120}");
        SlurmExport fixed = export(HISTORY, rule, "placement={mode: always-on, nodes: 7}");

        assertHas(
                settings(shared, "nodeset").get("n2std16"),
                Map.of("node_count_dynamic_max", 3, "enable_placement", false));
        assertHas(
                settings(shared, "partition").get("partition-compute"),
                Map.of("exclusive", false, "suspend_time", 120));
        assertHas(
                settings(fixed, "nodeset").get("n2std16"), Map.of("node_count_static", 7, "node_count_dynamic_max", 0));
        assertHas(settings(fixed, "partition").get("partition-compute"), Map.of("exclusive", false));
    }

    @Test
    void noDefaultOfTheToolkitAddsACost() {
        SlurmExport export = export(HISTORY);

        assertHas(settings(export, "vpc").get("network"), Map.of("enable_cloud_nat", false));
        assertHas(
                settings(export, "controller").get("controller"),
                Map.of("disk_size_gb", 50, "controller_state_disk/size", 50));
        assertHas(
                settings(export(HISTORY, "nat={}"), "vpc").get("network"),
                Map.of("ips_per_nat", 1, "enable_cloud_nat", ""));
        SlurmExport small = export(HISTORY, "servers=[{name: head, machine: n4-standard-4, diskGib: 60}]");
        assertHas(
                settings(small, "controller").get("controller"),
                Map.of("disk_size_gb", 60, "disk_type", "hyperdisk-balanced", "controller_state_disk", "null"));
        assertThat(settings(small, "login")).isEmpty();
    }

    @Test
    void disksThreadsAndGpusAreThosePriced() {
        SlurmExport export = export(
                history(
                        run(1, 0, "cpu", "a", "60", "cpu=2,mem=4G,node=1"),
                        run(2, 0, "gpu", "b", "60", "cpu=2,mem=4G,node=1,gres/gpu=2,gres/gpu:t4=2"),
                        run(3, 0, "gpu", "c", "60", "cpu=2,mem=4G,node=1,gres/gpu=1,gres/gpu:a100=1")),
                "machines={types: [n4-standard-4], cpu: core}",
                "purchase=flex-start",
                "scratch={gib: 200, type: pd-ssd}",
                "placement.bootDiskGib=80");
        Map<String, JsonNode> nodeSets = settings(export, "nodeset");

        assertHas(
                nodeSets.get("n4std4"),
                Map.of(
                        "disk_type",
                        "hyperdisk-balanced",
                        "disk_size_gb",
                        80,
                        "additional_disks/0/disk_type",
                        "hyperdisk-balanced",
                        "advanced_machine_features/threads_per_core",
                        1));
        assertHas(
                nodeSets.get("a2gpu1gflex"),
                Map.of(
                        "dws_flex/enabled",
                        true,
                        "additional_disks/0/disk_type",
                        "pd-ssd",
                        "additional_disks/0/disk_size_gb",
                        200));
        assertHas(
                nodeSets.get("n1std4g2"),
                Map.of("guest_accelerator/0/type", "nvidia-tesla-t4", "guest_accelerator/0/count", 2));
        assertThat(export.files()).containsKey("mount-scratch.sh");
    }

    @Test
    void storageIsMadeInstanceByInstance() {
        SlurmExport export = export(
                HISTORY,
                "storage=[{product: filestore-zonal, gib: 103000, backup: {product: gcs-coldline, copies: 1}},"
                        + " {product: managed-lustre-500, gib: 20000}, {product: pd-ssd, gib: 100}]");

        assertHas(
                settings(export, "filestore").get("home"),
                Map.of("filestore_tier", "ZONAL", "size_gb", 102_400, "local_mount", "/home"));
        assertHas(settings(export, "filestore").get("data1"), Map.of("size_gb", 1024));
        assertHas(
                settings(export, "lustre").get("data2"),
                Map.of("size_gib", 36_000, "per_unit_storage_throughput", 500));
        assertHas(settings(export, "bucket").get("bucket1"), Map.of("storage_class", "COLDLINE"));
        assertThat(export.files().get("quota.md")).contains("Filestore Zonal: 103,424 GiB", "vCPUs");
        assertThat(export.differences()).anyMatch(text -> text.startsWith("Persistent Disk SSD was priced"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "discounts.commitments=[{flexibleUsdPerHour: 2, years: 3}]; The price needs this commitment in us-central1",
                "placement.bootDiskGib=0; No boot disks were priced",
                "machines.sizing=learnt; less memory than they asked for",
                "filter.name=a; leaves some jobs out",
                "machines.types=[n2-standard-4]; 1 run without a price",
                "storage=[{product: filestore-zonal, gib: 2048, growthPercentPerYear: 50}]; you must resize it"
            })
    void whatDiffersFromTheEstimateIsInTheReadme(String setting, String words) {
        assertThat(export(HISTORY, setting).files().get("README.md")).contains(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "spot.fallbackBy=recorded-time; spot.fallbackBy",
                "rules=[{when: {maxHours: 1}, purchase: spot}]; rules",
                "rules=[{when: {state: COMPLETED}, purchase: spot}]; rules",
                "machines.reserveMemory=false; machines.reserveMemory",
                "machines.sizing=used; machines.sizing",
                "servers=[]; servers"
            })
    void whatNoClusterCouldDoIsRefusedAtItsSetting(String setting, String key) {
        assertThatThrownBy(() -> export(HISTORY, "purchase=spot", setting))
                .isInstanceOfSatisfying(
                        BadSetting.class, bad -> assertThat(bad.key()).isEqualTo(key));
    }

    @Test
    void aHistoryWithoutDatesCannotSizeACluster() {
        Workload undated = Fixtures.workload(Fixtures.read(
                ZoneOffset.UTC, "JobID|State|ElapsedRaw|AllocTRES", "1|COMPLETED|600|cpu=2,mem=8G,node=1"));

        assertThatThrownBy(() -> export(undated)).hasMessageContaining("Start and End");
        assertThat(export(undated, BATCH).files().get("quota.md")).contains("Start and End");
    }

    @Test
    void hostileNamesStayText() {
        String hostile = "$(file(\"/x\")) `id` <b>[a](b) ${x} %NODES%";
        String tres = "cpu=2,mem=4G,node=1";
        Workload history = history(
                run(1, 0, hostile, "a", "60", tres),
                run(2, 0, "big_mem", "a", "60", tres),
                run(3, 0, "big-mem", "a", "60", tres),
                run(4, 0, "default", "a", "60", tres),
                run(5, 0, "", "a", "60", tres),
                run(6, 0, "24h", "a", "60", tres));
        String name = "name='" + hostile + "'";
        SlurmExport export = export(history, name, "placement.mode=shared-pool");

        assertThat(settings(export, "partition").values())
                .extracting(settings -> settings.get("partition_name").asText())
                .containsExactlyInAnyOrder(
                        "file-x-id-b-a-b-x-nodes", "big-mem-2", "big-mem", "default-2", "batch", "p24h");
        assertThat(settings(export, "nodeset").keySet()).hasSize(6).allMatch(id -> id.matches("[a-z0-9]{1,14}"));
        assertThat(export.files().get("blueprint.yaml")).doesNotContain("$(file", "`", "${");
        assertThat(export.files().get("README.md"))
                .contains(
                        "$(file(\"/x\")) \\`id\\` \\<b\\>\\[a\\](b) ${x} %NODES%",
                        "gcluster destroy file-x-id-b-a-b-x-no`")
                .doesNotContain("<b>", "`id`");
        assertThat(export(history, name, BATCH[0], BATCH[1]).files().get("nextflow.config"))
                .doesNotContain("$");
    }

    @Test
    void batchGetsANextflowConfig() {
        SlurmExport export = export(HISTORY, BATCH[0], BATCH[1], TYPES, "purchase=spot", "region=europe-west4");

        assertThat(export.files()).containsOnlyKeys("nextflow.config", "README.md", "quota.md");
        // 16 GiB, less 400 MiB and 30 MiB for each GiB. The large job fell back, and is most of the cost.
        assertThat(export.files().get("nextflow.config"))
                .containsSubsequence("[name: 'n2-standard-4', cpus: 4, mib: 15504, gpus: 0, gpu: '']", "n2-standard-16")
                .contains("location = 'europe-west4'", "spot = false", "bootDiskSize = '50 GB'");
        assertThat(String.join(" ", export.differences())).contains("bought 2 runs in another way", "several nodes");
        assertThat(export(HISTORY, BATCH[0], BATCH[1], "purchase=spot", "spot.fallback=false")
                        .files()
                        .get("nextflow.config"))
                .contains("spot = true");
    }

    @Test
    void editsAreNeverLostInSilence(@TempDir Path folder) throws IOException {
        try (Liftplan liftplan = Liftplan.withoutStore()) {
            Blueprints blueprints = liftplan.blueprints();
            Path file = folder.resolve("blueprint.yaml");
            blueprints.write(export(HISTORY), folder, false);
            Files.writeString(file, "mine");

            assertThat(blueprints.write(export(HISTORY), folder, false))
                    .containsExactly("You edited blueprint.yaml, so it was kept as it is.");
            assertThatThrownBy(() -> blueprints.write(export(HISTORY, "purchase=spot"), folder, false))
                    .isInstanceOf(EditedFiles.class);
            assertThatThrownBy(() -> blueprints.write(export(HISTORY, BATCH), folder, false))
                    .isInstanceOf(EditedFiles.class);
            assertThat(file).hasContent("mine");

            blueprints.write(export(HISTORY, BATCH), folder, true);
            assertThat(folder.toFile().list())
                    .containsExactlyInAnyOrder("nextflow.config", "README.md", "quota.md", ".liftplan-blueprint.json");

            liftplan.guard().input(folder.resolve("nextflow.config"));
            assertThatThrownBy(() -> blueprints.write(export(HISTORY), folder, true))
                    .hasMessageContaining("never replaces an input");
        }
    }
}
