package org.liftplan.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChoosersTest {
    @Test
    void eachChooserReturnsToItsOwnFolderWhileThatIsThere(@TempDir Path home) throws IOException {
        Path exports = Files.createDirectory(home.resolve("exports"));
        Path backups = Files.createDirectory(home.resolve("backups"));
        Choosers folders = new Choosers(new HashMap<>());
        assertThat(folders.start("History"))
                .isEqualTo(Path.of(System.getProperty("user.home")).toFile());

        folders.chosen("History", exports.resolve("jobs.txt").toFile());
        folders.chosen("Backup", backups.resolve("lab.zip").toFile());
        folders.chosen("History", null);

        assertThat(folders.start("History")).isEqualTo(exports.toFile());
        assertThat(folders.start("Never used")).isEqualTo(backups.toFile());
        Files.delete(exports);
        assertThat(folders.start("History")).isEqualTo(backups.toFile());
    }
}
