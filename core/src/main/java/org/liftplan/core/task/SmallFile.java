package org.liftplan.core.task;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a text file that is held in memory whole, such as a scenario, so that every refusal names the file. */
public final class SmallFile {
    private static final int LARGEST_MIB = 4;
    private static final int LONGEST_MESSAGE = 1000;
    private static final int DECLARATION_BYTES = 200;
    private static final Pattern DECLARATION =
            Pattern.compile("\uFEFF?\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private SmallFile() {}

    /** {@code kind} is such as "a scenario". The text is UTF-8, or UTF-16 with a byte-order mark. */
    public static <T> T read(Path file, String kind, Function<String, T> parser) {
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder. Choose the file of " + kind + ".");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes((LARGEST_MIB << 20) + 1);
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        }
        if (bytes.length > LARGEST_MIB << 20) {
            throw new Refusal(file + " is over " + LARGEST_MIB + " MiB, the limit for " + kind + ". Check the path.");
        }
        String text = decode(file, kind, bytes);
        try {
            return parser.apply(text);
        } catch (Refusal e) {
            throw new Refusal(file + ": " + shortened(String.valueOf(e.getMessage())), e);
        }
    }

    /** The encoding that a text's XML declaration names. Any other text is UTF-8. */
    public static Charset declaredCharset(String text) {
        Matcher declaration = DECLARATION.matcher(text);
        return declaration.lookingAt() && Charset.isSupported(declaration.group(1))
                ? Charset.forName(declaration.group(1))
                : StandardCharsets.UTF_8;
    }

    public static Charset declaredCharset(byte[] bytes) {
        return declaredCharset(
                new String(bytes, 0, Math.min(bytes.length, DECLARATION_BYTES), StandardCharsets.ISO_8859_1));
    }

    private static String decode(Path file, String kind, byte[] bytes) {
        boolean wide =
                HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 2)).matches("fffe|feff");
        Charset charset = wide ? StandardCharsets.UTF_16 : declaredCharset(bytes);
        String text = new String(bytes, charset);
        if (text.replace("\uFEFF", "").isBlank()) {
            throw new Refusal(file + " is empty, so it is not " + kind + ".");
        }
        if (text.chars().anyMatch(character -> character < '\t')) {
            throw new Refusal(file + " is not text, so it is not " + kind + ".");
        }
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new Refusal(file + " is not " + charset + " text. Save it as " + charset + ".", e);
        }
    }

    /** A message may quote a value of any length. Its start names the place, and its end the remedy. */
    private static String shortened(String message) {
        return message.length() <= LONGEST_MESSAGE
                ? message
                : message.substring(0, LONGEST_MESSAGE / 4) + "…"
                        + message.substring(message.length() - LONGEST_MESSAGE / 2);
    }
}
