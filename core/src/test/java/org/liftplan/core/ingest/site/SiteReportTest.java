package org.liftplan.core.ingest.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.Scenario.Cpu;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.service.Sites;
import org.liftplan.core.task.Refusal;

/**
 * Slurm 22.05.8 printed the files, other than session.txt, from these lines of slurm.conf:
 *
 * <pre>
 * NodeName=cn[08-11] Sockets=2 CoresPerSocket=20 ThreadsPerCore=1 RealMemory=191000 Features=ib,cascadelake
 * NodeName=fat1 Sockets=4 CoresPerSocket=20 ThreadsPerCore=2 CPUs=80 RealMemory=1536000 Features=ib,Gold-6230
 * NodeName=viz[1-2] Sockets=2 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=96256 Features=skylake
 * NodeName=head CPUs=8
 * NodeName=burst[1-2] CPUs=4 RealMemory=8000 State=CLOUD
 * PartitionName=batch Nodes=cn[08-11],fat1 Default=YES
 * PartitionName=short Nodes=cn[08-09]
 * PartitionName=graphics Nodes=viz[1-2]
 * PartitionName=cloud Nodes=burst[1-2]
 * </pre>
 */
class SiteReportTest {
    private static final String HEADING = "NODELIST|PARTITION|CPUS|MEMORY|S:C:T|GRES|AVAIL_FEATURES\n";
    private static final List<NodeGroup> CONFIGURED = List.of(
            new NodeGroup(2, 40, 186.53, 0, List.of("batch", "short")),
            new NodeGroup(2, 40, 186.53, 0, List.of("batch")),
            new NodeGroup(1, 80, 1500.0, 0, List.of("batch")),
            new NodeGroup(2, 32, 94.0, 0, List.of("graphics")));

    @ParameterizedTest
    @ValueSource(strings = {"scontrol.txt", "scontrol-o.txt", "sinfo-recommended.txt"})
    void everyWholeOutputGivesWhatWasConfigured(String name) throws IOException {
        SiteReport report = Sites.read(text(name));

        assertThat(nodes(report)).containsExactlyInAnyOrderElementsOf(CONFIGURED);
        assertThat(report.nodes().basis()).doesNotContain("could not be read");
        // 240 of the 304 CPUs are cores, and the same 240 are Cascade Lake.
        assertThat(report.cpu().value()).contains(Cpu.CORE);
        assertThat(report.cpu().basis()).contains("78.9% cores and 21.1% threads");
        assertThat(report.processor().value()).contains(Processor.CASCADE_LAKE);
        assertThat(report.processor().basis()).contains("78.9% Intel Cascade Lake and 21.1% Intel Skylake");
        assertThat(report.gpu().basis()).isEqualTo("The nodes have no GPUs.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sinfo.txt", "sinfo-s.txt", "sinfo-l.txt"})
    void plainSinfoCountsTheNodesAndAnswersNothingElse(String name) throws IOException {
        SiteReport report = Sites.read(text(name));

        assertThat(nodes(report))
                .containsExactlyInAnyOrder(
                        new NodeGroup(2, null, null, null, List.of("batch", "short")),
                        new NodeGroup(3, null, null, null, List.of("batch")),
                        new NodeGroup(2, null, null, null, List.of("graphics")));
        assertThat(report.nodes().basis()).contains("CPUs, memory and GPUs").doesNotContain("could not be read");
        Scenario answered = ScenarioFormat.defaults().with(Keys.CPU, Cpu.CORE).with(Keys.PROCESSOR, Processor.ROME);
        assertThat(report.applyTo(answered).withDefault(SiteKeys.SITE_NODES)).isEqualTo(answered);
    }

    @Test
    void theLongListOfNodesCutsMemoryAndAnotherOutputMendsIt() throws IOException {
        SiteReport alone = Sites.read(text("sinfo-N-l.txt"));
        SiteReport both = Sites.read(text("scontrol.txt") + text("sinfo-N-l.txt") + text("sinfo-l.txt"));

        assertThat(nodes(alone)).contains(new NodeGroup(1, 80, 150.0, null, List.of("batch")));
        assertThat(alone.nodes().basis()).contains("cuts memory to six digits");
        assertThat(alone.cpu().value()).contains(Cpu.CORE);
        assertThat(alone.processor().value()).isEmpty();
        assertThat(alone.processor().basis()).contains("only 21.1% of the CPUs");
        assertThat(nodes(both)).containsExactlyInAnyOrderElementsOf(CONFIGURED);
        assertThat(both.nodes().basis()).contains("1 node in no partition").doesNotContain("cuts", "not be read");
    }

