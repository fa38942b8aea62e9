package org.liftplan.core.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one file of delimited sacct output is written.
 *
 * @param header the header line, which comes again where exports were joined; empty for a file without one
 * @param bodyStart the number of bytes before the first record
 * @param linesBeforeBody the number of lines in those bytes
 */
record Dialect(String delimiter, Layout layout, String header, int bodyStart, int linesBeforeBody) {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[A-Za-z]+([^A-Za-z0-9]+)");
    private static final List<String> USUAL_DELIMITERS = List.of("|", "\t", ";", ",");

    /** Room for a shell prompt or sacct's own warnings above the header. */
    private static final int MOST_LINES_BEFORE_HEADER = 20;

    /** Finds the dialect from the start of a file, or refuses the file. */
    static Dialect detect(String file, byte[] head, List<String> givenColumns) {
        int start = head.length >= 3 && new String(head, 0, 3, UTF_8).equals("\uFEFF") ? 3 : 0;
        String text = new String(head, start, head.length - start, UTF_8);
        if (text.isBlank()) {
            throw ExportCommand.refuse(file, "is empty.");
        }
        if (text.indexOf('\0') >= 0) {
            throw ExportCommand.refuse(file, "is not UTF-8 text. If it is compressed, unpack it first.");
        }
        Dialect dialect = withHeader(head, start)
                .or(() -> withoutHeader(text, start, givenColumns))
                .orElseThrow(
                        () -> ExportCommand.refuse(
                                file,
                                "does not begin with a header of sacct's field names. If it has none, give them with --columns."));
        dialect.layout().lack().ifPresent(lack -> {
            throw ExportCommand.refuse(file, lack);
        });
        if (dialect.delimiter().isBlank() && dialect.delimiter().contains(" ")) {
            throw ExportCommand.refuse(file, "is in fixed-width columns, which cannot be read.");
        }
        return dialect;
    }

    Splitter splitter() {
        return new Splitter(layout, delimiter);
    }

    private static Optional<Dialect> withHeader(byte[] head, int start) {
        int from = start;
        for (int line = 1; line <= MOST_LINES_BEFORE_HEADER && from < head.length; line++) {
            int next = Lines.next(head, from, head.length);
            String header = new String(head, from, Lines.end(head, from, next) - from, UTF_8);
            Matcher first = BETWEEN_NAMES.matcher(header.stripLeading());
            if (first.lookingAt()) {
                String delimiter =
                        first.group(1).matches(" +") ? " " : first.group(1).replace(" ", "");
                Layout layout = new Layout(List.of(header.split(Pattern.quote(delimiter), -1)));
                if (layout.recognised() >= 2) {
                    return Optional.of(new Dialect(delimiter, layout, header, next, line));
                }
            }
            from = next;
        }
        return Optional.empty();
    }

    private static Optional<Dialect> withoutHeader(String text, int start, List<String> columns) {
        String line = text.lines()
                .filter(candidate -> !candidate.isBlank())
                .findFirst()
                .orElse("");
        for (String delimiter : columns.isEmpty() ? List.<String>of() : USUAL_DELIMITERS) {
            int pieces = line.split(Pattern.quote(delimiter), -1).length;
            if (pieces >= columns.size()) {
                List<String> names = new ArrayList<>(columns);
                if (pieces > columns.size() && line.endsWith(delimiter)) {
                    names.add("");
                }
                return Optional.of(new Dialect(delimiter, new Layout(names), "", start, 0));
            }
        }
        return Optional.empty();
    }
}
