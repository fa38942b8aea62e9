package org.liftplan.core.workload;

import java.nio.LongBuffer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;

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

    /** The resource is one of {@link Column#CPUS}, {@link Column#MEMORY_MIB} and {@link Column#GPUS}. */
    public Demand(Workload workload, Column resource, Span span) {
        this(events(workload, resource, span), workload.zone(), span);
    }

    /** What YARN applications held, to the second. The resource is {@link Column#CPUS}, for vcores, or {@link Column#MEMORY_MIB}. */
    public static Demand ofApplications(Workload workload, Column resource, Span span) {
        LongStream.Builder events = LongStream.builder();
        for (Application application : workload.yarn().applications()) {
            for (Footprint.Stretch held : Footprint.of(application).stretches()) {
                addEvents(
                        events,
                        span,
                        (held.startMillis() + 500) / 1000,
                        (held.endMillis() + 500) / 1000,
                        Math.round(resource == Column.CPUS ? held.vcores() : held.memoryMib()));
            }
        }
        return new Demand(events.build().sorted().toArray(), workload.zone(), span);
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

    private static long[] events(Workload workload, Column resource, Span span) {
        int[] phase = workload.values(Column.PHASE);
        int[] starts = workload.values(Column.START);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] amounts = workload.values(resource);
        IntPredicate neverClosed = workload.neverClosed();
        long[] events = new long[2 * phase.length];
        LongBuffer filled = LongBuffer.wrap(events);
        for (int row = 0; row < phase.length; row++) {
            long start = Column.time(starts[row]);
            if (phase[row] != Phase.NEVER_STARTED.code() && start != Column.UNKNOWN && !neverClosed.test(row)) {
                addEvents(filled::put, span, start, start + elapsed[row], amounts[row]);
            }
        }
        Arrays.sort(events, 0, filled.position());
        return Arrays.copyOf(events, filled.position());
    }

    private static void addEvents(LongConsumer events, Span span, long start, long end, long amount) {
        long from = Math.max(span.from(), start);
        long to = Math.min(span.to(), end);
        if (from < to && amount > 0) {
            long change = Math.min(amount, NO_CHANGE - 1);
            events.accept(from << CHANGE_BITS | (NO_CHANGE + change));
            events.accept(to << CHANGE_BITS | (NO_CHANGE - change));
        }
    }
}
