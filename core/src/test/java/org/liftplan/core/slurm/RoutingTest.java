package org.liftplan.core.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.liftplan.core.slurm.Exports.export;
import static org.liftplan.core.slurm.Exports.history;
import static org.liftplan.core.slurm.Exports.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.workload.Workload;

/** Runs the exported job_submit.lua in a real Lua. */
class RoutingTest {
    private static final Path LUA = Path.of("/usr/bin/lua5.3");
    private static final String RULES =
            "rules=[{when: {name: 'align-?*', maxLimitHours: 30}, purchase: spot, families: [n2d]},"
                    + " {when: {partition: Big_Mem, minCpus: 20}, purchase: on-demand, families: [n2]},"
                    + " {when: {gpu: v100}, gpu: nvidia-l4}, {when: {minMemoryGib: 100, gpu: 'false', user: ana}, speed: 0.5}]";

    @TempDir
    Path folder;

    private record Job(String partition, String name, int limit, int nodes, int cpus, int mib, String gpu, int gpus) {
        static Job random(Random random) {
            int gpus = random.nextInt(5) == 0 ? 1 + random.nextInt(3) : 0;
            int cpus = 1 + random.nextInt(1 << random.nextInt(8));
            return new Job(
                    List.of("compute", "Big_Mem", "gpu").get(random.nextInt(3)),
                    List.of("align-1", "align-", "sim").get(random.nextInt(3)),
                    random.nextInt(20) == 0 ? 0 : 30 + random.nextInt(30 << random.nextInt(11)),
                    random.nextInt(4) == 0 ? 2 + random.nextInt(3) : 1,
                    cpus,
                    cpus * 1000 * (1 + random.nextInt(7)),
                    List.of("a100", "v100", "rtx2080ti").get(random.nextInt(3)),
                    gpus);
        }

        String recorded(int index) {
            String tres = "cpu=" + cpus * nodes + ",mem=" + mib * nodes + "M,node=" + nodes
                    + (gpus == 0 ? "" : ",gres/gpu=" + gpus * nodes + ",gres/gpu:" + gpu + "=" + gpus * nodes);
            return run(index + 1, index * 120L, partition, name, limit == 0 ? "UNLIMITED" : "" + limit, tres);
        }

        String submitted() {
            return "{ user_name = 'ana', partition = '" + partition + "', name = '" + name + "', min_nodes = " + nodes
                    + ", cpus_per_task = " + cpus + ", min_mem_per_node = " + mib
                    + (limit == 0 ? "" : ", time_limit = " + limit)
                    + (gpus == 0 ? "" : ", tres_per_node = 'gres/gpu:" + gpu + ":" + gpus + "'") + " }";
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "purchase=on-demand",
                "purchase=spot",
                "purchase=spot;machines.mostTypes=null;machines.custom=true;scratch.gib=500",
                "purchase=spot;spot.checkpointMinutes=600;machines.cpu=core;" + RULES,
                "purchase=spot;spot.fallback=false",
                "purchase=spot;spot.mostStretch=1.2;rules=[{when: {gpu: 'true', minLimitHours: 24}, purchase: flex-start}]",
                "purchase=spot;spot.mostStretch=1.2;placement.mode=shared-pool",
                "purchase=flex-start",
                "purchase=flex-start;placement.mode=shared-pool",
                "purchase=spot;placement.mode=shared-pool;spot.interruptionsPerHour=0.01;" + RULES,
                "purchase=spot;placement.mode=shared-pool;scratch.gib=100",
                "placement.mode=always-on;rules=[{when: {partition: gpu, maxCpus: 8}, families: [n2]}]"
            })
    void everyRunIsSentToTheMachineThatWasPriced(String settings) throws IOException, InterruptedException {
        Random random = new Random(settings.hashCode());
        List<Job> jobs =
                IntStream.range(0, 400).mapToObj(i -> Job.random(random)).toList();
        Workload history = history(IntStream.range(0, jobs.size())
                .mapToObj(i -> jobs.get(i).recorded(i))
                .toArray(String[]::new));
        Estimate estimate = Fixtures.estimate(history, Exports.scenario(settings.split(";")));
        SlurmExport export = export(estimate);
        Map<String, TableSpec.Row<Void>> nodeSets = new HashMap<>();
        export.nodeSets().rows().forEach(row -> nodeSets.put(row.cells().get(0), row));
        Map<String, JsonNode> modules = new HashMap<>();
        Exports.modules(export).forEach(module -> modules.put(module.get("id").asText(), module));

        List<String> answers = submit(export, jobs.stream().map(Job::submitted).toArray(String[]::new));

        assertThat(estimate.pricedRuns()).isGreaterThan(300);
        Map<String, Long> runsByPool = new HashMap<>();
        for (int piece = 0; piece < estimate.runs().size(); piece++) {
            int job = Integer.parseInt(estimate.runs().run(piece).id()) - 1;
            String[] answer = answers.get(job).split(" ");
            assertThat(answer).as(jobs.get(job).toString()).hasSizeGreaterThan(1);
            List<String> cells = nodeSets.get(answer[1]).cells();
            assertThat(cells.get(1))
                    .as(jobs.get(job).toString())
                    .isEqualTo(estimate.runs().vm(piece).name());
            assertThat(Exports.texts(modules.get("partition-" + answer[0]).get("use")))
                    .contains(answer[1]);
            runsByPool.merge(cells.get(2), 1L, Long::sum);
        }
        estimate.runs().pools().forEach(pool -> assertThat(runsByPool).containsEntry(pool.name(), pool.runs()));
    }

