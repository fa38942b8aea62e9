package org.liftplan.core.service;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.liftplan.core.store.BackupZip;
import org.liftplan.core.task.Progress;

/** Writes and restores backups. Each is one file with all that a data folder holds. */
public record Backups(Liftplan liftplan) {

    /** Whether Liftplan has ever stored anything in a folder. */
    public static boolean holdsData(Path dataFolder) {
        return BackupZip.holdsData(dataFolder);
    }

    /** A file name with the date and time in it. */
    public static String suggestedName() {
        return BackupZip.name("liftplan");
    }

    /**
     * Checks a backup, then puts it in the place of the data in a folder, which must not be open and may be damaged.
     * Returns a backup of what it replaced, if there was anything.
     */
    public static Optional<Path> restore(Path backup, Path dataFolder, Progress progress) {
        return BackupZip.restore(backup, dataFolder, progress);
    }

    /** Writes a backup whole or not at all. Given a folder, it chooses the file's name. Returns the file. */
    public Path write(Path fileOrFolder, boolean overwrite, Progress progress) {
        Path file = Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve(suggestedName()) : fileOrFolder;
        liftplan.guard()
                .approve(file, FileKind.BACKUP, overwrite)
                .write(out -> liftplan.database().backUp(out, progress));
        return file;
    }
}
