package org.liftplan.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;

class BackupCommandsTest {
    @TempDir
    Path temp;

    @Test
    void aDamagedStoreIsRefusedThenRestored() throws IOException {
        Path db = temp.resolve("db");
        Path backup = temp.resolve("lab.zip");
        Cli.json("import", TestFiles.LAB, "--workload", "lab", "--db", db);
        JsonNode usage = Cli.json("usage", "--workload", "lab", "--db", db);
        assertThat(Cli.json("backup", "--out", backup, "--db", db).get("file").asText())
                .isEqualTo(backup.toString());

        Files.write(db.resolve("liftplan.mv.db"), new byte[0]);
        Cli.run("workloads", "--db", db).assertRefused(1, "is damaged", "liftplan restore");
        Cli.run("backup", backup, "--db", db).assertRefused(1, "is damaged");
        Cli.run("restore", TestFiles.LAB, "--db", db).assertRefused(1, "recommended.txt is not a Liftplan backup");

        assertThat(Path.of(Cli.json("restore", backup, "--db", db)
                        .get("replacedKeptAs")
                        .asText()))
                .exists();
        assertThat(Cli.json("usage", "--workload", "lab", "--db", db)).isEqualTo(usage);
    }

    @Test
    void aFolderWithNoDataIsNotBackedUp() {
        Cli.run("backup", temp.resolve("lab.zip"), "--db", temp.resolve("slip")).assertRefused(1, "nothing to back up");
        assertThat(temp).isEmptyDirectory();
    }
}