    @Test
    void jobScriptsKeepWorkingHoweverTheyAsk() throws IOException, InterruptedException {
        SlurmExport export = export(
                history(
                        run(1, 0, "Big_Mem", "a", "60", "cpu=2,mem=4G,node=1"),
                        run(2, 0, "Big_Mem", "b", "60", "cpu=16,mem=32G,node=1"),
                        run(3, 0, "gpu", "c", "60", "cpu=4,mem=8G,node=1,gres/gpu=1,gres/gpu:a100=1")),
                "machines.types=[n2-standard-2, n2-standard-16]");

        assertThat(submit(
                        export,
                        "{}",
                        "{ partition = 'gone,Big_Mem', num_tasks = 2, min_mem_per_cpu = 1000, features = 'skylake' }",
                        "{ partition = 'big-mem', num_tasks = 2, min_mem_per_cpu = 8000 }",
                        "{ num_tasks = 64, min_mem_per_cpu = 1000 }",
                        "{ num_tasks = 8, ntasks_per_node = 2, min_mem_per_cpu = 1000 }",
                        "{ partition = 'gpu', tres_per_node = 'gres:gpu:A100' }",
                        "{ partition = 'gpu', tres_per_node = 'gres/gpu=1' }",
                        "{ partition = 'gpu', tres_per_job = 'gres/gpu:rtx2080:2', num_tasks = 2 }",
                        "{ cpus_per_task = 17 }",
                        "{ partition = 'added-later' }"))
                .containsExactly(
                        "big-mem n2std2 nodes=1 mem=0",
                        "big-mem n2std2 nodes=1 mem=0",
                        "big-mem n2std16 nodes=1 mem=0",
                        "big-mem n2std16 nodes=4 mem=0",
                        "big-mem n2std2 nodes=4 mem=0",
                        "gpu a2gpu1g nodes=1 mem=0 gres:gpu:1",
                        "gpu a2gpu1g nodes=1 mem=0 gres/gpu=1",
                        "gpu a2gpu1g nodes=2 mem=0",
                        "refused",
                        "added-later");
    }

    @Test
    void aShareOfAGpuBecomesTheWholeGpuThatWasPriced() throws IOException, InterruptedException {
        SlurmExport export = export(
                history(
                        run(1, 0, "gpu", "a", "60", "cpu=2,mem=4G,node=1,gres/shard=4,gres/shard:a100=4"),
                        run(2, 0, "gpu", "a", "60", "cpu=2,mem=4G,node=1,gres/shard=4,gres/shard:a100=4"),
                        run(3, 0, "gpu", "b", "60", "cpu=2,mem=4G,node=1,gres/gpu=1,gres/gpu:a100=1")),
                "machines.shardsPerGpu=8");

        assertThat(submit(
                        export,
                        "{ tres_per_node = 'gres/shard:4' }",
                        "{ tres_per_node = 'gres:shard:a100:4' }",
                        "{ tres_per_node = 'gres/gpu:1' }"))
                .containsExactly(
                        "gpu g2std4 nodes=1 mem=0 gres/gpu:1",
                        "gpu g2std4 nodes=1 mem=0 gres:gpu:1",
                        "gpu a2gpu1g nodes=1 mem=0 gres/gpu:1");
    }

    @Test
    void hostileNamesStayText() throws IOException, InterruptedException {
        String name = "é\"]=os.exit(3)--\\ %d (a)";
        SlurmExport export = export(
                history(
                        run(1, 0, name, name, "60", "cpu=2,mem=4G,node=1"),
                        run(2, 0, name, "other", "60", "cpu=2,mem=4G,node=1")),
                "machines.types=[n2-standard-2]",
                "rules=[{when: {name: '?" + name.substring(1)
                        + "', user: [ana, \"x\\nos.exit(4)\"]}, machine: n2-standard-4}]");
        String asked = "{ user_name = 'ana', partition = [==[" + name + "]==], name = ";

        assertThat(submit(export, asked + "[==[" + name + "]==] }", asked + "'other' }"))
                .containsExactly("os-exit-3-d-a n2std4 nodes=1 mem=0", "os-exit-3-d-a n2std2 nodes=1 mem=0");
    }

    private List<String> submit(SlurmExport export, String... requests) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(LUA), "This needs Debian's package lua5.3");
        Path script = Files.writeString(
                folder.resolve("job_submit.lua"), export.files().get("job_submit.lua"));
        Path jobs = Files.write(folder.resolve("jobs.txt"), List.of(requests));
        Process lua = new ProcessBuilder(
                        LUA.toString(),
                        Fixtures.file("blueprint/submit.lua").toString(),
                        script.toString(),
                        jobs.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(lua.getInputStream().readAllBytes(), UTF_8);
        assertThat(lua.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
