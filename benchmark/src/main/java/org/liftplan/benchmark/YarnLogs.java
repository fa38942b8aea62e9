package org.liftplan.benchmark;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.sample.hadoop.SampleHadoop;

/** A 2 GiB ResourceManager log in a 512 MiB heap, beside a plain read of its lines. */
final class YarnLogs {
    private static final long BYTES = 2L << 30;
    private static final int RUNS = 3;

    private YarnLogs() {}

    static void run(Bench bench) throws Exception {
        Path log = bench.file("resourcemanager.log");
        SampleHadoop.Tally written;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(log))) {
            written = SampleHadoop.writeLongLog(out, BYTES, 1);
        }
        Bench.heading("A 2 GiB log of " + Words.count(written.containers(), "container"), "Of read");
        double plain = Bench.median(RUNS, () -> Bench.seconds(() -> readLines(log)));
        Bench.row("BufferedReader.readLine, in a running Java", plain);
        Path store = bench.file("store-yarn");

        Bench.row(
                "Read and merged, in a running Java",
                Bench.median(RUNS, () -> Bench.seconds(() -> read(log, written))),
                plain,
                3);
        double imported = Bench.median(RUNS, () -> {
            Bench.remove(store);
            return Bench.liftplanIn(
                    "512m", "import", log, "--workload", Bench.WORKLOAD, "--db", store, "--timezone", "UTC");
        });
        Bench.row("liftplan import, the whole process, stored, in 512 MiB", imported, plain, 3);
        Files.delete(log);
    }

    private static void readLines(Path log) throws IOException {
        try (BufferedReader reader = Files.newBufferedReader(log)) {
            if (reader.lines().mapToLong(String::length).sum() == 0) {
                throw new IllegalStateException("Nothing was read");
            }
        }
    }

    private static void read(Path log, SampleHadoop.Tally written) {
        try (Liftplan liftplan = Liftplan.withoutStore()) {
            List<Application> read = liftplan.imports()
                    .read(List.of(log), ReadOptions.in(ZoneOffset.UTC), Progress.NONE)
                    .workload()
                    .yarn()
                    .applications();
            if (read.size() != written.applications()
                    || read.stream().mapToLong(one -> one.containers().size()).sum() != written.containers()) {
                throw new IllegalStateException("The import lost applications or containers");
            }
        }
    }
}
