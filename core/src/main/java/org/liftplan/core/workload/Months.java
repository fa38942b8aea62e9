package org.liftplan.core.workload;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The calendar months that a span touches, each cut to the span. */
public final class Months {
    private final List<YearMonth> months = new ArrayList<>();
    private final long[] edges;
    private final BitSet partial = new BitSet();

    public Months(Span span, ZoneId zone) {
        YearMonth first = YearMonth.from(Instant.ofEpochSecond(span.from()).atZone(zone));
        for (YearMonth month = first;
                month.equals(first) || start(month, zone) < span.to();
                month = month.plusMonths(1)) {
            months.add(month);
        }
        edges = new long[months.size() + 1];
        Arrays.setAll(edges, i -> start(first.plusMonths(i), zone));
        // Histories rarely begin or end on the stroke of midnight; less than a day missing is still the whole month.
        long day = Duration.ofDays(1).toSeconds();
        partial.set(0, span.from() - edges[0] >= day);
        if (edges[size()] - span.to() >= day) {
            partial.set(size() - 1);
        }
        edges[0] = span.from();
        edges[size()] = span.to();
    }

    public int size() {
        return months.size();
    }

    public YearMonth month(int index) {
        return months.get(index);
    }

    public Span span(int index) {
        return new Span(edges[index], edges[index + 1]);
    }

    /** Whether the span leaves out a day or more of a month. */
    public boolean isPartial(int index) {
        return partial.get(index);
    }

    /** The month of a time. Earlier and later times belong to the first and the last month. */
    public int indexOf(long time) {
        int found = Arrays.binarySearch(edges, 1, size(), time);
        return found >= 0 ? found : -found - 2;
    }

    /** The share of a stretch of time that has passed when a month ends. By the end of the last, all of it has. */
    public double shareBy(int index, long from, double seconds) {
        double passed = (double) (edges[index + 1] - from);
        return index == size() - 1 || passed >= seconds ? 1 : passed / seconds;
    }

    private static long start(YearMonth month, ZoneId zone) {
        return month.atDay(1).atStartOfDay(zone).toEpochSecond();
    }
}
