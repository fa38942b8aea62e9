package org.liftplan.core.ingest.tables.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.ingest.tables.mapping.CellTable;
import org.liftplan.core.ingest.tables.mapping.TableHeader;
import org.liftplan.core.ingest.tables.mapping.TableRow;
import org.liftplan.core.ingest.tables.mapping.Tabular;
import org.liftplan.core.support.Encoding;

/**
 * sacct's default output. Widths count bytes, so lines are held as Latin-1, a character for each byte, until they are cut.
 *
 * @param gutters the position of the space after each column
 */
record FixedWidth(List<Integer> gutters) {
    private static final Pattern DASHES = Pattern.compile("-+( -+)+ *");
    private static final int JOB_ID_WIDTH = 12;

    /** Empty unless the text has sacct's line of dashes or, if it {@code mayLackHeader}, its padding. */
    static Optional<Tabular> open(byte[] head, InputStream in, boolean mayLackHeader) throws IOException {
        List<String> lines =
                Arrays.stream(new String(head, ISO_8859_1).split("\r*\n", -1)).toList();
        int comments =
                (int) lines.stream().takeWhile(line -> line.startsWith("#")).count();
        OptionalInt dashes = IntStream.range(1, Math.min(lines.size(), TableHeader.MOST_LINES + comments))
                .filter(i -> lines.get(i).length() < 5000
                        && DASHES.matcher(lines.get(i)).matches())
                .findFirst();
        List<Integer> gutters = dashes.isPresent()
                ? guttersOf(List.of(lines.get(dashes.getAsInt())))
                : mayLackHeader ? unmarkedGutters(lines) : List.of();
        if (gutters.size() < 2) {
            return Optional.empty();
        }
        FixedWidth columns = new FixedWidth(gutters);
        List<String> names = dashes.isPresent() ? columns.cells(lines.get(dashes.getAsInt() - 1)) : List.of();
        TableHeader header =
                new TableHeader(names, dashes.isPresent() ? names.size() : gutters.size(), dashes.orElse(-1) + 1L);
        List<TableRow> first = CellTable.firstOf(taker -> columns.scan(new ByteArrayInputStream(head), taker));
        return Optional.of(new CellTable(
                "sacct text, in fixed-width columns", header, first, taker -> columns.scan(in, taker), false));
    }

    /** sacct pads every line to one length, and aligns all but the job id to the right. */
    private static List<Integer> unmarkedGutters(List<String> all) {
        List<String> lines = all.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        if (lines.isEmpty()
                || lines.stream().anyMatch(line -> line.length() != lines.get(0).length() || !line.endsWith(" "))) {
            return List.of();
        }
        List<Integer> gutters = new ArrayList<>(guttersOf(lines));
        if (gutters.size() > 1
                && gutters.get(0) < JOB_ID_WIDTH
                && gutters.get(1) > JOB_ID_WIDTH
                && lines.stream().allMatch(line -> line.charAt(0) != ' ' && line.charAt(JOB_ID_WIDTH) == ' ')) {
            gutters.set(0, JOB_ID_WIDTH);
        }
        return gutters;
    }

    private static List<Integer> guttersOf(List<String> lines) {
        IntPredicate blank = at -> lines.stream().allMatch(line -> isSpace(line, at));
        return IntStream.rangeClosed(1, lines.get(0).length())
                .filter(at -> blank.test(at) && !blank.test(at - 1))
                .boxed()
                .toList();
    }

    private void scan(InputStream in, Predicate<TableRow> taker) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, ISO_8859_1));
        long number = 0;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            number++;
            if (!line.startsWith("--") && !taker.test(new TableRow(number, cells(line)))) {
                return;
            }
        }
    }

    /** A line that fits neither by bytes nor by characters stays one cell, and is rejected for it. */
    private List<String> cells(String bytes) {
        if (fits(bytes)) {
            return cut(bytes).map(FixedWidth::decoded).toList();
        }
        String text = decoded(bytes);
        return fits(text) ? cut(text).toList() : List.of(text);
    }

    private boolean fits(String line) {
        int width = gutters.get(gutters.size() - 1);
        // An editor may strip the padding after the last value, but a line that ends inside a column was cut short.
        boolean whole = line.length() >= width || gutters.contains(line.length());
        return whole
                && line.stripTrailing().length() <= width
                && gutters.stream().allMatch(at -> isSpace(line, at));
    }

    private Stream<String> cut(String line) {
        return IntStream.range(0, gutters.size())
                .mapToObj(column -> line.substring(
                                Math.min(line.length(), column == 0 ? 0 : gutters.get(column - 1)),
                                Math.min(line.length(), gutters.get(column)))
                        .trim());
    }

    private static boolean isSpace(String line, int at) {
        return at >= line.length() || line.charAt(at) == ' ';
    }

    private static String decoded(String bytes) {
        return Encoding.text(bytes.getBytes(ISO_8859_1));
    }
}
