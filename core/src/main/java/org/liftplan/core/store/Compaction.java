package org.liftplan.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

/** The database only grows while it is open. Once it is closed and mostly waste, a tight copy takes its place. */
final class Compaction {
    private static final long LEAST_WASTE_BYTES = 1 << 20;

    private Compaction() {}

    /** The original is sound and stays until the copy has been checked, so a failure is not worth a word. */
    static void ifWorthwhile(DataFolder folder) {
        try {
            long size = Files.size(folder.path().resolve(DataFolder.DATABASE));
            if (size < LEAST_WASTE_BYTES) {
                return;
            }
            long live = H2File.liveBytes(folder.path());
            if (size - live < Math.max(live, LEAST_WASTE_BYTES)
                    || Files.getFileStore(folder.path()).getUsableSpace() < 2 * live + LEAST_WASTE_BYTES) {
                return;
            }
            Path draft = folder.newDraft();
            H2File.copyLive(folder.path(), draft);
            Seal.check(draft);
            folder.adoptDraft();
        } catch (IOException | SQLException | RuntimeException | OutOfMemoryError e) {
            // The next closing tries again.
        } finally {
            folder.discardDraft();
        }
    }
}
