package org.liftplan.core.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.liftplan.core.task.Causes;
import org.liftplan.core.task.Refusal;

/** Writes a file whole or not at all, so that a full disk leaves the old one as it was. */
final class WholeFile {
    private static final String UNCHANGED = " Nothing was changed.";

    private WholeFile() {}

    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses what is sure to fail, before the work of making the content. */
    static void check(Path file) {
        if (Files.isDirectory(file)) {
            throw new Refusal("Cannot write " + file + ": it is a folder. Give a file's name.");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Refusal("Cannot write " + file + ": it is a device or a pipe. Give a file's name.");
        }
        // Outside Windows an open file can be replaced, and its program would then save over the new one.
        String name = String.valueOf(file.getFileName());
        for (String lock : List.of("~$" + name, ".~lock." + name + "#")) {
            if (Files.exists(file) && Files.exists(file.resolveSibling(lock))) {
                throw new Refusal("Cannot write " + file
                        + ": it is open in Excel or LibreOffice. Close it there, or choose another name. If it is not open, delete "
                        + lock + " beside it." + UNCHANGED);
            }
        }
    }

    /** Writes the JSON if the file's name ends in .json, and otherwise the YAML. */
    static void writeSettings(Path file, Supplier<String> json, Supplier<String> yaml) {
        String text = (file.toString().toLowerCase(Locale.ROOT).endsWith(".json") ? json : yaml).get();
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    static void write(Path file, Content content) {
        check(file);
        Path target = behindLinks(file);
        // Not named after the target, whose name may already be as long as the system allows.
        Path draft = target.resolveSibling(".liftplan-" + UUID.randomUUID() + ".part");
        // Ctrl-C ends the program without running the finally block below.
        draft.toFile().deleteOnExit();
        try {
            try {
                Files.createDirectories(Objects.requireNonNullElse(target.getParent(), target));
                try (FileChannel channel =
                        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    keepPermissions(target, draft);
                    OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                    content.writeTo(CloseShieldOutputStream.wrap(out));
                    out.flush();
                    // Some file systems report a full disk or quota only now.
                    channel.force(false);
                }
                replace(target, draft);
            } finally {
                if (Files.exists(draft)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException e) {
            throw refusal(file, e);
        } catch (RuntimeException e) {
            // Libraries wrap the failures of the streams that they write to.
            throw e instanceof Refusal
                    ? e
                    : Causes.of(e)
                            .filter(IOException.class::isInstance)
                            .findFirst()
                            .<RuntimeException>map(cause -> refusal(file, (IOException) cause))
                            .orElse(e);
        }
    }

    /** A link stays a link, and the file that it leads to is replaced. */
    private static Path behindLinks(Path file) {
        try {
            return Files.isSymbolicLink(file) && Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        } catch (IOException e) {
            throw refusal(file, e);
        }
    }

    /** A file that was private stays so. */
    private static void keepPermissions(Path old, Path draft) {
        try {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        } catch (IOException | UnsupportedOperationException none) {
            // There is no old file, or its file system has no such permissions.
        }
    }

    /** Windows refuses this while a program has the old file open. */
    private static void replace(Path file, Path draft) throws IOException {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            if (!Files.exists(file)) {
                throw e;
            }
            throw new Refusal(
                    "Cannot replace " + file
                            + ": it is open in another program, or protected. Close it there, or choose another name."
                            + UNCHANGED,
                    e);
        }
    }

    private static Refusal refusal(Path file, IOException failure) {
        return Causes.isDiskFull(failure)
                ? new Refusal(
                        "Cannot write " + file + ": the disk is full. Make room, or choose another place." + UNCHANGED,
                        failure)
                : Refusal.of("write", file, failure);
    }
}
