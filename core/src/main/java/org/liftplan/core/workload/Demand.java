package org.liftplan.core.workload;

import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import org.liftplan.core.support.BucketSort;

/** How much of a resource was allocated through a span: the mean and the exact peak of each hour. */
public final class Demand {
    private static final int HOUR = 3600;

    /** An event is a time above a change of level, packed into one long so that a primitive sort orders them. */
    private static final int CHANGE_BITS = 31;

    private static final int NO_CHANGE = 1 << (CHANGE_BITS - 1);

    private final Span span;
    private final long firstHour;
    private final double[] amountSeconds;
    private final long[] peaks;

    /** Collects the stretches of time in which something was held, cut to a span. */
    static final class Builder {
        private final Span span;
        private long[] events = new long[1024];
        private int size;
        private boolean empty = true;

        Builder(Span span) {
            this.span = span;
        }

        void add(long start, long end, long amount) {
            empty = false;
            long from = Math.max(span.from(), start);
            long to = Math.min(span.to(), end);
            if (from < to && amount > 0) {
                long change = Math.min(amount, NO_CHANGE - 1);
                events = size < events.length ? events : Arrays.copyOf(events, 2 * size);
                events[size++] = from << CHANGE_BITS | (NO_CHANGE + change);
                events[size++] = to << CHANGE_BITS | (NO_CHANGE - change);
            }
        }

        boolean isEmpty() {
            return empty;
        }

        Demand build(ZoneId zone) {
            return new Demand(BucketSort.sorted(events, size), zone, span);
        }
    }

    private Demand(long[] events, ZoneId zone, Span span) {
        this.span = span;
        firstHour = Instant.ofEpochSecond(span.from())
                .atZone(zone)
                .truncatedTo(ChronoUnit.HOURS)
                .toEpochSecond();
        int hours = (int) Math.max(1, (span.to() - firstHour + HOUR - 1) / HOUR);
        amountSeconds = new double[hours];
        peaks = new long[hours];
        long level = 0;
        long since = span.from();
        for (long event : events) {
            long time = event >> CHANGE_BITS;
            hold(level, since, time);
            level += (event & ((1L << CHANGE_BITS) - 1)) - NO_CHANGE;
            since = time;
        }
    }

    public int hours() {
        return peaks.length;
    }

    /** An hour of the cluster's clock, cut to the span. */
    public Span hour(int index) {
        long from = firstHour + (long) index * HOUR;
        return new Span(Math.max(span.from(), from), Math.min(span.to(), from + HOUR));
    }

    /** The amount held in an hour, times the seconds for which it was held. */
    public double amountSeconds(int index) {
        return amountSeconds[index];
    }

    public long peak(int index) {
        return peaks[index];
    }

    public long peak() {
        return Arrays.stream(peaks).max().orElse(0);
    }

    public double mean() {
        return Arrays.stream(amountSeconds).sum() / Math.max(1, span.seconds());
    }

    private void hold(long level, long from, long to) {
        long time = from;
        while (time < to) {
            int index = (int) ((time - firstHour) / HOUR);
            long until = Math.min(to, firstHour + (index + 1L) * HOUR);
            amountSeconds[index] += (double) level * (until - time);
            peaks[index] = Math.max(peaks[index], level);
            time = until;
        }
    }
}
