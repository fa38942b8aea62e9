package org.liftplan.core.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.liftplan.core.ingest.YarnTexts.ID;
import static org.liftplan.core.ingest.YarnTexts.NOON;
import static org.liftplan.core.ingest.YarnTexts.allocated;
import static org.liftplan.core.ingest.YarnTexts.applications;
import static org.liftplan.core.ingest.YarnTexts.audit;
import static org.liftplan.core.ingest.YarnTexts.finished;
import static org.liftplan.core.ingest.YarnTexts.history;
import static org.liftplan.core.ingest.YarnTexts.ledger;
import static org.liftplan.core.ingest.YarnTexts.memorySeconds;
import static org.liftplan.core.ingest.YarnTexts.only;
import static org.liftplan.core.ingest.YarnTexts.reading;
import static org.liftplan.core.ingest.YarnTexts.real;
import static org.liftplan.core.ingest.YarnTexts.released;
import static org.liftplan.core.ingest.YarnTexts.summary;
import static org.liftplan.core.ingest.YarnTexts.unpacked;
import static org.liftplan.core.ingest.YarnTexts.vcoreSeconds;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.YarnCluster;
import org.liftplan.core.workload.yarn.YarnHistory;

/** Expected totals of the real logs are those of the same ResourceManager's REST reply. */
class ResourceManagerLogTest {
    private static final String DAY = "2026-03-01 ";
    private static final String USAGE =
            ",memorySeconds=5000,vcoreSeconds=123,preemptedAMContainers=1,preemptedNonAMContainers=2,"
                    + "preemptedResources=<memory:0\\, vCores:0>,applicationType=SPARK";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "mixed, 6, 2927517, 2794, 3, 3.3.6, FAIR, NEW",
        "hadoop-2.7, 2, 3826669, 2339, 5, 2.7.7, FAIR, OLD",
        "capacity, 2, 1040415, 638, 0, 3.3.6, CAPACITY, UNKNOWN"
    })
    void aRealLogGivesTheTotalsAndTheCluster(
            String run,
            int count,
            long memory,
            long vcores,
            int preempted,
            String version,
            YarnCluster.Scheduler scheduler,
            YarnCluster.PreemptionRules rules)
            throws IOException {
        YarnHistory history = history(real(run + "/resourcemanager.log.gz"));
        List<Application> fromContainers = applications(unpacked(run + "/resourcemanager.log.gz")
                .lines()
                .filter(line -> !line.contains("ApplicationSummary"))
                .toArray(String[]::new));

        for (List<Application> all : List.of(history.applications(), fromContainers)) {
            assertThat(all).hasSize(count);
            assertThat(memorySeconds(all)).isCloseTo(memory, withinPercentage(0.5));
            assertThat(vcoreSeconds(all)).isCloseTo(vcores, withinPercentage(0.5));
            assertThat(all.stream().mapToInt(Application::preemptedContainers).sum())
                    .isEqualTo(preempted);
        }
        assertThat(history.cluster())
                .extracting(
                        YarnCluster::hadoopVersion,
                        YarnCluster::scheduler,
                        YarnCluster::preemptionRules,
                        YarnCluster::nodes)
                .containsExactly(
                        version, scheduler, rules, List.of(new YarnCluster.Node("node1.example.com", 8192, 8)));
    }

    @Test
    void theCapacitySchedulersContainersEndWithoutAuditLines() throws IOException {
        Reading reading = Fixtures.read(
                ZoneOffset.UTC,
                unpacked("capacity/resourcemanager.log.gz")
                        .lines()
                        .filter(line -> !line.contains("ApplicationSummary") && !line.contains("RMAuditLogger"))
                        .toArray(String[]::new));

        assertThat(memorySeconds(reading.records().yarn().applications())).isCloseTo(1_040_415, withinPercentage(0.5));
        assertThat(reading.records().yarn().cluster().resourceCalculator()).endsWith("DefaultResourceCalculator");
    }

    @Test
    void auditLinesAloneGiveTotalsButNoPreemptionsAndNoSuccess() throws IOException {
        List<Application> all = applications(unpacked("mixed/resourcemanager.log.gz")
                .lines()
                .filter(line -> line.contains("RMAuditLogger"))
                .toArray(String[]::new));

        assertThat(memorySeconds(all)).isCloseTo(2_927_517, withinPercentage(0.5));
        assertThat(all).extracting(Application::preemptedContainers).containsOnly(Application.UNKNOWN);
        assertThat(all).extracting(Application::outcome).containsExactly("", "", "", "", "", "KILLED");
    }

    @Test
    void rotatedFilesInAnyOrderAndInSeparateImportsEqualTheWholeLog() throws IOException {
        List<String> lines = unpacked("mixed/resourcemanager.log.gz").lines().toList();
        List<Application> whole = history(real("mixed/resourcemanager.log.gz")).applications();
        List<Path> parts = new ArrayList<>();
        for (int from = 0; from < lines.size(); from += 170) {
            parts.add(Files.write(
                    folder.resolve("rm.log." + from), lines.subList(from, Math.min(lines.size(), from + 170))));
        }

        for (int seed = 0; seed < 5; seed++) {
            Collections.shuffle(parts, new Random(seed));
            assertThat(history(parts.toArray(Path[]::new)).applications()).isEqualTo(whole);
        }
        Path[] half = parts.subList(0, 3).toArray(Path[]::new);
        Path[] rest = parts.subList(3, parts.size()).toArray(Path[]::new);
        assertThat(Fixtures.workload(reading(half), reading(rest)).yarn().applications())
                .isEqualTo(whole);
        assertThat(Fixtures.workload(reading(rest), reading(half)).yarn().applications())
                .isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {"thread", "short", "shipper", "syslog", "json", "windows"})
    void thePrefixDoesNotMatter(String style) throws IOException {
        ObjectMapper json = new ObjectMapper();
        String[] lines = unpacked("mixed/resourcemanager.log.gz")
                .lines()
                .map(line -> switch (style) {
                    case "thread" -> line.replaceFirst(": ", " (IPC Server handler 3 on 8032): ");
                    case "short" ->
                        line.replaceFirst("^20(\\d\\d)-(\\d\\d)-(\\d\\d) (\\S+) INFO \\S+\\.", "$1/$2/$3 $4 INFO ");
                    case "shipper" ->
                        "7:e,01/02/2020 03:04:05,yarn rm,Pid=\"5\" String1=\"" + line.replace("\t", "  ") + "\"";
                    case "syslog" -> "2020-01-01T00:00:00+02:00 rm_1 yarn[7]: " + line.replace("\t", "#011");
                    case "json" ->
                        json.createObjectNode()
                                .put("log", line + "\n")
                                .put("stream", "stdout")
                                .toString();
                    default -> line + "\r";
                })
                .toArray(String[]::new);

        assertThat(applications(lines))
                .isEqualTo(history(real("mixed/resourcemanager.log.gz")).applications());
    }

    @Test
    void aLogThatBeginsOrEndsMidwayGivesNoTotal() {
        List<String> lines = List.of(
                allocated(DAY + "12:00:00", "01_000001"),
                released(DAY + "12:00:10", "01_000001"),
                allocated(DAY + "12:00:20", "02_000001"),
                allocated(DAY + "12:00:30", "02_000002"),
                released(DAY + "12:01:00", "02_000001"),
                finished(DAY + "12:01:00"),
                released(DAY + "12:01:00", "02_000002"));

        assertThat(only(lines.toArray(String[]::new)).booked())
                .isEqualTo(new Application.Booked(Application.Source.AUDIT_LINES, 80 * 1024, 80 * 2));
        for (int cut = 1; cut < lines.size(); cut++) {
            assertThat(only(lines.subList(cut, lines.size()).toArray(String[]::new))
                            .booked())
                    .isNull();
            assertThat(only(lines.subList(0, cut).toArray(String[]::new)).booked())
                    .isNull();
        }
    }

    @Test
    void containersOfARestartedResourceManagerAreOthersAndSequencesMayBeLong() {
        Application application = only(Stream.of(
                        allocated(DAY + "12:00:00", "01_000001").replace("container_", "container_e09_"),
                        allocated(DAY + "12:00:10", "01_000001").replace("container_", "container_e10_"),
                        released(DAY + "12:00:20", "01_000001").replace("container_", "container_e10_"),
                        released(DAY + "12:00:30", "01_000001").replace("container_", "container_e09_"),
                        finished(DAY + "12:00:30"))
                .map(line -> line.replace("_0001", "_1205691"))
                .toArray(String[]::new));

        assertThat(application.id()).isEqualTo("application_1700000000000_1205691");
        assertThat(application.containers())
                .extracting(Container::master, Container::startMillis)
                .containsExactly(tuple(true, NOON), tuple(false, NOON + 10_000));
        assertThat(application.booked().vcoreSeconds()).isEqualTo(80);
    }

    @Test
    void anOldSummaryHasNoUsageWhichIsNotZero() {
        assertThat(only(summary(DAY + "12:01:00", NOON, NOON + 60_000)))
                .extracting(
                        Application::stage,
                        Application::booked,
                        Application::preemptedContainers,
                        Application::endMillis)
                .containsExactly(Application.Stage.ENDED, null, Application.UNKNOWN, NOON + 60_000);
    }

    @Test
    void namesAreUnescapedMayRunOverLinesAndKeepNoPassword() {
        String line = summary(DAY + "12:01:00", NOON, NOON + 60_000) + USAGE;

        assertThat(only(line.replace("name=job", "name=a\\,user\\=eve\\nб\\\\")))
                .extracting(Application::name, Application::user, Application::preemptedContainers)
                .containsExactly("a,user=eve\nб\\", "ann", 3);
        assertThat(only(line.replace("name=job", "name=select 1\nfrom t")).name())
                .isEqualTo("select 1\nfrom t");
        assertThat(only(line.replace("name=job", "name=sqoop mysql://bob:hunter2@db/x?password\\=hunter2"))
                        .name())
                .startsWith("sqoop")
                .doesNotContain("hunter2");
    }

    @Test
    void anAuditEntryMayHaveItsIdManyLinesLater() {
        assertThat(only(
                        allocated(DAY + "12:00:00", "01_000001"),
                        DAY
                                + "12:00:09,000 WARN RMAuditLogger: USER=ann\tOPERATION=Application Finished - Failed\tRESULT=FAILURE"
                                + "\tPERMISSIONS=Application " + ID + " failed 2 times",
                        "Container id: container_1700000000000_0001_01_000001",
                        "Failing the application.\tAPPID=" + ID))
                .extracting(Application::outcome, Application::endMillis)
                .containsExactly("FAILED", NOON + 9_000);
    }

    @Test
    void anAuditEntryCutToItsFirstLineStillEndsItsApplication() {
        assertThat(only(
                        allocated(DAY + "12:00:00", "01_000001"),
                        DAY
                                + "12:00:09,000 WARN RMAuditLogger: USER=ann\tOPERATION=Application Finished - Failed\tRESULT=FAILURE"
                                + "\tPERMISSIONS=Application " + ID + " failed 2 times"))
                .extracting(Application::outcome, Application::endMillis)
                .containsExactly("FAILED", NOON + 9_000);
    }

    @Test
    void brokenLinesAreRejectedWithTheirNumbersAndTheRestIsKept() throws IOException {
        String good = summary(DAY + "12:01:00", NOON, NOON + 60_000) + USAGE;
        Path log = Files.writeString(
                folder.resolve("rm.log"),
                String.join(
                        "\n",
                        good.substring(0, good.indexOf(",state")),
                        good,
                        good.replace("=5000", "=lots"),
                        allocated(DAY + "12:00:00", "01_00").replaceFirst("\tRESOURCE.*", ""),
                        good,
                        good.substring(0, good.indexOf("3,preemptedAM"))));
        Reading reading = reading(log);

        assertThat(ledger(reading).problems())
                .extracting(Ledger.Problem::file, Ledger.Problem::line)
                .containsExactly(
                        tuple(log.toString(), 1L),
                        tuple(log.toString(), 3L),
                        tuple(log.toString(), 4L),
                        tuple(log.toString(), 6L));
        assertThat(ledger(reading))
                .extracting(Ledger::runs, Ledger::duplicates, Ledger::read)
                .containsExactly(1L, 1L, 6L);
        assertThat(vcoreSeconds(reading.records().yarn().applications())).isEqualTo(123);
    }

    @Test
    void aNumberAfterADashIsNoOffset() {
        String line = allocated(DAY + "12:00:05", "01_000001").replace(" INFO ", " - 4711 INFO ");

        assertThat(only(line).startMillis()).isEqualTo(NOON + 5_000);
    }

    @Test
    void theZoneComesFromEpochTimesInTheLogOrBesideItAndElseIsTheGivenOne() throws IOException {
        String[] india = {
            audit(DAY + "17:30:00", "Submit Application Request", ""), allocated(DAY + "17:30:05", "01_000001")
        };
        String summary = summary(DAY + "17:31:00", NOON, NOON + 60_000);
        Path audit = Files.write(folder.resolve("audit.log"), List.of(india));

        assertThat(only(india[0], india[1], summary).startMillis()).isEqualTo(NOON + 5_000);
        Reading both = reading(audit, Files.writeString(folder.resolve("summary.log"), summary));
        assertThat(both.records().yarn().applications().get(0).startMillis()).isEqualTo(NOON + 5_000);
        assertThat(both.notes()).isEmpty();
        Reading alone = Fixtures.read(audit, ZoneId.of("Asia/Kolkata"));
        assertThat(alone.records().yarn().applications().get(0).startMillis()).isEqualTo(NOON + 5_000);
        assertThat(alone.notes()).singleElement().asString().contains("audit.log", "Asia/Kolkata");
    }

    @ParameterizedTest
    @ValueSource(strings = {"America/New_York", "UTC"})
    void aContainerKeepsItsLengthThroughTheHourThatComesTwice(String given) {
        long submitted = Instant.parse("2026-11-01T05:40:00Z").toEpochMilli();
        Application application = Fixtures.read(
                        ZoneId.of(given),
                        audit("2026-11-01 01:40:00", "Submit Application Request", ""),
                        allocated("2026-11-01 01:40:00", "01_000001"),
                        released("2026-11-01 01:10:00", "01_000001"),
                        summary("2026-11-01 01:10:00", submitted, submitted + 1_800_000))
                .records()
                .yarn()
                .applications()
                .get(0);

        assertThat(application.startMillis()).isEqualTo(submitted);
        assertThat(application.booked().vcoreSeconds()).isEqualTo(2 * 1800);
    }

    @Test
    void oneNodeThatRejoinsDoesNotPassForTheWholeCluster() {
        YarnCluster cluster = Fixtures.read(
                        ZoneOffset.UTC,
                        DAY
                                + "12:00:00,000 INFO ResourceTrackerService: NodeManager from node n7(cmPort: 1 httpPort: 2) registered with capability: <memory:8192, vCores:8>, assigned nodeId n7:1",
                        DAY
                                + "12:00:00,001 INFO FairScheduler: Added node n7:1 cluster capacity: <memory:32768, vCores:32>")
                .records()
                .yarn()
                .cluster();

        assertThat(cluster.nodes()).extracting(YarnCluster.Node::host).containsExactly("n7", "", "", "");
        assertThat(cluster.memoryMib()).hasValue(32_768);
        assertThat(cluster.vcores()).hasValue(32);
    }
}
