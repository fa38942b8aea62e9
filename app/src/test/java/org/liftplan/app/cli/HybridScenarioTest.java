package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.ReportTotals;

/** One node is kept. The second of two runs finds it busy, and bursts after half an hour. */
class HybridScenarioTest {
    private static final String PARTITION = "wombat";

    @TempDir
    Path folder;

    private Path jobs;
    private Path scenario;

    @BeforeEach
    void write() throws IOException {
        jobs = Files.writeString(folder.resolve("jobs.txt"), """
                JobID|User|Partition|State|Submit|Start|End|AllocTRES
                1|ana|wombat|COMPLETED|2026-04-01T00:00:00|2026-04-01T00:00:00|2026-04-10T00:00:00|cpu=4,mem=16G,node=1
                2|ana|wombat|COMPLETED|2026-04-02T00:00:00|2026-04-02T00:00:00|2026-04-03T00:00:00|cpu=4,mem=16G,node=1
                """);
        scenario = Files.writeString(folder.resolve("hybrid.yaml"), """
                name: Mixed
                site: {nodes: [{count: 2, cpus: 4, memoryGib: 16, partitions: [wombat]}]}
                hybrid: {nodes: [{count: 1, cpus: 4, memoryGib: 16, partitions: [wombat]}], maxWaitMinutes: 30}
                onPrem: {hardwareUsd: 6000, ageYears: 2, kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 0, spaceUsdPerYear: 0}
                """);
    }

    @Test
    void aStoredHybridSaysWhatStaysAndBursts() {
        Path db = folder.resolve("data");
        assertThat(Cli.run("scenarios", "import", scenario, "--db", db).exit()).isZero();

        assertThat(Cli.run("scenarios", "show", "Mixed", "--db", db).out()).contains("maxWaitMinutes: 30");
        assertThat(Cli.run("estimate", jobs, "--scenario", "Mixed", "--db", db).out())
                .containsIgnoringWhitespaces("On 1 kept node: 1 run. In the cloud: 1 run, with 10.0% of the CPU-hours."
                        + " The simulated wait is 15 min 0 s on average");
    }

    @Test
    void theBlueprintIsOnlyTheCloudsPart() throws IOException {
        Path out = folder.resolve("cluster");
        Cli done = Cli.run("slurm", "blueprint", jobs, "--scenario", scenario, "--out", out);

        assertThat(done.exit()).as(done.err()).isZero();
        assertThat(Files.readString(out.resolve("README.md")))
                .contains("only the cloud's part", "cannot burst from your own controller");
        Cli.run("slurm", "blueprint", jobs, "--scenario", scenario, "--set", "hybrid.nodes[0].count=2", "--out", out)
                .assertRefused(1, "No run bursts");
    }

    @Test
    void maskingHidesTheKeptNodesPartitionAndKeepsTheFigure() throws IOException {
        Path pdf = folder.resolve("report.pdf");
        Path workbook = folder.resolve("report.xlsx");
        for (Path file : new Path[] {pdf, workbook}) {
            Cli done = Cli.run("report", jobs, "--scenario", scenario, "--mask", "--out", file);
            assertThat(done.exit()).as(done.err()).isZero();
        }

        double monthly = Cli.json("estimate", jobs, "--scenario", scenario)
                .get("monthlyUsd")
                .asDouble();
        assertThat(ReportTotals.text(pdf)).contains("$" + Math.round(monthly)).doesNotContain(PARTITION);
        try (ZipFile parts = new ZipFile(workbook.toFile())) {
            for (ZipEntry part : Collections.list(parts.entries())) {
                try (InputStream xml = parts.getInputStream(part)) {
                    assertThat(new String(xml.readAllBytes(), StandardCharsets.UTF_8))
                            .doesNotContain(PARTITION);
                }
            }
        }
    }
}
