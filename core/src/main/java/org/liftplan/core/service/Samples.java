package org.liftplan.core.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.sample.hadoop.SampleHadoop;
import org.liftplan.sample.slurm.SampleLab;

/** The made-up histories: a year of a bioinformatics lab on Slurm, and a quarter of a shop's Hadoop cluster. */
public record Samples(Imports imports, FileGuard guard) {
    public static final String WORKLOAD = "Sample lab";
    public static final String HADOOP_WORKLOAD = "Sample Hadoop cluster";
    public static final int DEFAULT_JOBS = SampleLab.DEFAULT_JOBS;
    public static final long DEFAULT_SEED = SampleLab.DEFAULT_SEED;

    private static final String FILE = "sample-lab-sacct.txt";
    private static final String HADOOP_FOLDER = "sample-hadoop";
    private static final String STAGE = "Writing";

    /** Whether any of a workload is from a sample, which must be labelled wherever it is shown. */
    static boolean isMadeUp(Workload workload) {
        boolean hasLab = !workload.texts(Column.CLUSTER)
                .matching(SampleLab.CLUSTER::equals)
                .isEmpty();
        return hasLab
                || workload.yarn().applications().stream()
                        .anyMatch(application -> application.id().startsWith(SampleHadoop.ID_PREFIX));
    }

    /** The made-up storage, traffic and costs of staying that go with the lab, and the nodes on which its history was made. */
    public static Scenario scenario() {
        return ScenarioFormat.read("""
                name: Sample lab baseline
                storage:
                  - {product: filestore-zonal, gib: 20480}
                  - {product: gcs-coldline, gib: 204800}
                egress: {gibPerMonth: 2048}
                site:
                  nodes:
                    - {count: 22, cpus: 64, memoryGib: 489, gpus: 0, partitions: [compute]}
                    - {count: 3, cpus: 64, memoryGib: 245, gpus: 0, partitions: [short]}
                    - {count: 3, cpus: 96, memoryGib: 1500, gpus: 0, partitions: [highmem]}
                    - {count: 2, cpus: 48, memoryGib: 489, gpus: 4, partitions: [gpu]}
                    - {count: 1, cpus: 32, memoryGib: 367, gpus: 4, partitions: [gpu]}
                    - {count: 1, cpus: 32, memoryGib: 245, gpus: 4, partitions: [gpu]}
                onPrem:
                  hardwareUsd: 1000000
                  ageYears: 4
                  kw: 30
                  usdPerKwh: 0.14
                  staffUsdPerYear: 0
                  supportUsdPerYear: 50000
                  spaceUsdPerYear: 12000
                  migrationUsd: 40000
                """);
    }

    /** The made-up storage and traffic that go with the Hadoop cluster: one copy of what HDFS holds. */
    public static Scenario hadoopScenario() {
        return ScenarioFormat.read("""
                name: Sample Hadoop baseline
                storage:
                  - {product: gcs-standard, gib: 40960}
                  - {product: gcs-coldline, gib: 61440}
                egress: {gibPerMonth: 512}
                """);
    }

    /** Writes both histories into a folder, or neither if a file is in the way. Returns the lab's file and Hadoop's folder. */
    public List<Path> writeBoth(Path folder, int jobs, long seed, boolean overwrite, Progress progress) {
        OutputFile lab = guard.approve(folder.resolve(FILE), FileKind.SAMPLE, overwrite);
        Path hadoop = writeHadoop(folder, jobs, seed, overwrite, progress);
        return List.of(write(lab, jobs, seed, progress), hadoop);
    }

    /** Writes the lab's history as a sacct export into a folder, and returns the file. */
    public Path write(Path folder, int jobs, long seed, Progress progress) {
        return write(guard.approve(folder.resolve(FILE), FileKind.SAMPLE, false), jobs, seed, progress);
    }

    /** Writes the lab's history and reads it with the real importer. Nothing is stored. */
    public Import read(Progress progress) {
        return readBack(folder -> write(folder, DEFAULT_JOBS, DEFAULT_SEED, progress), SampleLab.ZONE, progress);
    }

    /** Writes the Hadoop cluster's history and reads it with the real importer. Nothing is stored. */
    public Import readHadoop(Progress progress) {
        return readBack(
                folder -> writeHadoop(folder, DEFAULT_JOBS, DEFAULT_SEED, false, progress),
                SampleHadoop.ZONE,
                progress);
    }

    private static Path write(OutputFile file, int jobs, long seed, Progress progress) {
        file.write(out -> SampleLab.write(out, jobs, seed, done -> progress.advance(STAGE, (double) done / jobs)));
        return file.path();
    }

    /**
     * Writes the Hadoop cluster's logs and configuration into a new folder inside {@code folder}, and returns that. It
     * replaces the logs of an earlier sample there, and leaves other files alone.
     *
     * @param jobs the size of the lab to which it is in proportion
     */
    public Path writeHadoop(Path folder, int jobs, long seed, boolean overwrite, Progress progress) {
        Path home = folder.resolve(HADOOP_FOLDER);
        try {
            // A longer sample's logs would otherwise be read as part of this one.
            earlierSample(home).stream()
                    .map(file -> guard.approve(file, FileKind.SAMPLE, overwrite))
                    .toList()
                    .forEach(OutputFile::delete);
            SampleHadoop.write(
                    (path, content) -> guard.approve(home.resolve(path), FileKind.SAMPLE, overwrite)
                            .write(out -> out.write(content)),
                    (double) jobs / DEFAULT_JOBS,
                    seed,
                    done -> progress.advance(STAGE, done));
        } catch (IOException e) {
            throw Refusal.of("write", home, e);
        }
        return home;
    }

    private Import readBack(UnaryOperator<Path> writeInto, ZoneId zone, Progress progress) {
        try {
            return OutputFile.inTemporaryFolder(
                    folder -> imports.read(List.of(writeInto.apply(folder)), ReadOptions.in(zone), progress));
        } catch (IOException e) {
            throw Refusal.of("write the sample in", System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** The files in a folder that have the name of one of the Hadoop sample's. */
    private static List<Path> earlierSample(Path home) throws IOException {
        if (!Files.isDirectory(home)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(home, 2, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> SampleHadoop.isItsFile(
                            home.relativize(path).toString().replace('\\', '/')))
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
