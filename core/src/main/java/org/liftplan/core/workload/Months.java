package org.liftplan.core.workload;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.BitSet;
import java.util.stream.Stream;

/** The calendar months that a span touches, each cut to the span. */
public final class Months extends Slices {
    private final YearMonth first;
    private final BitSet partial = new BitSet();

    public Months(Span span, ZoneId zone) {
        super(
                span,
                Stream.iterate(first(span, zone).plusMonths(1), month -> month.plusMonths(1))
                        .mapToLong(month -> start(month, zone))
                        .takeWhile(start -> start < span.to()));
        first = first(span, zone);
        // Histories rarely begin or end on the stroke of midnight; less than a day missing is still the whole month.
        long day = Duration.ofDays(1).toSeconds();
        partial.set(0, span.from() - start(first, zone) >= day);
        if (start(first.plusMonths(size()), zone) - span.to() >= day) {
            partial.set(size() - 1);
        }
    }

    public YearMonth month(int index) {
        return first.plusMonths(index);
    }

    /** Whether the span leaves out a day or more of a month. */
    public boolean isPartial(int index) {
        return partial.get(index);
    }

    private static YearMonth first(Span span, ZoneId zone) {
        return YearMonth.from(Instant.ofEpochSecond(span.from()).atZone(zone));
    }

    private static long start(YearMonth month, ZoneId zone) {
        return month.atDay(1).atStartOfDay(zone).toEpochSecond();
    }
}
