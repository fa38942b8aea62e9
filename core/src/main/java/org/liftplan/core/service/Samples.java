package org.liftplan.core.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Workload;
import org.liftplan.sample.SampleLab;

/** The sample lab: a made-up year of a bioinformatics cluster. */
public final class Samples {
    public static final String WORKLOAD = "Sample lab";
    public static final int DEFAULT_JOBS = SampleLab.DEFAULT_JOBS;
    public static final long DEFAULT_SEED = SampleLab.DEFAULT_SEED;

    private static final String FILE = "sample-lab-sacct.txt";

    private final Imports imports;

    Samples(Imports imports) {
        this.imports = imports;
    }

    /** Whether any of a workload is the sample lab's, which must be labelled wherever it is shown. */
    public static boolean isMadeUp(Workload workload) {
        return !workload.texts(Column.CLUSTER)
                .matching(SampleLab.CLUSTER::equals)
                .isEmpty();
    }

    /** The made-up storage and traffic that go with the lab. */
    public static Scenario scenario() {
        return ScenarioFormat.read("""
                name: Sample lab baseline
                storage:
                  - {product: filestore-basic-hdd, gib: 20480}
                  - {product: gcs-coldline, gib: 204800}
                egress: {gibPerMonth: 2048}
                """);
    }

    /** Writes the lab's history as a sacct export into a folder, and returns the file. */
    public Path write(Path folder, int jobs, long seed, Progress progress) {
        Path file = folder.resolve(FILE);
        WholeFile.write(
                file,
                out -> SampleLab.write(out, jobs, seed, done -> progress.advance("Writing", (double) done / jobs)));
        return file;
    }

    /** Writes the lab's history and reads it with the real importer. Nothing is stored. */
    public Import read(Progress progress) {
        try {
            Path folder = Files.createTempDirectory("liftplan");
            try {
                Path file = write(folder, DEFAULT_JOBS, DEFAULT_SEED, progress);
                return imports.read(List.of(file), ReadOptions.in(SampleLab.ZONE), progress);
            } finally {
                Files.deleteIfExists(folder.resolve(FILE));
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw Refusal.of("write the sample in", System.getProperty("java.io.tmpdir"), e);
        }
    }
}
