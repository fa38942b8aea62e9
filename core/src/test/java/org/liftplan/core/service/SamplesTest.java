package org.liftplan.core.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.ingest.ReadOptions;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.SparkAttempt;
import org.liftplan.core.workload.yarn.YarnCluster;
import org.liftplan.core.workload.yarn.YarnHistory;
import org.liftplan.sample.hadoop.SampleHadoop;

class SamplesTest {
    private final Liftplan liftplan = Liftplan.withoutStore();

    @AfterEach
    void close() {
        liftplan.close();
    }

    @Test
    void theImporterFindsExactlyWhatTheHadoopGeneratorWrote() throws IOException {
        SampleHadoop.Tally written = SampleHadoop.write((path, content) -> {}, 1, Samples.DEFAULT_SEED, done -> {});

        Import read = liftplan.samples().readHadoop(Progress.NONE);

        YarnHistory history = read.workload().yarn();
        assertThat(tally(history)).isEqualTo(written);
        assertThat(history.applications().stream()
                        .flatMap(application -> application.containers().stream())
                        .mapToLong(held -> held.memoryMib() * (held.endMillis() - held.startMillis()) / 1000)
                        .sum())
                .isEqualTo(written.memoryMibSeconds());
        assertThat(history.cluster().hadoopVersion()).isEqualTo("3.3.6");
        assertThat(history.cluster().scheduler()).isEqualTo(YarnCluster.Scheduler.FAIR);
        assertThat(history.cluster().memoryMib()).hasValue(12 * 112 * 1024);
        assertThat(history.cluster().allocations()).isNotNull();
        assertThat(read.notes()).isEmpty();
        assertThat(Samples.isMadeUp(read.workload())).isTrue();
        assertThat(Samples.hadoopScenario().givenStorage()).isNotEmpty();
    }

    @Test
    void theImporterFindsExactlyWhatTheLongLogHolds(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("rm.log");
        try (OutputStream out = Files.newOutputStream(log)) {
            SampleHadoop.Tally written = SampleHadoop.writeLongLog(out, 5_000_000, 3);

            assertThat(tally(read(log).yarn())).isEqualTo(written);
        }
    }

    @Test
    void tasksKeepTheSamplesExecutorsBusyForOnlyPartOfTheirTime(@TempDir Path folder) {
        Workload week = read(liftplan.samples().writeHadoop(folder, 200, 1, false, Progress.NONE));

        List<SparkAttempt> logs = eventLogs(week.yarn());

        assertThat(logs).isNotEmpty().allMatch(log -> log.taskMillis() <= log.executorCoreMillis() * 0.85);
    }

    @Test
    void aShorterSampleReplacesALongerOneAndLeavesOtherFilesAlone(@TempDir Path folder, @TempDir Path fresh)
            throws IOException {
        Path home = liftplan.samples().writeHadoop(folder, 25_000, 1, false, Progress.NONE);
        Path notes = Files.writeString(home.resolve("logs/notes.txt"), "Mine");

        liftplan.samples().writeHadoop(folder, 200, 2, false, Progress.NONE);

        assertThat(notes).hasContent("Mine");
        assertThat(tally(read(home).yarn()))
                .isEqualTo(tally(read(liftplan.samples().writeHadoop(fresh, 200, 2, false, Progress.NONE))
                        .yarn()));
    }

    @Test
    void aRealClustersLogIsNotMadeUp(@TempDir Path folder) throws IOException {
        Path log = Files.writeString(
                folder.resolve("rm.log"),
                "2025-10-01 00:30:00,000 INFO RMAppManager$ApplicationSummary: appId=application_1759276800000_0001,"
                        + "name=load,user=etl,queue=root.etl,state=FINISHED,trackingUrl=N/A,appMasterHost=N/A,"
                        + "startTime=1759277000000,finishTime=1759278600000,finalStatus=SUCCEEDED\n");

        assertThat(Samples.isMadeUp(read(log))).isFalse();
    }

    private Workload read(Path path) {
        return liftplan.imports()
                .read(List.of(path), ReadOptions.in(SampleHadoop.ZONE), Progress.NONE)
                .workload();
    }

    private static List<SparkAttempt> eventLogs(YarnHistory history) {
        return history.applications().stream()
                .flatMap(application -> application.spark().stream())
                .toList();
    }

    private static SampleHadoop.Tally tally(YarnHistory history) {
        List<Application> all = history.applications();
        return new SampleHadoop.Tally(
                all.size(),
                all.stream().mapToLong(app -> app.containers().size()).sum(),
                all.stream().mapToLong(app -> app.booked().memoryMibSeconds()).sum(),
                all.stream().mapToLong(app -> app.booked().vcoreSeconds()).sum(),
                eventLogs(history).size(),
                eventLogs(history).stream().mapToLong(SparkAttempt::taskMillis).sum());
    }
}
