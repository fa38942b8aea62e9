package org.liftplan.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A file that has been used for a while holds much that is out of date, among what is not. */
class LongUsedStoreTest {
    private static final int OPENINGS = Integer.getInteger("kill.openings", 14);
    private static final int MOMENTS_PER_CRASH = Integer.getInteger("kill.every", 9);

    @TempDir
    Path temp;

    private int saved;
    private int moments;

    /** A copy of the folder, and the number of edits that had been saved when it was made. */
    private record Crash(Path folder, int saved) {}

    @AfterEach
    void stop() {
        WatchedDisk.stop();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows lets nothing copy a database that is open")
    void aCrashKeepsEveryEditThatWasSaved() throws IOException {
        Random random = new Random(Integer.getInteger("kill.seed", 1));
        Path folder = temp.resolve("data");
        try (Database database = Database.open(folder)) {
            new DocumentStore(database, "note").put("count", "0");
        }
        for (int opening = 0; opening < OPENINGS; opening++) {
            List<Crash> crashes = edit(folder, random);
            // Later on, the user goes on from a crash, and has another.
            if (opening > 9 && opening % 2 == 0) {
                Crash last = crashes.get(random.nextInt(crashes.size()));
                folder = Stores.copy(last.folder(), temp.resolve("resumed" + opening));
                saved = count(Stores.copy(last.folder(), temp.resolve("counted" + opening)));
            }
            for (Crash crash : crashes) {
                int count = count(crash.folder());
                assertThat(count).as("%s", crash).isBetween(crash.saved(), crash.saved() + 1);
                assertThat(count(crash.folder())).as("%s, opened again", crash).isEqualTo(count);
            }
        }
    }

    private List<Crash> edit(Path folder, Random random) throws IOException {
        List<Crash> crashes = new ArrayList<>();
        WatchedDisk.watch(() -> {
            if (++moments % MOMENTS_PER_CRASH == 0) {
                crashes.add(crash(folder, "writing" + moments));
            }
        });
        try (Database database = Database.open(folder)) {
            DocumentStore notes = new DocumentStore(database, "note");
            for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
                database.atomically(() -> {
                    notes.put("count", String.valueOf(saved + 1));
                    notes.put("text " + random.nextInt(4), "x".repeat(1 << random.nextInt(18)));
                });
                saved++;
                crashes.add(crash(folder, "idle" + moments));
            }
        }
        WatchedDisk.stop();
        return crashes;
    }

    private Crash crash(Path folder, String name) throws IOException {
        return new Crash(Stores.copy(folder, temp.resolve(name)), saved);
    }

    private static int count(Path folder) {
        try (Database database = Database.open(folder)) {
            return Integer.parseInt(
                    new DocumentStore(database, "note").find("count").orElseThrow());
        }
    }
}
