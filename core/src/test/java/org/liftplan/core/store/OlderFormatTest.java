package org.liftplan.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.service.Backups;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.service.Preferences;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.SegmentBuilder;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.SparkAttempt;
import org.liftplan.core.workload.yarn.YarnCluster;

/** What becomes of the first release's data when the stored format grows. */
class OlderFormatTest {
    private static final Schema FORMAT_1 = Schema.CURRENT.upTo(1);
    private static final String SECRET = "confidential";

    @TempDir
    Path temp;

    private Path folder;

    /** A cluster as a later version might declare it. Only its first component is in format 1. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record LaterCluster(
            String hadoopVersion,
            int racks,
            long hdfsBytes,
            double replication,
            String vendor,
            List<String> labels,
            Map<String, String> hive,
            YarnCluster.Scheduler standby,
            YarnCluster.Node gateway,
            Boolean secure) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record ClusterWithFlag(String hadoopVersion, boolean secure) {}

    /** A process that upgrades a folder, and stands still after it has rewritten one chunk of several. */
    static final class HalfUpgrade {
        public static void main(String[] args) {
            AtomicInteger chunks = new AtomicInteger();
            Database.open(Path.of(args[0]), Stores.with(Migration.ofChunks(StoredSegment.YARN, json -> {
                if (chunks.incrementAndGet() == 2) {
                    System.out.println(Victim.STILL);
                    ProcessHandle.current().parent().orElseThrow().onExit().join();
                    Runtime.getRuntime().halt(2);
                }
                return renamed(json);
            })));
        }
    }

    @BeforeEach
    void unpack() throws IOException {
        folder = Stores.ofFormat1(temp.resolve("data"));
    }

    @Test
    void aColumnThatAnImportDidNotStoreIsUnknown() {
        try (Database database = Database.open(folder)) {
            database.update("DELETE FROM chunk WHERE column_name IN ('GPUS', 'GPU_TYPE', 'READ_BYTES')");
            database.update(
                    "UPDATE segment SET stored_columns = (SELECT LISTAGG(DISTINCT column_name, ' ') FROM chunk)");
            Segment lab = segment(database, "lab");

            assertThat(lab.values(Column.GPUS)).hasSize(lab.size()).containsOnly(Column.UNKNOWN);
            assertThat(Column.measure(lab.values(Column.READ_BYTES)[0])).isNaN();
            assertThat(lab.texts(Column.GPU_TYPE).text(lab.values(Column.GPU_TYPE)[0]))
                    .isEmpty();
            assertThat(lab.narrowed(range -> true).values(Column.GPUS)).containsOnly(Column.UNKNOWN);
        }
        try (Liftplan liftplan = Liftplan.open(folder)) {
            Stores.add(liftplan, "lab", Fixtures.file("slurm/quirks/typed-gpus.txt"));
            assertThat(liftplan.workloads().open("lab").values(Column.GPUS)).contains(Column.UNKNOWN);
            assertThat(Arrays.stream(liftplan.workloads().open("lab").values(Column.GPUS))
                            .max()
                            .orElseThrow())
                    .isPositive();
        }
    }

