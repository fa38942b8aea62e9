package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.PriceServer;
import org.liftplan.pricing.CatalogFile;

class PriceCommandsTest {
    private static final String N2_VCPU = "vm/us-central1/n2/vcpu/on_demand";

    @TempDir
    Path folder;

    private Path db;
    private Path key;
    private PriceServer google;

    @BeforeEach
    void start() throws IOException {
        db = folder.resolve("db");
        key = Files.writeString(folder.resolve("key"), PriceServer.KEY + "\n");
        google = new PriceServer();
    }

    @AfterEach
    void stop() {
        google.close();
    }

    @Test
    void aRefreshBecomesTheNewestCatalogAndKeepsWhatItDidNotFind() throws IOException {
        JsonNode refreshed = refresh();
        assertThat(refreshed.get("changed").findValuesAsText("overThreefold")).containsExactly("true", "false");
        assertThat(refreshed.get("kept").findValuesAsText("asOf")).contains("2026-04-29");
        // 8 vCPUs at $0.05 and 32 GiB at $0.02.
        assertThat(listed(db, "n2-standard-8").get("usdPerHour").asDouble()).isCloseTo(1.04, within(1e-9));
        assertThat(listed(db, "n2-standard-8").get("asOf")).isEqualTo(refreshed.get("pricesAsOf"));
        assertThat(listed(db, "e2-standard-8").get("asOf").asText()).isEqualTo("2026-04-29");
        assertThat(refresh().get("stored").asBoolean()).isFalse();
        assertThat(Files.readString(db.resolve("liftplan.mv.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain(PriceServer.KEY);
    }

    @Test
    void aSecondRefreshOfOneDayMovesNoScenarioUntilItIsToldTo() throws IOException {
        Path jobs = Files.writeString(folder.resolve("jobs.txt"), """
            JobID|State|Submit|Start|End|AllocTRES
            1|COMPLETED|2026-01-05T00:00:00|2026-01-05T00:00:00|2026-01-05T10:00:00|cpu=8,mem=16G,node=1
            """);
        Cli.json("import", jobs, "--workload", "lab", "--db", db);
        String first = refresh().get("catalog").asText();
        saveScenario();
        assertThat(compute()).isCloseTo(10.4, within(1e-6));

        google.charge(0.06, 0.02);
        String second = refresh().get("catalog").asText();
        assertThat(second).isGreaterThan(first);
        JsonNode preview = Cli.json("prices", "move", "--db", db).at("/scenarios/0");
        assertThat(preview.get("prices").asText()).isEqualTo(first);
        assertThat(preview.get("afterUsd").asDouble())
                .isGreaterThan(preview.get("beforeUsd").asDouble());
        assertThat(compute()).isCloseTo(10.4, within(1e-6));
        Cli.run("prices", "delete", first, "--db", db).assertRefused(1, "used by mine");

        Cli.json("prices", "move", "mine", "--apply", "--db", db);
        assertThat(compute()).isCloseTo(11.2, within(1e-6));
        Cli.json("prices", "override", "--scenario", "mine", N2_VCPU + "=0.01", "--db", db);
        assertThat(compute()).isCloseTo(7.2, within(1e-6));
        Cli.run("prices", "override", "--scenario", "mine", "vm/us-central1/n2/vcpu=1", "--db", db)
                .assertRefused(1, "a rate's id");
        Cli.json("prices", "override", "--scenario", "mine", "--clear", N2_VCPU, "--db", db);
        assertThat(compute()).isCloseTo(11.2, within(1e-6));

        Cli.json("prices", "delete", first, "--db", db);
        assertThat(catalogs(db)).containsExactly("2026-04-29", second);
    }

    @Test
    void aFailureHalfWayOrABadKeyLeavesTheOldCatalog() throws IOException {
        String stored = refresh().get("catalog").asText();
        google.charge(0.5, 0.5);
        google.failAfterComputeEngine();
        Cli.run(refreshing()).assertRefused(1, "403", "unchanged");
        Files.writeString(key, "mistyped-key");
        Cli refused = Cli.run(refreshing());
        refused.assertRefused(1, "API key was refused");
        assertThat(refused.err()).doesNotContain("mistyped-key");
        Files.writeString(key, "");
        Cli.run(refreshing()).assertRefused(1, "GOOGLE_API_KEY");
        assertThat(catalogs(db)).containsExactly("2026-04-29", stored);
        assertThat(listed(db, "n2-standard-8").get("usdPerHour").asDouble()).isCloseTo(1.04, within(1e-9));
    }

    @Test
    void aCatalogTravelsAsAFileAndTakesThePlaceOfNone() {
        Path offline = folder.resolve("offline");
        Path file = folder.resolve("prices.zip");
        refresh();
        Cli.json("prices", "export", "--out", file, "--db", db);
        google.charge(0.06, 0.02);
        db = offline;
        String own = refresh().get("catalog").asText();

        assertThat(Cli.json("prices", "import", file, "--db", offline)
                        .get("stored")
                        .asBoolean())
                .isTrue();
        assertThat(Cli.json("prices", "import", file, "--db", offline)
                        .get("stored")
                        .asBoolean())
                .isFalse();
        assertThat(catalogs(offline)).hasSize(3);
        assertThat(Cli.json("prices", "changes", "--db", offline).get("from").asText())
                .isEqualTo(catalogs(offline).get(1));
        assertThat(Cli.json(
                                "prices",
                                "changes",
                                "--from",
                                own,
                                "--to",
                                catalogs(offline).stream()
                                        .skip(1)
                                        .filter(id -> !id.equals(own))
                                        .findFirst()
                                        .orElseThrow(),
                                "--db",
                                offline)
                        .get("changed"))
                .singleElement()
                .extracting(move -> move.get("afterUsd").asDouble())
                .isEqualTo(0.05);
    }

    @Test
    void aFileThatCannotBeTrustedIsNotImported() throws IOException {
        Path file = folder.resolve("bad.zip");
        Files.writeString(file, "hello");
        Cli.run("prices", "import", file, "--db", db).assertRefused(1, "not a price catalog");
        Files.write(file, Arrays.copyOf(CatalogFile.bundled().toZip(), 50_000));
        Cli.run("prices", "import", file, "--db", db).assertRefused(1, "cut short");
        importEdited("catalog.csv", "\n1,", "\n2,").assertRefused(1, "newer Liftplan");
        importEdited("catalog.csv", "2026", "2999").assertRefused(1, "yet to come");
        importEdited("rates.csv", N2_VCPU + ",0.031611", N2_VCPU + ",0").assertRefused(1, N2_VCPU + " costs 0");
        assertThat(catalogs(db)).containsExactly("2026-04-29");
    }

    @Test
    void theSnapshotIsWrittenAsItIsBundledButForTheNewPrices() throws IOException {
        String day = Cli.json("prices", "snapshot", "--out", folder, "--endpoint", google.endpoint(), "--key-file", key)
                .get("pricesAsOf")
                .asText();
        Set<String> bundled = new String(CatalogFile.bundled().files().get("rates.csv"), StandardCharsets.UTF_8)
                .lines()
                .collect(Collectors.toSet());
        List<String> written = Files.readAllLines(folder.resolve("rates.csv"));
        assertThat(written.size()).isEqualTo(bundled.size());
        assertThat(written.stream().filter(line -> !bundled.contains(line)))
                .containsExactly(
                        N2_VCPU + ",0.05,vcpu_hour," + day, "vm/us-central1/n2/memory/on_demand,0.02,gib_hour," + day);
    }

    @Test
    void findsRatesAndComparesRegionsWithoutAStore() {
        assertThat(Cli.json("prices", "rates", "databricks", "jobs", "premium", "--region", "us-east4")
                        .get("rates")
                        .findValuesAsText("usd"))
                .containsExactly("0.15", "0.35");
        JsonNode cheapest =
                Cli.json("prices", "list", "--machine", "n2-standard-8").at("/prices/0");
        assertThat(cheapest.get("usdPerHour").asDouble()).isCloseTo(0.388472, within(1e-6));
    }

    private Cli importEdited(String table, String text, String replacement) throws IOException {
        Path file = folder.resolve("edited.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : CatalogFile.bundled().files().entrySet()) {
                String csv = new String(entry.getValue(), StandardCharsets.UTF_8);
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write((entry.getKey().equals(table) ? csv.replace(text, replacement) : csv)
                        .getBytes(StandardCharsets.UTF_8));
            }
        }
        return Cli.run("prices", "import", file, "--db", db);
    }

    private void saveScenario() throws IOException {
        Cli.json("scenarios", "import", Files.writeString(folder.resolve("mine.yaml"), """
            version: 1
            name: mine
            rules: [{machine: n2-standard-8}]
            placement: {startupSeconds: 0}
            """), "--db", db);
    }

    private double compute() {
        return Cli.json("estimate", "--workload", "lab", "--scenario", "mine", "--db", db)
                .at("/lines/compute")
                .asDouble();
    }

    private Object[] refreshing() {
        return new Object[] {"prices", "refresh", "--endpoint", google.endpoint(), "--key-file", key, "--db", db};
    }

    private JsonNode refresh() {
        return Cli.json(refreshing());
    }

    private static JsonNode listed(Path data, String machine) {
        return Cli.json("prices", "list", "--region", "us-central1", "--machine", machine, "--db", data)
                .at("/prices/0");
    }

    private static List<String> catalogs(Path data) {
        return Cli.json("prices", "catalogs", "--db", data).findValuesAsText("catalog");
    }
}
