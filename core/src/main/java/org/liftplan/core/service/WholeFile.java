package org.liftplan.core.service;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.liftplan.core.task.Refusal;

/** Writes a file whole or not at all, so that a full disk leaves the old one as it was. */
final class WholeFile {
    private WholeFile() {}

    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static void write(Path file, Content content) {
        Path target = file.toAbsolutePath();
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            try {
                Files.createDirectories(Objects.requireNonNullElse(target.getParent(), target));
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                    content.writeTo(out);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                if (Files.exists(draft)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException e) {
            throw Refusal.of("write", file, e);
        }
    }
}
