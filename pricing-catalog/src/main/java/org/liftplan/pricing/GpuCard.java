package org.liftplan.pricing;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A GPU that a site may have, or a MIG slice of one.
 *
 * @param speed the geometric mean of its peak FP32 rate and its memory bandwidth, with a 40 GB A100 as 1. It is rounded to
 *     a tenth, since real programs differ from it by more
 * @param googleModel Google's name for it; empty if Google does not sell it
 */
public record GpuCard(String name, int memoryGb, double speed, String googleModel) {
    private static final double A100_TFLOPS = 19.49;
    private static final double A100_GB_PER_SECOND = 1555;
    private static final Pattern MIG_SLICE = Pattern.compile(" ([1-7]) g (\\d{1,3}) gb(?= )");

    /** @param slices into how many MIG divides it; 0 for a card without MIG */
    private record Row(GpuCard card, Pattern names, int slices) {}

    /** The first row that matches a name wins, so a card comes before any whose name is a part of its own. */
    private static final class Table {
        static final List<Row> ROWS = read();
    }

    /** The card that a GRES type or a product's name stands for, such as {@code rtx2080ti} or {@code a100_3g.20gb}. */
    public static Optional<GpuCard> named(String name) {
        String words = words(name);
        Matcher slice = MIG_SLICE.matcher(words);
        if (!slice.find()) {
            return row(words).map(Row::card);
        }
        String whole = words.substring(0, slice.start()) + words.substring(slice.end());
        // Many sites name a slice without its card, which is then assumed to be an A100.
        Row card = row(whole)
                .filter(row -> row.slices() > 0)
                .orElse(row(words("a100")).orElseThrow());
        return Optional.of(new GpuCard(
                card.card().name() + " slice " + slice.group(1) + "g." + slice.group(2) + "gb",
                Integer.parseInt(slice.group(2)),
                tenths(card.card().speed() * Integer.parseInt(slice.group(1)) / card.slices()),
                ""));
    }

    public static List<GpuCard> soldByGoogle() {
        return Table.ROWS.stream()
                .map(Row::card)
                .filter(card -> !card.googleModel().isEmpty())
                .toList();
    }

    /** A share of this card, which is taken to need that part of its memory and of its speed. */
    public GpuCard part(double fraction) {
        return new GpuCard(
                Math.round(100 * fraction) + "% share of the " + name,
                (int) Math.ceil(memoryGb * fraction),
                tenths(speed * fraction),
                "");
    }

    /** Whether this card has at least another's memory and speed. */
    public boolean covers(GpuCard other) {
        return memoryGb >= other.memoryGb && speed >= other.speed;
    }

    /** The same card with more memory, which sites often give the same name. */
    public Optional<GpuCard> largerSize() {
        return Table.ROWS.stream()
                .map(Row::card)
                .filter(card -> card.name.equals(name + " " + card.memoryGb + "GB"))
                .findFirst();
    }

    private static Optional<Row> row(String words) {
        // An Ada card that the table lacks is not the older card of the same number.
        return Table.ROWS.stream()
                .filter(row -> row.names().matcher(words).find())
                .findFirst()
                .filter(row -> !words.contains(" ada ") || !row.card().name().matches("(Quadro |RTX A).*"));
    }

    /** Parts a name into its runs of letters and of digits, each between spaces, so that an L40 is no L4. */
    private static String words(String name) {
        return (" " + name.toLowerCase(Locale.ROOT) + " ")
                .replaceAll("nvidia|tesla|geforce|quadro|titan|[rg]tx|\\d+", " $0 ")
                .replaceAll("[^a-z0-9*]+", " ");
    }

    private static double tenths(double speed) {
        return Math.max(1, Math.round(speed * 10)) / 10.0;
    }

    private static List<Row> read() {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder()
                .ofNamedCsvRecord(Objects.requireNonNull(GpuCard.class.getResourceAsStream("gpu-cards.csv")))) {
            return csv.stream().map(GpuCard::row).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In a row's names, a star stands for any words. */
    private static Row row(NamedCsvRecord row) {
        double speed = Math.sqrt(Double.parseDouble(row.getField("fp32_tflops"))
                / A100_TFLOPS
                * Double.parseDouble(row.getField("bandwidth_gb_s"))
                / A100_GB_PER_SECOND);
        String slices = row.getField("slices");
        return new Row(
                new GpuCard(
                        row.getField("card"),
                        Integer.parseInt(row.getField("memory_gb")),
                        tenths(speed),
                        row.getField("google_model")),
                Pattern.compile(Arrays.stream(row.getField("names").split("\\|", -1))
                        .map(name -> words(name.replace("*", " * ")).replace(" * ", "( .*)? "))
                        .collect(Collectors.joining("|"))),
                slices.isEmpty() ? 0 : Integer.parseInt(slices));
    }
}
