package org.liftplan.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.core.service.Backups;
import org.liftplan.core.task.Progress;

class CompactionTest {
    private static final int TIGHT_BYTES = 500_000;

    @TempDir
    Path temp;

    private Path folder;
    private List<String> before;

    @BeforeEach
    void fill() throws IOException {
        folder = Stores.fill(temp.resolve("data"));
        before = Stores.contents(folder);
    }

    @AfterEach
    void stop() {
        WatchedDisk.stop();
    }

    @Test
    void whatWasDeletedGivesItsSpaceBack() throws IOException {
        try (Database database = Database.open(folder)) {
            new DocumentStore(database, "note").put("large", "x".repeat(5_000_000));
        }
        assertThat(size(folder)).isGreaterThan(5_000_000);

        try (Database database = Database.open(folder)) {
            new DocumentStore(database, "note").delete("large");
        }

        assertThat(size(folder)).isLessThan(TIGHT_BYTES);
        assertThat(Files.readString(folder.resolve(DataFolder.SEAL))).containsPattern("crc32c=\\d");
        assertThat(folder.resolve("liftplan.draft")).doesNotExist();
        assertThat(Stores.contents(folder)).isEqualTo(before);
    }

    @Test
    void aDiskThatFillsAtAnyMomentOfClosingLosesNothing() throws IOException {
        AtomicInteger room = new AtomicInteger();
        WatchedDisk.watch(() -> {
            if (room.decrementAndGet() < 0) {
                throw new IOException("No space left on device");
            }
        });
        boolean filled = true;
        for (int writes = 0; filled; writes++) {
            Path copy = Stores.copy(folder, temp.resolve("full" + writes));
            room.set(Integer.MAX_VALUE);
            try (Database database = Database.open(copy)) {
                Stores.waste(database);
                room.set(writes);
            }
            filled = room.getAndSet(Integer.MAX_VALUE) < 0;

            assertThat(copy.resolve("liftplan.draft")).doesNotExist();
            assertThat(Stores.contents(copy)).as("Full after %d", writes).isEqualTo(before);
            assertThat(filled || size(copy) < TIGHT_BYTES).isTrue();
        }
    }

    @Test
    void aBackupIsTightAndWorkGoesOnAfterIt() throws IOException {
        Path backup = temp.resolve("backup.zip");
        try (Database database = Database.open(folder);
                OutputStream out = Files.newOutputStream(backup)) {
            Stores.waste(database);
            database.backUp(out, Progress.NONE);
            new DocumentStore(database, "note").put("after", "saved");
        }

        Path restored = temp.resolve("restored");
        Backups.restore(backup, restored, Progress.NONE);
        assertThat(size(restored)).isLessThan(TIGHT_BYTES);
        assertThat(Stores.contents(restored)).isEqualTo(before);
        assertThat(Stores.contents(folder)).containsAll(before).contains("DOCUMENT|note|after|saved");
    }

    @Test
    void aStrayFileInTheDraftOfAKilledProcessStopsNothing() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("liftplan.draft")).resolve(DataFolder.DATABASE), "half");
        Files.writeString(folder.resolve("liftplan.draft/.DS_Store"), "left by a file manager");
        try (Database database = Database.open(folder)) {
            Stores.waste(database);
        }

        assertThat(size(folder)).isLessThan(TIGHT_BYTES);
        assertThat(folder.resolve("liftplan.draft/.DS_Store")).exists();
        assertThat(Stores.contents(folder)).isEqualTo(before);
    }

    private static long size(Path folder) throws IOException {
        return Files.size(folder.resolve(DataFolder.DATABASE));
    }
}
