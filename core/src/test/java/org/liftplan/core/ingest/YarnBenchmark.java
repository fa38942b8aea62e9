package org.liftplan.core.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.liftplan.core.ingest.files.HistoryFiles;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.sample.hadoop.SampleHadoop;

/**
 * Times the import of a made-up ResourceManager log against a plain line-by-line read of the same file. Its argument is
 * the log's size in MiB. It fails if the import is wrong, or takes more than three times as long.
 */
public final class YarnBenchmark {
    private static final double MOST_TIMES_SLOWER = 3;
    private static final int ROUNDS = 3;

    private record Took(double seconds, double cpuSeconds) {}

    private YarnBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        long mib = arguments.length > 0 ? Long.parseLong(arguments[0]) : 2048;
        Path log = Files.createTempFile("resourcemanager", ".log");
        try {
            SampleHadoop.Tally written;
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(log))) {
                written = SampleHadoop.writeLongLog(out, mib << 20, 1);
            }
            System.out.printf(
                    "%,d MiB, %,d applications, %,d containers, heap of %,d MiB%n",
                    Files.size(log) >> 20,
                    written.applications(),
                    written.containers(),
                    Runtime.getRuntime().maxMemory() >> 20);
            compare(log, written);
        } finally {
            Files.delete(log);
        }
    }

    private static void compare(Path log, SampleHadoop.Tally written) throws Exception {
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Took plain = time(() -> readLines(log));
            Took imported = time(() -> importAndCheck(log, written));
            ratios[round] = imported.seconds() / plain.seconds();
            System.out.printf(
                    "readLine %.2f s (CPU %.2f s), import %.2f s (CPU %.2f s): %.2f times (CPU %.2f times)%n",
                    plain.seconds(),
                    plain.cpuSeconds(),
                    imported.seconds(),
                    imported.cpuSeconds(),
                    ratios[round],
                    imported.cpuSeconds() / plain.cpuSeconds());
        }
        Arrays.sort(ratios);
        if (ratios[ROUNDS / 2] > MOST_TIMES_SLOWER) {
            throw new IllegalStateException("The import is more than three times slower than a plain read.");
        }
    }

    private static Took time(Callable<Long> work) throws Exception {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long cpu = system.getProcessCpuTime();
        long start = System.nanoTime();
        if (work.call() == 0) {
            throw new IllegalStateException("Nothing was read.");
        }
        return new Took((System.nanoTime() - start) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9);
    }

    private static long readLines(Path log) throws IOException {
        long characters = 0;
        try (BufferedReader lines = Files.newBufferedReader(log, UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                characters += line.length();
            }
        }
        return characters;
    }

    private static long importAndCheck(Path log, SampleHadoop.Tally written) {
        List<Application> read = HistoryFiles.read(List.of(log), ReadOptions.in(ZoneOffset.UTC), Progress.NONE)
                .records()
                .yarn()
                .applications();
        if (read.size() != written.applications()
                || read.stream().mapToLong(one -> one.containers().size()).sum() != written.containers()) {
            throw new IllegalStateException("The import lost applications or containers.");
        }
        return read.size();
    }
}