    @Test
    void aWholeSessionIsReadAndNoHostNameIsKept() throws IOException {
        SiteReport report = Sites.read(text("session.txt").replace("\n", "\r\n").replace("  ", "\u00A0 "));
        Scenario scenario = report.applyTo(ScenarioFormat.defaults());

        assertThat(scenario.get(SiteKeys.SITE_NODES))
                .containsExactlyInAnyOrder(
                        new NodeGroup(9, 48, 188.0, 0, List.of("compute")),
                        new NodeGroup(1, 32, 376.0, 4, List.of("compute", "gpu")),
                        new NodeGroup(1, 32, 376.0, 4, List.of("gpu")));
        assertThat(scenario.get(Keys.CPU)).isEqualTo(Cpu.CORE);
        assertThat(scenario.get(Keys.PROCESSOR)).isEqualTo(Processor.CASCADE_LAKE);
        assertThat(scenario.get(Keys.UNNAMED_GPU)).contains("T4");
        assertThat(report.processor().basis()).contains("Gold 6248R", "only of the machine that it ran on");
        assertThat(report.nodes().basis()).doesNotContain("could not be read");
        assertThat(report + ScenarioFormat.toYaml(scenario)).doesNotContain("login1", "c01", "g1");
        assertThat(ScenarioFormat.read(ScenarioFormat.toYaml(scenario))).isEqualTo(scenario);
    }

