package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;

class YarnImportCommandTest {
    @TempDir
    Path folder;

    @Test
    void aFolderIsImportedInTheWordsOfApplicationsAndOnlyOnce() {
        Path files = TestFiles.file("yarn-files/mixed");

        assertThat(Cli.run("import", files, "--workload", "w", "--db", folder).out())
                .containsPattern("Ended applications +6")
                .contains("Hadoop 3.3.6, Fair Scheduler, 8 GiB, 8 vcores")
                .doesNotContain("runs");
        JsonNode again =
                Cli.json("import", files, "--workload", "w", "--db", folder).get("rows");
        assertThat(again.get("duplicates").asLong())
                .isPositive()
                .isEqualTo(again.get("read").asLong());
        assertThat(Cli.json("usage", "--workload", "w", "--db", folder)
                        .get("vcoreSeconds")
                        .asLong())
                .isEqualTo(2794);
    }
}
