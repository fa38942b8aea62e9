package org.liftplan.benchmark;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded inputs in shapes that the sample lab lacks. */
record Inputs(Bench bench) {
    static final int APPLICATIONS_A_DAY = 2_000;
    static final int RECURRING_JOBS = 400;

    /** 2025-01-01 00:00 UTC. */
    static final long NEW_YEAR = 1_735_689_600L;

    // Places in a row of the sample's export.
    private static final int USER = 3;
    private static final int ACCOUNT = 4;
    private static final int REQUESTED_MEMORY = 17;
    private static final int ALLOCATED = 19;

    /** The sample's jobs, spread evenly over some accounts with a user each. */
    Path withAccounts(int jobs, int accounts) throws IOException {
        return changed("accounts-" + jobs + "-" + accounts + ".txt", jobs, (row, job) -> {
            long account = job * 7_919L % accounts;
            row[ACCOUNT] = "account" + account;
            row[USER] = row[USER].isEmpty() ? "" : "user" + account;
        });
    }

    /** The sample's jobs, each with an amount of memory that no other asks for. */
    Path withDistinctMemory(int jobs) throws IOException {
        return changed("memory-" + jobs + ".txt", jobs, (row, job) -> {
            String memory = (1_000 + job * (60_000 / jobs)) + "M";
            row[REQUESTED_MEMORY] = row[REQUESTED_MEMORY].isEmpty() ? "" : memory;
            for (int tres = REQUESTED_MEMORY + 1; tres <= ALLOCATED; tres++) {
                row[tres] = row[tres].replaceFirst("mem=\\w+", "mem=" + memory);
            }
        });
    }

    /** A folder of the sample's jobs, cut into files that each have a header. */
    Path inFiles(int jobs, int files) throws IOException {
        Path folder = Files.createDirectories(bench.file("files-" + jobs + "-" + files));
        List<String> lines = Files.readAllLines(bench.export(jobs));
        List<List<String>> parts = Stream.<List<String>>generate(() -> new ArrayList<>(lines.subList(0, 1)))
                .limit(files)
                .toList();
        long job = -1;
        for (String line : lines.subList(1, lines.size())) {
            job += isJob(line) ? 1 : 0;
            parts.get((int) Math.min(files - 1, job * files / jobs)).add(line);
        }
        for (int part = 0; part < files; part++) {
            Files.write(folder.resolve("part-" + (10_000 + part) + ".txt"), parts.get(part));
        }
        return folder;
    }

    /** A scenario whose rules go by account and by name in turn, and ask for four different things. */
    Path rules(int count) throws IOException {
        List<String> terms = List.of("purchase: spot", "purchase: on-demand", "families: [n2, n2d]", "speed: 1.2");
        return lines(
                "rules-" + count + ".yaml",
                count,
                rule -> (rule == 0 ? "rules:\n" : "") + "  - {when: {"
                        + (rule % 5 == 4 ? "name: '*_" + rule + "'" : "account: account" + rule) + "}, "
                        + terms.get(rule % terms.size()) + "}");
    }

    /** Each gives one account a speed that no other has. */
    Path rulesOfSpeed(int count) throws IOException {
        return lines(
                "speeds-" + count + ".yaml",
                count,
                rule -> (rule == 0 ? "rules:\n" : "") + "  - {when: {account: account" + rule + "}, speed: "
                        + (1 + rule / 2000.0) + "}");
    }

    /** A ResourceManager's list of applications, which are runs of {@link #RECURRING_JOBS} jobs in 40 queues. */
    Path applications(int first, int count) throws IOException {
        Random random = new Random(first);
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        ArrayNode list = reply.putObject("apps").putArray("app");
        for (int number = first; number < first + count; number++) {
            int job = random.nextInt(RECURRING_JOBS);
            long start = 1_000 * NEW_YEAR + number * 86_400_000L / APPLICATIONS_A_DAY;
            long seconds = 120L + random.nextInt(2_400);
            long cores = 2L + job % 30;
            list.addObject()
                    .put("id", "application_1735000000000_" + "%04d".formatted(number + 1))
                    .put("name", "load_" + (char) ('a' + job / 26) + (char) ('a' + job % 26) + "_" + number)
                    .put("user", "user" + job % 50)
                    .put("queue", "root.team" + job % 40)
                    .put("applicationType", job % 4 == 0 ? "MAPREDUCE" : "SPARK")
                    .put("state", "FINISHED")
                    .put("finalStatus", "SUCCEEDED")
                    .put("startedTime", start)
                    .put("launchTime", start + 1_000)
                    .put("finishedTime", start + 1_000 * seconds)
                    .put("memorySeconds", 4_096 * cores * seconds)
                    .put("vcoreSeconds", cores * seconds);
        }
        return Files.writeString(bench.file("applications-" + first + "-" + count + ".json"), reply.toString());
    }

    /** A Fair Scheduler without preemption, whose first queue fills the cluster before a job comes to each of the others. */
    Path queueCase(int queues) throws IOException {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("name", queues + " queues")
                .put("rules", "new")
                .put("nodes", queues / 3)
                .put("clusterMemoryMib", queues / 3 * 32_768)
                .put("clusterVcores", queues / 3 * 32)
                .put(
                        "allocationXml",
                        IntStream.range(0, queues)
                                .mapToObj(queue -> "<queue name=\"q" + queue + "\"><weight>" + (1 + queue % 4)
                                        + "</weight></queue>")
                                .collect(Collectors.joining("\n", "<allocations>", "</allocations>")));
        ArrayNode apps = json.putArray("apps");
        for (int queue = 0; queue < queues; queue++) {
            apps.addObject()
                    .put("queue", "root.q" + queue)
                    .put("user", "user" + queue % 50)
                    .put("amMib", 1_024)
                    .put("executorMib", 4_096)
                    .put("executorVcores", 1)
                    .put("executors", queue == 0 ? 3 * queues : 4);
        }
        return Files.writeString(bench.file("queues-" + queues + ".json"), json.toString());
    }

    Path lines(String name, int count, IntFunction<String> line) throws IOException {
        try (Writer out = Files.newBufferedWriter(bench.file(name))) {
            for (int number = 0; number < count; number++) {
                out.write(line.apply(number) + "\n");
            }
        }
        return bench.file(name);
    }

    /** {@code change} is given each row's cells, and the number of the job that the row belongs to. */
    private Path changed(String name, int jobs, ObjIntConsumer<String[]> change) throws IOException {
        List<String> lines = Files.readAllLines(bench.export(jobs));
        int job = -1;
        for (int at = 1; at < lines.size(); at++) {
            job += isJob(lines.get(at)) ? 1 : 0;
            String[] row = lines.get(at).split("\\|", -1);
            change.accept(row, job);
            lines.set(at, String.join("|", row));
        }
        return Files.write(bench.file(name), lines);
    }

    private static boolean isJob(String line) {
        return line.lastIndexOf('.', line.indexOf('|')) < 0;
    }
}
