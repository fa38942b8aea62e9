package org.liftplan.core.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.liftplan.core.task.Progress;

/** A data folder that this process has to itself, and the names of what is in it. */
record DataFolder(Path path, Path realPath, Path draft, FileChannel lockFile) implements AutoCloseable {
    static final String DATABASE = "liftplan.mv.db";
    static final String SEAL = "liftplan.seal";
    static final Pattern OWN_NAMES = Pattern.compile("(?i)liftplan\\.(mv\\.db|seal(\\.part)?|lock|draft|prices)");

    /** Closing any channel to a file drops the whole process's lock on it, so a second one must never be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    /** Makes the folder if need be, and clears away what a process that was killed left half done. */
    static DataFolder lock(Path given) {
        Path path = given.toAbsolutePath().normalize();
        try {
            Path realPath = Files.createDirectories(Files.isDirectory(path) ? path.toRealPath() : path)
                    .toRealPath();
            Path database = path.resolve(DATABASE);
            if (!Files.isWritable(path) || (Files.exists(database) && !Files.isWritable(database))) {
                throw StoreFailures.readOnly(path);
            }
            if (!HELD.add(realPath)) {
                throw StoreFailures.inUse(path);
            }
            try {
                DataFolder folder = new DataFolder(path, realPath, path.resolve("liftplan.draft"), acquire(path));
                folder.discardDraft();
                return folder;
            } catch (IOException | RuntimeException e) {
                HELD.remove(realPath);
                throw e;
            }
        } catch (IOException e) {
            throw StoreFailures.of(path, e);
        }
    }

    /** An empty folder in which to prepare a database that is to take the place of this one. */
    Path newDraft() throws IOException {
        return emptyDraft() ? draft : Files.createDirectory(draft);
    }

    /** One rename decides between the old database and the draft. */
    void adoptDraft() throws IOException {
        sync(draft.resolve(DATABASE));
        Files.deleteIfExists(path.resolve(SEAL));
        replace(path.resolve(DATABASE), draft.resolve(DATABASE));
        if (Files.exists(draft.resolve(SEAL))) {
            Files.move(draft.resolve(SEAL), path.resolve(SEAL), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    Path backups() {
        return path.resolve("backups");
    }

    /** The name for a new automatic backup, with a number after it if one already has it. */
    String freeBackupName(String wanted) {
        String name = wanted;
        for (int copy = 2; Files.exists(backups().resolve(name)); copy++) {
            name = wanted.replace(".zip", "-" + copy + ".zip");
        }
        return name;
    }

    /** Packs a closed database, sound or not, into the folder of backups. The draft folder must exist. */
    Path keep(Path from, String name, Progress progress) throws IOException {
        Path part = draft.resolve("backup.part");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part))) {
            BackupZip.pack(from, out, progress);
        }
        sync(part);
        Path backups = Files.createDirectories(backups());
        return replace(backups.resolve(name), part);
    }

    @Override
    public void close() {
        try {
            lockFile.close();
        } catch (IOException e) {
            throw StoreFailures.of(path, e);
        } finally {
            HELD.remove(realPath);
        }
    }

    static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** A file that was private stays so. */
    private static Path replace(Path old, Path fresh) throws IOException {
        try {
            Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(old));
        } catch (IOException | UnsupportedOperationException none) {
            // There is no old file, or its file system has no such permissions.
        }
        return Files.move(fresh, old, StandardCopyOption.ATOMIC_MOVE);
    }

    private static FileChannel acquire(Path path) throws IOException {
        FileChannel lock =
                FileChannel.open(path.resolve("liftplan.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw StoreFailures.inUse(path);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Removes the draft folder if it can. What is left does no harm, be it a file manager's own file or one that a virus scanner has open. */
    void discardDraft() {
        try {
            if (emptyDraft()) {
                Files.delete(draft);
            }
        } catch (IOException inTheWay) {
            // The next opening tries again.
        }
    }

    /** Deletes only files with our own names, since the user may keep other things there. Returns whether there is a draft. */
    private boolean emptyDraft() throws IOException {
        if (!Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(draft, "{liftplan.*,backup.part}")) {
            for (Path file : files) {
                PathUtils.delete(file);
            }
        }
        return true;
    }
}
