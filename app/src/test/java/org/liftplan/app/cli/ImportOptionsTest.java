package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;

class ImportOptionsTest {
    @TempDir
    Path folder;

    @Test
    void aReportIsRefusedUntilItsAmbiguitiesAreAnsweredAndTheAnswersAreRemembered() throws IOException {
        String header = "Nr;Beginn;Dauer;Kerne\n";
        Path first = Files.writeString(folder.resolve("first.csv"), header + "1;01/02/2026 08:00;1,500;4\n");
        Path second = Files.writeString(folder.resolve("second.csv"), header + "2;01/03/2026 08:00;2,000;1\n");
        Path db = folder.resolve("db");
        assertThat(Cli.run("import", first, "--workload", "w", "--db", db).exit())
                .isEqualTo(1);

        Cli.json(
                "import",
                first,
                "--workload",
                "w",
                "--db",
                db,
                "--timezone",
                "UTC",
                "--map",
                "Nr=job-id",
                "--map",
                "Beginn=start",
                "--map",
                "Dauer=run-time",
                "--map",
                "Kerne=cpus",
                "--unit",
                "Dauer=hours",
                "--date-order",
                "day-first",
                "--decimal",
                "comma");
        Cli.json("import", second, "--workload", "w", "--db", db);

        JsonNode months = Cli.json("usage", "--workload", "w", "--db", db, "--by", "month")
                .get("groups");
        assertThat(months.at("/2026-02/cpuSeconds").asLong()).isEqualTo(4 * 5400);
        assertThat(months.at("/2026-03/cpuSeconds").asLong()).isEqualTo(7200);
    }

    @Test
    void theYearCanComeFirst(@TempDir Path home) throws IOException {
        Path jobs = Files.writeString(
                home.resolve("jobs.txt"),
                "JobID|Start|Elapsed|AllocCPUS\n1|26-04-02 08:00:00|01:00:00|1\n2|26-04-20 08:00:00|01:00:00|2\n");

        JsonNode months = Cli.json("usage", jobs, "--date-order", "year-first", "--by", "month")
                .get("groups");

        assertThat(months.at("/2026-04/cpuSeconds").asLong()).isEqualTo(3 * 3600);
    }

    @Test
    void rejectedRowsAreSavedAndEveryLaterTotalAdmitsThem() throws IOException {
        Path jobs = Files.writeString(
                folder.resolve("jobs.txt"),
                "JobID|State|Elapsed|AllocCPUS\n1|COMPLETED|01:00:00|2\n2|COMPLETED|soon|2\n");
        Path db = folder.resolve("db");

        JsonNode problem = Cli.json(
                        "import", jobs, "--workload", "w", "--db", db, "--problems", folder.resolve("bad.csv"))
                .at("/problems/0");

        assertThat(problem.get("line").asInt()).isEqualTo(3);
        assertThat(folder.resolve("bad.csv")).content().contains("soon");
        assertThat(Cli.run("estimate", "--workload", "w", "--db", db).err()).contains("leave out 1 rejected row");
    }

    @Test
    void undoTakesBackTheLatestImport() {
        Cli.json("import", TestFiles.file("slurm/recommended-earlier.txt"), "--workload", "w", "--db", folder);
        Cli.json("import", TestFiles.LAB, "--workload", "w", "--db", folder);

        Cli.json("workloads", "undo", "w", "--db", folder);

        assertThat(Cli.json("usage", "--workload", "w", "--db", folder)
                        .get("cpuSeconds")
                        .asLong())
                .isEqualTo(18_529_018);
    }
}