    @ParameterizedTest
    @CsvSource({
        "64, 2:16:2, THREAD",
        "32, 2:16:2, CORE",
        "32, 2:16:1, CORE",
        "32, 32:1:1,",
        "30, 2:16:1,",
        "32+, 2:16+:1,"
    })
    void aCpuIsWhatTheNodeHasAsManyOf(String cpus, String layout, Cpu expected) {
        assertThat(table("n1|all|" + cpus + "|1024|" + layout + "|(null)|(null)")
                        .cpu()
                        .value())
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void lscpuAnswersOnlyWhatSlurmDoesNot() {
        String lscpu = "Model name: AMD EPYC 7742 64-Core Processor\nThread(s) per core: 2\n";

        SiteReport told = Sites.read(lscpu + HEADING + "n1|all|32|1024|2:16:1|(null)|icelake");
        SiteReport untold = Sites.read(lscpu + HEADING + "n1|all|32|1024|32:1:1|(null)|ib");

        assertThat(told.cpu().value()).contains(Cpu.CORE);
        assertThat(told.processor().value()).contains(Processor.ICE_LAKE);
        assertThat(untold.cpu().value()).contains(Cpu.THREAD);
        assertThat(untold.cpu().basis()).contains("a login node may differ");
        assertThat(untold.processor().value()).contains(Processor.ROME);
        assertThat(Sites.read(lscpu + "Hypervisor vendor: KVM").cpu().value()).isEmpty();
        assertThat(Sites.read(lscpu + lscpu.replace("core: 2", "core: 1")).cpu().value())
                .isEmpty();
    }

    @Test
    void aMixOfGenerationsGetsTheOneNearestTheirMeanSpeed() {
        // A quarter of the CPUs at 1.0 and three quarters at 1.8 make 1.6, and Milan's 1.49 is the nearest.
        SiteReport report = table("a[1-2]|all|32|1024|2:16:1|(null)|clx", "b1|all|192|1024|2:96:1|(null)|genoa");

        assertThat(report.processor().value()).contains(Processor.MILAN);
        assertThat(report.processor().basis())
                .contains("75.0% AMD Genoa and 25.0% Intel Cascade Lake", "mean speed is 1.6,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Intel(R) Xeon(R) CPU E5-2670 0 @ 2.60GHz | SANDY_BRIDGE
            Intel(R) Xeon(R) CPU E5-2650 v2 @ 2.60GHz | IVY_BRIDGE
            ib,xeon-2640v3 | HASWELL
            Intel(R) Xeon(R) CPU E7-8890 v4 @ 2.20GHz | BROADWELL
            Intel(R) Xeon(R) Gold 6148 CPU @ 2.40GHz | SKYLAKE
            Intel(R) Xeon(R) Silver 4214R CPU @ 2.40GHz | CASCADE_LAKE
            Intel(R) Xeon(R) Platinum 8380H CPU @ 2.90GHz | CASCADE_LAKE
            Intel(R) Xeon(R) Platinum 8358P CPU @ 2.60GHz | ICE_LAKE
            Intel,Xeon,Gold6338,A40 | ICE_LAKE
            Intel(R) Xeon(R) Platinum 8480+ | SAPPHIRE_RAPIDS
            Intel(R) Xeon(R) CPU Max 9468 | SAPPHIRE_RAPIDS
            INTEL(R) XEON(R) GOLD 6548Y+ | EMERALD_RAPIDS
            Intel(R) Xeon(R) 6972P | GRANITE_RAPIDS
            AMD EPYC 7551P 32-Core Processor | NAPLES
            AMD EPYC 7H12 64-Core Processor | ROME
            AMD_EPYC_7763,x1001 | MILAN
            AMD EPYC 75F3 32-Core Processor | MILAN
            AMD EPYC 9684X 96-Core Processor | GENOA
            AMD EPYC 9754 128-Core Processor | BERGAMO
            AMD EPYC 9755 128-Core Processor | TURIN
            amd,zen4,zen4c | BERGAMO
            haswell,broadwell,cascade_lake | CASCADE_LAKE
            skylake,gold-6248 | CASCADE_LAKE
            gpu,turing,chrome,avx512 |
            xeon5570 |
            e5-2680 |
            Intel(R) Xeon(R) CPU X5650 @ 2.67GHz |
            Intel(R) Xeon Phi(TM) CPU 7250 @ 1.40GHz |
            AMD Ryzen 9 7950X 16-Core Processor |
            Neoverse-V2 |
            """)
    void aModelOrATagNamesItsGeneration(String text, Processor expected) {
        assertThat(ProcessorNames.generation(text)).isEqualTo(Optional.ofNullable(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gpu:A100:4(S:0,1),shard:16 | ib | 4 | A100
            gpu:2(S:0),gpumem:no_consume:16G | intel,V100 | 2 | V100
            gpu:tesla:2 | t4 | 2 | T4
            gpu:a100:8 | gpu,a100-80gb | 8 | A100 80GB
            gpu:mi250:4 | ib | 4 | mi250
            gpu:2 | rack_a2,v100 | 2 |
            gpu:4 | ib | 4 |
            gpu:a100:2,gpu:v100:1 | ib | 3 |
            tmpfs:3T | a100 | 0 |
            gpu:a10 | ib | |
            """)
    void gpusAreCountedAndTheOnlyModelIsNamed(String gres, String features, Integer count, String model) {
        SiteReport report = table("n1|all|8|1024|1:8:1|" + gres + "|" + features);

        assertThat(nodes(report).get(0).gpus()).isEqualTo(count);
        assertThat(report.gpu().value()).isEqualTo(Optional.ofNullable(model));
    }

    @Test
    void whatANarrowColumnHasCutIsNotTakenForWhole() {
        SiteReport report = Sites.read("""
                NODELIST     CPUS AVAIL_FE GRES       MEMORY
                n[1-4]       32   ib,turin gpu:l40s:1 64000+
                m[01-10,12-1 32   ib       (null)     64000
                """);

        assertThat(nodes(report)).containsExactly(new NodeGroup(4, 32, null, null, List.of()));
        assertThat(report.nodes().basis()).contains("1 line could not be read, from line 3");
        assertThat(report.processor().value()).isEmpty();
    }

    @Test
    void hostListsAreExpanded() {
        assertThat(new HostList().expand("cn[08-10,7],r[1-2]n[1,3]-ib,head"))
                .containsExactly("cn08", "cn09", "cn10", "cn7", "r1n1-ib", "r1n3-ib", "r2n1-ib", "r2n3-ib", "head");
        assertThat(List.of("cn[1-", "cn[3-1]", "a,,b", "cn[]", "ana@login:~$"))
                .allMatch(list -> new HostList().expand(list).isEmpty());
    }

    @Test
    void nodesThatDifferByAFewMibAreOneGroupAndCloudNodesAreLeftOut() {
        SiteReport report = Sites.read("""
                NodeName=a CPUTot=8 RealMemory=64321 State=DOWN* Partitions=all Comment=was CPUTot=4
                NodeName=b CPUTot=8 RealMemory=64256 State=IDLE Partitions=all
                NodeName=c CPUTot=8 RealMemory=64256 State=IDLE+CLOUD+POWERED_DOWN Partitions=all
                """);

        assertThat(nodes(report)).containsExactly(new NodeGroup(2, 8, 62.82, null, List.of("all")));
        assertThat(report.nodes().basis()).contains("1 cloud or future node");
    }

    @Test
    void otherTextAndTooMuchAreRefused() {
        String everywhere = IntStream.range(0, 20)
                .mapToObj(partition -> "n[1-90000]|p" + partition + "|8|1|1:8:1|(null)|ib")
                .collect(Collectors.joining("\n"));

        assertThatThrownBy(() -> Sites.read("JOBID PARTITION NODES NODELIST\n7 all 1 n1"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("scontrol show nodes");
        assertThatThrownBy(() -> table("n[1-999999999]|all|8|1|1:8:1|(null)|ib"))
                .hasMessageContaining("100,000 nodes");
        assertThatThrownBy(() -> table("n[1-9999][1-9999]|all|8|1|1:8:1|(null)|ib"))
                .hasMessageContaining("100,000 nodes");
        assertThatThrownBy(() -> table(everywhere)).hasMessageContaining("1,000,000 nodes");
        assertThatThrownBy(() -> table("n[1-90000],[|all|8|1|1:8:1|(null)|ib\n".repeat(10_000)))
                .hasMessageContaining("1,000,000 nodes");
        assertThatThrownBy(() -> Sites.read("x".repeat(17 << 20))).hasMessageContaining("over 16 MiB");
    }

    private static SiteReport table(String... rows) {
        return Sites.read(HEADING + String.join("\n", rows));
    }

    private static List<NodeGroup> nodes(SiteReport report) {
        return report.nodes().value().orElseThrow();
    }

    private static String text(String name) throws IOException {
        return Files.readString(Fixtures.file("site/" + name));
    }
}