    @Test
    void aColumnThatFormat1StoredCannotGoMissing() {
        try (Database database = Database.open(folder)) {
            Segment lab = segment(database, "lab");
            List<String> names = database.query(
                    "SELECT DISTINCT column_name FROM chunk WHERE column_name <> 'YARN'", row -> row.getString(1));
            database.update("DELETE FROM chunk");

            assertThat(names).hasSize(28).allSatisfy(name -> assertDamaged(() -> lab.values(Column.valueOf(name))));
            assertDamaged(() -> lab.texts(Column.USER));
            assertDamaged(() -> segment(database, "hadoop").yarn());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aLostPageOfANewImportIsDamage(int page) {
        SegmentBuilder records = new SegmentBuilder();
        for (int row = 0; row < ColumnPages.ROWS + 10; row++) {
            records.add();
            records.set(Column.NAME, "job " + row);
        }
        try (Database database = Database.open(folder)) {
            new WorkloadStore(database)
                    .add(
                            new WorkloadStore.Header("new", ZoneOffset.UTC, false),
                            records.build(),
                            List.of(),
                            () -> new Ledger(0, 0, 0, 0, 0, 0, List.of()),
                            Progress.NONE);
            database.update("DELETE FROM chunk WHERE ordinal = ? AND (column_name = 'CPUS' OR holds_texts)", page);

            assertDamaged(() -> segment(database, "new").values(Column.CPUS));
            assertDamaged(() -> segment(database, "new").texts(Column.NAME));
        }
    }

    @Test
    void aComponentThatTheJsonLacksIsUnknown() {
        try (Database database = Database.openToRead(folder)) {
            byte[] cluster = database.query(
                            "SELECT data FROM chunk WHERE column_name = 'YARN' AND ordinal = 0", row -> row.getBytes(1))
                    .get(0);

            assertThat(new YarnCodec().read(cluster, LaterCluster.class))
                    .isEqualTo(new LaterCluster(
                            "3.3.6", -1, -1, -1, "", List.of(), Map.of(), YarnCluster.Scheduler.UNKNOWN, null, null));
            assertDamaged(() -> new YarnCodec().read(cluster, ClusterWithFlag.class));
        }
    }

    @Test
    void anApplicationOpensWithoutOneOfItsCounts() {
        Schema later = Stores.with(Migration.ofChunks(
                StoredSegment.YARN,
                json -> new String(json, UTF_8)
                        .replaceAll("\"preemptedContainers\":\\d+,", "")
                        .getBytes(UTF_8)));

        try (Database database = Database.open(folder, later)) {
            assertThat(segment(database, "hadoop").yarn().applications())
                    .hasSize(6)
                    .extracting(Application::preemptedContainers)
                    .containsOnly(Application.UNKNOWN);
        }
    }

    @Test
    void aCountThatALedgerLacksIsUnknown() {
        try (Database database = Database.open(folder)) {
            database.update("ALTER TABLE segment DROP COLUMN steps");

            assertThat(new WorkloadStore(database).imports("lab").get(0).ledger())
                    .extracting(Ledger::runs, Ledger::steps)
                    .containsExactly(94L, Ledger.UNKNOWN);
        }
    }

    @Test
    void aJavaStepThatIsKilledHalfwayChangesNothingAndRunsAgain() throws IOException, InterruptedException {
        byte[] original = Files.readAllBytes(folder.resolve(DataFolder.DATABASE));
        Process upgrade = Stores.start(Stores.java(HalfUpgrade.class, folder));
        try {
            assertThat(upgrade.inputReader().readLine()).isEqualTo(Victim.STILL);
        } finally {
            upgrade.destroyForcibly().waitFor();
        }
        assertThat(folder.resolve(DataFolder.DATABASE)).hasBinaryContent(original);

        Schema later = Stores.with(Migration.ofChunks(StoredSegment.YARN, OlderFormatTest::renamed));
        try (Database database = Database.openToRead(folder, later)) {
            assertThat(segment(database, "hadoop").yarn().cluster().hadoopVersion())
                    .isEqualTo("3.3.6+");
        }
        assertThat(folder.resolve("liftplan.draft")).doesNotExist();
        Backups.restore(folder.resolve("backups/before-upgrade-from-1.zip"), folder, Progress.NONE);
        try (Database database = Database.open(folder, FORMAT_1)) {
            assertThat(segment(database, "hadoop").yarn().cluster().hadoopVersion())
                    .isEqualTo("3.3.6");
        }
    }

    @Test
    void aJavaStepThatFailsChangesNothing() throws IOException {
        byte[] original = Files.readAllBytes(folder.resolve(DataFolder.DATABASE));

        assertThatThrownBy(() ->
                        Database.open(folder, Stores.with(Migration.ofChunks("CPUS", page -> Arrays.copyOf(page, -1)))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Nothing was changed");
        assertThat(folder.resolve(DataFolder.DATABASE)).hasBinaryContent(original);
    }

    @Test
    void aDamagedChunkDoesNotStopAnUpgrade() throws SQLException {
        asTheFirstRelease("UPDATE chunk SET data = X'00' WHERE column_name = 'YARN'");

        try (Database database =
                Database.open(folder, Stores.with(Migration.ofChunks(StoredSegment.YARN, OlderFormatTest::renamed)))) {
            assertThat(segment(database, "lab").values(Column.CPUS)).isNotEmpty();
            assertDamaged(() -> segment(database, "hadoop").yarn());
        }
    }

    @Test
    void theFirstFormatRefusesUpgradedData() {
        Database.open(folder).close();

        assertThatThrownBy(() -> Database.open(folder, FORMAT_1)).hasMessageContaining("newer Liftplan");
    }

    @Test
    void readingNeedsNoUpgradeEvenWhileTheFirstReleaseHasTheFolderOpen() throws IOException {
        try (Database first = Database.open(folder, FORMAT_1)) {
            Files.delete(folder.resolve("liftplan.prices/index"));
            try (Database reader = Database.openToRead(folder)) {
                CatalogStore catalogs = new CatalogStore(reader);

                assertThat(catalogs.find(catalogs.origins().lastKey())
                                .orElseThrow()
                                .read()
                                .rate("vm/us-central1/n2/vcpu/on_demand")
                                .orElseThrow()
                                .usd())
                        .isEqualTo(0.031611);
                assertThat(segment(reader, "hadoop").yarn().applications()).hasSize(6);
            }
            assertThat(first.folder().resolve("backups")).doesNotExist();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {Preferences.SCENARIO_OF + SECRET, "theme of the window"})
    void whatWasDeletedBeforeAnUpgradeIsInNoBackup(String preference) throws IOException, SQLException {
        asTheFirstRelease(
                "INSERT INTO workload VALUES ('" + SECRET + "', 'UTC', FALSE)",
                "INSERT INTO document VALUES ('preference', '" + preference + "', 'planned')",
                "DELETE FROM workload WHERE name = '" + SECRET + "'");
        assertThat(Stores.bytes(folder).contains(SECRET)).isTrue();
        try (OutputStream out = Files.newOutputStream(
                Files.createDirectory(folder.resolve("backups")).resolve("before-restore-1.zip"))) {
            BackupZip.pack(folder, out, Progress.NONE);
        }

        Liftplan.open(folder).close();

        assertThat(folder.resolve("backups/before-upgrade-from-1.zip")).exists();
        assertThat(Stores.bytes(folder).contains(SECRET)).isFalse();
    }

    @Test
    void whatIsDeletedAfterAnUpgradeLeavesItsBackupToo() throws IOException {
        assertThat(Stores.bytes(folder).contains("recommended.txt")).isTrue();
        try (Liftplan liftplan = Liftplan.open(folder)) {
            assertThat(liftplan.workloads().delete("lab").warnings()).isEmpty();
        }
        assertThat(Stores.bytes(folder).contains("recommended.txt")).isFalse();

        Backups.restore(folder.resolve("backups/before-upgrade-from-1.zip"), folder, Progress.NONE);
        try (Database database = Database.open(folder, FORMAT_1)) {
            assertThat(new WorkloadStore(database).headers())
                    .extracting(WorkloadStore.Header::name)
                    .containsExactly("hadoop");
        }
    }

    @Test
    void aBackupWhoseChunksCannotBeReadIsNamedAndDoesNotStopADeletion() throws SQLException {
        asTheFirstRelease("UPDATE chunk SET data = X'00' WHERE column_name = 'CPUS'");
        Schema later =
                Stores.with(draft -> draft.createStatement().execute("UPDATE segment SET stored_columns = 'USER'"));

        try (Database database = Database.open(folder, later)) {
            assertThat(database.erase(each -> segment(each, "lab").values(Column.CPUS).length > 0))
                    .singleElement()
                    .asString()
                    .contains("before-upgrade-from-1.zip", "cannot be opened");
        }
    }

    /** An earlier release would misread a name that it does not know, or call it damage. Only the version can warn it. */
    @Test
    void noStoredNameComesOrGoesUnnoticed() throws IOException {
        List<String> names = new ArrayList<>();
        Stream.of(
                        Column.class,
                        Caveat.class,
                        Phase.class,
                        Application.class,
                        SparkAttempt.class,
                        YarnCluster.class,
                        Ledger.class)
                .flatMap(type -> Arrays.stream(type.getNestMembers()))
                .filter(type -> type.isEnum() || type.isRecord())
                .forEach(type -> names.add(type.getSimpleName() + ": "
                        + String.join(
                                " ",
                                type.isEnum()
                                        ? Arrays.stream(type.getEnumConstants())
                                                .map(String::valueOf)
                                                .toList()
                                        : Arrays.stream(type.getRecordComponents())
                                                .map(RecordComponent::getName)
                                                .toList())));

        assertThat(names)
                .as(
                        "If format %d has been released, add a step to Schema.CURRENT. Then update the list",
                        Schema.VERSION)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Fixtures.file("store/stored-names.txt")));
    }

    private void asTheFirstRelease(String... statements) throws SQLException {
        try (Connection connection = H2File.connect(folder)) {
            for (String sql : statements) {
                connection.createStatement().execute(sql);
            }
        }
    }

    private static byte[] renamed(byte[] json) {
        return new String(json, UTF_8)
                .replace("\"hadoopVersion\":\"3.3.6", "\"hadoopVersion\":\"3.3.6+")
                .getBytes(UTF_8);
    }

    private static Segment segment(Database database, String workload) {
        return new WorkloadStore(database).segments(workload).get(0);
    }

    private static void assertDamaged(Runnable reading) {
        assertThatThrownBy(reading::run).isInstanceOf(Refusal.class).hasMessageContaining("damaged");
    }
}
