package org.liftplan.core.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.liftplan.core.task.Refusal;

/** Reads a text file that is held in memory whole, such as a scenario, so that every refusal names the file. */
public final class SmallFile {
    private static final int LARGEST_MIB = 4;
    private static final int LONGEST_MESSAGE = 1000;

    private SmallFile() {}

    /** Parses a file's exact text, as {@link Encoding} defines it. {@code kind} names the file, such as "a scenario". */
    public static <T> T read(Path file, String kind, Function<String, T> parser) {
        return read(file, kind, LARGEST_MIB, parser);
    }

    /** The same, for a kind of file that has a limit of its own. */
    public static <T> T read(Path file, String kind, int largestMib, Function<String, T> parser) {
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder. Choose the file of " + kind + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), kind, largestMib, parser);
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        }
    }

    /** The same, for a stream that refusals call by a name. */
    public static <T> T read(InputStream in, String name, String kind, int largestMib, Function<String, T> parser)
            throws IOException {
        byte[] bytes = in.readNBytes((largestMib << 20) + 1);
        if (bytes.length > largestMib << 20) {
            throw new Refusal(name + " is over " + largestMib + " MiB, the limit for " + kind + ". Check the path.");
        }
        String text = Encoding.read(bytes);
        if (Encoding.shown(text).isBlank()) {
            throw new Refusal(name + " is empty, so it is not " + kind + ".");
        }
        if (text.chars().anyMatch(character -> character < '\t')) {
            throw new Refusal(name + " is not text, so it is not " + kind + ".");
        }
        try {
            return parser.apply(text);
        } catch (Refusal e) {
            throw new Refusal(name + ": " + shortened(Encoding.shown(String.valueOf(e.getMessage()))), e);
        }
    }

    /** Cuts the middle out of a message that quotes a long value. Its start names the place, and its end the remedy. */
    private static String shortened(String message) {
        return message.length() <= LONGEST_MESSAGE
                ? message
                : message.substring(0, LONGEST_MESSAGE / 4) + "…"
                        + message.substring(message.length() - LONGEST_MESSAGE / 2);
    }
}
