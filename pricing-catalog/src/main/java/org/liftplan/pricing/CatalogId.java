package org.liftplan.pricing;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a catalog: its day, such as {@code 2026-04-29}, and for a later one of the same day a number, as in
 * {@code 2026-04-29.2}. A stored catalog is never overwritten, so that what is pinned to it stays put.
 */
public record CatalogId(LocalDate date, int edition) implements Comparable<CatalogId> {
    private static final Pattern FORM = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:\\.([1-9]\\d{0,5}))?");

    /** Empty for text that is not a catalog's name. */
    public static Optional<CatalogId> parse(String text) {
        Matcher parts = FORM.matcher(text);
        try {
            return parts.matches()
                    ? Optional.of(new CatalogId(
                            LocalDate.parse(parts.group(1)),
                            parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2))))
                    : Optional.empty();
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }

    @Override
    public int compareTo(CatalogId other) {
        return Comparator.comparing(CatalogId::date)
                .thenComparingInt(CatalogId::edition)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return edition == 1 ? date.toString() : date + "." + edition;
    }
}
