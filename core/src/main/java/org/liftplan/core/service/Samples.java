package org.liftplan.core.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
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
public final class Samples {
    public static final String WORKLOAD = "Sample lab";
    public static final String HADOOP_WORKLOAD = "Sample Hadoop cluster";
    public static final int DEFAULT_JOBS = SampleLab.DEFAULT_JOBS;
    public static final long DEFAULT_SEED = SampleLab.DEFAULT_SEED;

    private static final String FILE = "sample-lab-sacct.txt";
    private static final String HADOOP_FOLDER = "sample-hadoop";
    private static final String STAGE = "Writing";

    private final Imports imports;

    Samples(Imports imports) {
        this.imports = imports;
    }

    /** Whether any of a workload is from a sample, which must be labelled wherever it is shown. */
    static boolean isMadeUp(Workload workload) {
        boolean hasLab = !workload.texts(Column.CLUSTER)
                .matching(SampleLab.CLUSTER::equals)
                .isEmpty();
        return hasLab
                || workload.yarn().applications().stream()
                        .anyMatch(application -> application.id().startsWith(SampleHadoop.ID_PREFIX));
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

    /** Writes the lab's history as a sacct export into a folder, and returns the file. */
    public Path write(Path folder, int jobs, long seed, Progress progress) {
        Path file = folder.resolve(FILE);
        WholeFile.write(
                file, out -> SampleLab.write(out, jobs, seed, done -> progress.advance(STAGE, (double) done / jobs)));
        return file;
    }

    /**
     * Writes the Hadoop cluster's logs and configuration into a new folder inside {@code folder}, and returns that. It
     * replaces the logs of an earlier sample there, and leaves other files alone.
     *
     * @param jobs the size of the lab to which it is in proportion
     */
    public Path writeHadoop(Path folder, int jobs, long seed, Progress progress) {
        Path home = folder.resolve(HADOOP_FOLDER);
        try {
            // A longer sample's logs would otherwise be read as part of this one.
            delete(
                    home,
                    path -> SampleHadoop.isItsLog(
                            home.relativize(path).toString().replace('\\', '/')));
            SampleHadoop.write(
                    (path, content) -> WholeFile.write(home.resolve(path), out -> out.write(content)),
                    (double) jobs / DEFAULT_JOBS,
                    seed,
                    done -> progress.advance(STAGE, done));
        } catch (IOException e) {
            throw Refusal.of("write", home, e);
        }
        return home;
    }

    /** Writes the lab's history and reads it with the real importer. Nothing is stored. */
    public Import read(Progress progress) {
        return readBack(folder -> write(folder, DEFAULT_JOBS, DEFAULT_SEED, progress), SampleLab.ZONE, progress);
    }

    /** Writes the Hadoop cluster's history and reads it with the real importer. Nothing is stored. */
    public Import readHadoop(Progress progress) {
        return readBack(
                folder -> writeHadoop(folder, DEFAULT_JOBS, DEFAULT_SEED, progress), SampleHadoop.ZONE, progress);
    }

    private Import readBack(UnaryOperator<Path> writeInto, ZoneId zone, Progress progress) {
        try {
            Path folder = Files.createTempDirectory("liftplan");
            try {
                return imports.read(List.of(writeInto.apply(folder)), ReadOptions.in(zone), progress);
            } finally {
                delete(folder, path -> true);
            }
        } catch (IOException e) {
            throw Refusal.of("write the sample in", System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** Deletes what is chosen of a folder and its contents, the deepest first. */
    private static void delete(Path folder, Predicate<Path> chosen) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path :
                    paths.filter(chosen).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
