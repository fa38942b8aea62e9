package org.liftplan.app.diagnostics;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The log in a data folder. It takes no text from its callers, so no name or secret can reach it. A log that cannot be
 * written stops nothing. For use on any thread.
 */
public final class FaultLog {
    static final int LARGEST_BYTES = 256 << 10;
    private static final List<String> NEWEST_FIRST = List.of("liftplan.log", "liftplan.1.log", "liftplan.2.log");
    private static final int SHARED_CHARACTERS = 24_000;

    private final Path dataFolder;
    private final Map<String, Integer> counts = new HashMap<>();
    private String unwritten = "";

    public FaultLog(Path dataFolder) {
        this.dataFolder = dataFolder;
    }

    public Path folder() {
        return dataFolder.resolve("logs");
    }

    /** Where the entries so far have gone, or empty if one could not be written. */
    public synchronized Optional<Path> written() {
        return unwritten.isEmpty() ? Optional.of(folder().resolve(NEWEST_FIRST.get(0))) : Optional.empty();
    }

    public synchronized void windowOpened() {
        append("Opened the window. " + Versions.inOneLine() + "\n");
    }

    /** A fault that repeats is written out once, and then counted at 10, 100, 1,000 and so on. */
    public synchronized Fault record(Throwable failure) {
        Fault fault = Fault.of(failure);
        int count = counts.merge(fault.code(), 1, Integer::sum);
        if (count == 1) {
            append(fault.code() + " in " + Versions.inOneLine() + "\n" + fault.trace());
        } else if (String.valueOf(count).matches("10+")) {
            append(fault.code() + " has happened " + count + " times\n");
        }
        return fault;
    }

    /** Versions, memory and the end of the log. It reads files. */
    public synchronized String diagnostics() {
        Runtime runtime = Runtime.getRuntime();
        String log = read(NEWEST_FIRST.get(1)) + read(NEWEST_FIRST.get(0)) + unwritten;
        return Versions.inOneLine() + "\n"
                + runtime.availableProcessors() + " processors, "
                + ((runtime.totalMemory() - runtime.freeMemory()) >> 20)
                + " of " + (runtime.maxMemory() >> 20) + " MiB in use\n\n"
                + end(log);
    }

    private void append(String entry) {
        String line = Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + entry;
        Path file = folder().resolve(NEWEST_FIRST.get(0));
        try {
            if (!Files.isDirectory(folder())) {
                // Never the data folder itself, which only the store may make.
                Files.createDirectory(folder());
            }
            if (Files.exists(file) && Files.size(file) >= LARGEST_BYTES) {
                rotate();
            }
            Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            unwritten = end(unwritten + line);
        }
    }

    private void rotate() throws IOException {
        for (int age = NEWEST_FIRST.size() - 1; age > 0; age--) {
            Path newer = folder().resolve(NEWEST_FIRST.get(age - 1));
            if (Files.exists(newer)) {
                Files.move(newer, folder().resolve(NEWEST_FIRST.get(age)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private String read(String name) {
        try {
            return Files.readString(folder().resolve(name));
        } catch (IOException e) {
            return "";
        }
    }

    private static String end(String log) {
        return log.length() <= SHARED_CHARACTERS
                ? log
                : log.substring(log.indexOf('\n', log.length() - SHARED_CHARACTERS) + 1);
    }
}
