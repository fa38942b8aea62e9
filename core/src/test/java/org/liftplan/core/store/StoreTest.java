package org.liftplan.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.Fixtures;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.SegmentBuilder;
import org.liftplan.core.workload.columns.TextPool;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogId;

class StoreTest {
    private static final WorkloadStore.Header HEADER =
            new WorkloadStore.Header("Robert'); DROP TABLE workload; --", Fixtures.LAB_ZONE, false);
    private static final Ledger LEDGER =
            new Ledger(1, 2, 3, 4, 5, 1, List.of(new Ledger.Problem("jobs.txt", 7, "Odd.")));

    @TempDir
    Path folder;

    @Test
    void everyValueAndTextComesBackAcrossChunksAndARestart() {
        Segment written = randomSegment(2 * ColumnPages.ROWS + 17);
        try (Database database = Database.open(folder)) {
            new WorkloadStore(database).add(HEADER, written, List.of("jobs.txt"), () -> LEDGER, Progress.NONE);
        }
        try (Database database = Database.open(folder)) {
            WorkloadStore store = new WorkloadStore(database);
            Segment read = store.segments(HEADER.name()).get(0);
            for (Column column : Column.STORED) {
                assertThat(Arrays.equals(read.values(column), written.values(column)))
                        .as(column.name())
                        .isTrue();
            }
            TextPool names = read.texts(Column.NAME);
            assertThat(IntStream.range(0, written.size()))
                    .allMatch(row -> names.text(row + 1).equals("分析 " + row));
            assertThat(store.headers()).containsExactly(HEADER);
            assertThat(store.imports(HEADER.name()).get(0).ledger()).isEqualTo(LEDGER);
        }
    }

    @Test
    void aCancelledImportLeavesNothing() {
        Progress cancelsHalfWay = (stage, fraction) -> {
            if (fraction > 0.5) {
                throw new CancellationException();
            }
        };
        try (Database database = Database.open(folder)) {
            WorkloadStore store = new WorkloadStore(database);
            assertThatThrownBy(() -> store.add(HEADER, randomSegment(100), List.of(), () -> LEDGER, cancelsHalfWay))
                    .isInstanceOf(CancellationException.class);

            assertThat(store.headers()).isEmpty();
            assertThat(database.query("SELECT COUNT(*) FROM chunk", row -> row.getInt(1)))
                    .containsExactly(0);
        }
    }

    @Test
    void aDamagedChunkIsRefusedAndNeverReadAsData() {
        byte[] chunk =
                ChunkCodec.encodeValues(randomSegment(1000).pages(Column.CPUS)).get(0);
        chunk[chunk.length / 2] ^= 1;
        assertThatThrownBy(() -> ChunkCodec.decodeValues(List.of(chunk), 1000))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void theSchemaVersionIsThatOfTheLastMigration() {
        try (Database database = Database.open(folder)) {
            assertThat(database.query("SELECT version FROM format", row -> row.getInt(1)))
                    .containsExactly(Schema.VERSION);
        }
        assertThat(Schema.class.getResource("migrations/" + (Schema.VERSION + 1) + ".sql"))
                .isNull();
    }

    @Test
    void dataOfANewerVersionIsRefused() {
        try (Database database = Database.open(folder)) {
            database.update("UPDATE format SET version = 999");
        }
        assertThatThrownBy(() -> Database.open(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("newer Liftplan");
    }

    @Test
    void aFileThatIsNoDatabaseIsRefusedAndLeftAlone() throws IOException {
        String text = "not a database ".repeat(1000);
        Path file = Files.writeString(folder.resolve("liftplan.mv.db"), text);
        assertThatThrownBy(() -> Database.open(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("damaged");
        assertThat(file).hasContent(text);
    }

    @Test
    void aSecondInstanceIsRefusedUntilTheFirstCloses() {
        Database first = Database.open(folder);
        assertThatThrownBy(() -> Database.open(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("already open");
        first.close();
        Database.open(folder).close();
    }

    @Test
    void savingAScenarioKeepsItsCatalog() {
        try (Liftplan liftplan = Liftplan.open(folder)) {
            assertThat(liftplan.scenarios().save(ScenarioFormat.defaults()).get(Keys.PRICES))
                    .isEqualTo("2026-04-29");
        }
        try (Database database = Database.open(folder)) {
            Catalog stored = new CatalogStore(database)
                    .find(new CatalogId(LocalDate.of(2026, 4, 29), 1))
                    .orElseThrow()
                    .read();
            assertThat(stored.rate("vm/us-central1/n2/vcpu/on_demand")
                            .orElseThrow()
                            .usd())
                    .isEqualTo(0.031611);
        }
    }

    private static Segment randomSegment(int size) {
        Random random = new Random(1);
        SegmentBuilder records = new SegmentBuilder();
        for (int row = 0; row < size; row++) {
            records.add();
            records.set(Column.NAME, "分析 " + row);
            for (Column column : List.of(Column.JOB_NUMBER, Column.START, Column.CPUS)) {
                records.set(column, random.nextInt());
            }
        }
        return records.build();
    }
}
