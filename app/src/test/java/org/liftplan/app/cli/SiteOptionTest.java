package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;

class SiteOptionTest {
    private static final Path SESSION = TestFiles.file("site/session.txt");

    @TempDir
    Path folder;

    @Test
    void theOutputPricesAsItsAnswersDoWhenTheyAreGivenByHand() throws IOException {
        Path history = Files.writeString(folder.resolve("jobs.txt"), """
                JobID|State|Start|End|AllocTRES
                1|COMPLETED|2026-04-01T00:00:00|2026-04-03T00:00:00|cpu=8,mem=16G,node=1
                2|COMPLETED|2026-04-01T00:00:00|2026-04-03T00:00:00|cpu=2,mem=8G,node=1,gres/gpu=1
                """);

        JsonNode read = Cli.json("estimate", history, "--set", "period=whole", "--site", SESSION);
        JsonNode byHand = Cli.json(
                "estimate",
                history,
                "--set",
                "period=whole",
                "--set",
                "machines={cpu: core, processor: cascade-lake, gpus: {unnamed: nvidia-tesla-t4}}");

        assertThat(read.get("totalUsd").doubleValue())
                .isPositive()
                .isEqualTo(byHand.get("totalUsd").doubleValue());
        assertThat(read.get("warnings").toString()).doesNotContain("A100");
    }

    @Test
    void answersFromStandardInputCanBeSavedAsAScenario() throws IOException {
        InputStream original = System.in;
        Cli shown;
        try (InputStream in = Files.newInputStream(SESSION)) {
            System.setIn(in);
            shown = Cli.run("scenarios", "show", "--site", "-");
        } finally {
            System.setIn(original);
        }
        Path data = folder.resolve("data");
        Cli.json("scenarios", "import", Files.writeString(folder.resolve("site.yaml"), shown.out()), "--db", data);

        JsonNode stored = Cli.json("scenarios", "show", "Baseline", "--db", data);
        assertThat(shown.err()).contains("11 nodes, 496 CPUs and 8 GPUs", "Gold 6248R");
        assertThat(stored.at("/machines/processor").asText()).isEqualTo("cascade-lake");
        assertThat(stored.at("/site/nodes/0/count").intValue()).isEqualTo(9);
    }

    @Test
    void aFileOfAnotherKindIsRefusedByName() {
        Cli.run("estimate", TestFiles.LAB, "--site", TestFiles.LAB)
                .assertRefused(1, "recommended.txt", "scontrol show nodes");
    }
}
