package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HybridCommandTest {
    @TempDir
    Path folder;

    /** One node is busy for 730 hours and a second for ten. Each costs $100 a month, and an e2-standard-16 $0.53609136 an hour. */
    @Test
    void writesTheCheapestSizeAsAScenario() throws IOException {
        Path history = Files.writeString(folder.resolve("jobs.txt"), """
                JobID|State|Submit|Start|End|AllocTRES
                1|COMPLETED|1775001600|1775001600|1777629600|cpu=16,mem=64G,node=1
                2|COMPLETED|1775088000|1775088000|1775124000|cpu=16,mem=64G,node=1
                """);
        Path costs = Files.writeString(folder.resolve("costs.yaml"), """
                period: whole
                machines: {processor: equal, reserveMemory: false}
                placement: {startupSeconds: 0, bootDiskGib: 0}
                servers: []
                hybrid: {returnedGibPerCpuHour: 0}
                onPrem: {hardwareUsd: 12000,  kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 0, spaceUsdPerYear: 0}
                """);
        Path best = folder.resolve("best.yaml");

        JsonNode sweep = Cli.json("hybrid", history, "--scenario", costs, "--out", best);
        JsonNode hybrid = Cli.json("estimate", history, "--scenario", best);

        assertThat(sweep.get("cheapestNodes").intValue()).isEqualTo(1);
        assertThat(sweep.at("/today/nodes/0/count").intValue()).isEqualTo(2);
        assertThat(hybrid.get("totalUsd").doubleValue()).isCloseTo(100 + 10 * 0.53609136, within(1e-6));
        assertThat(hybrid.at("/hybrid/burstCpuSeconds").doubleValue()).isEqualTo(16 * 36_000);
        assertThat(Cli.run("hybrid", history, "--scenario", costs).out())
                .contains("keeps 1 of your 2 nodes", "As recorded");
        Cli.run("hybrid", history).assertRefused(1, "still lacks");
    }
}
