package org.liftplan.core.slurm;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scripts and pages that lie beside these classes. */
final class Templates {
    private Templates() {}

    /** Replaces each %NAME% in one pass, so that nothing within a value is replaced in turn. */
    static String fill(String name, Map<String, String> values) {
        return Pattern.compile("%([A-Z]+)%")
                .matcher(read(name))
                .replaceAll(hole -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(hole.group(1)))));
    }

    /** They run on Linux, whatever line ends Git gave them. */
    static String read(String name) {
        try {
            return Resources.toString(Resources.getResource(Templates.class, name), StandardCharsets.UTF_8)
                    .replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
