package org.liftplan.core.estimate.period;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.RunFilter;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.ColumnPages;
import org.liftplan.core.workload.columns.Phase;

/** Which of a workload's records an estimate covers, and how much of each. */
public final class Scope {
    private final BillingPeriod period;
    private final Span span;
    private final RunFilter settings;
    private final IntPredicate filter;
    private final IntPredicate neverClosed;
    private final int[] phase;
    private final int[] starts;
    private final int[] ends;
    private final int[] elapsed;
    private final int[] arrivals;
    private final Workload workload;
    private final boolean onlyBusyTimeChanges;

    /** Worked out when first needed, since the scope of a usage figure never asks. */
    private @Nullable BusyShares busy;

    /** The usual records: finished, taken by the filter, and wholly inside the period. They need no further thought. */
    private final boolean[] plain;

    /** Under a hybrid, the rows that stay on the site's nodes. */
    private final BitSet kept;

    /** Under a hybrid, when each other run left their queue; otherwise empty. */
    private final int[] leftQueue;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record PlainRows(boolean[] byRow) {}

    /** Why a record is not part of an estimate. */
    public enum LeftOut {
        NEVER_STARTED("It never started, so it cost nothing."),
        FILTERED("The scenario's filter leaves it out."),
        NEVER_CLOSED("It is far past its time limit, so Slurm never closed its record. It is left out."),
        STILL_RUNNING("It was still running, and this period takes finished runs only."),
        OUTSIDE("It ran outside the period."),
        EXCLUDED("A rule excludes it."),

        KEPT("It runs on the nodes that you keep, so it costs nothing in the cloud.");

        private final String reason;

        LeftOut(String reason) {
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }
    }

    public Scope(Workload workload, Scenario scenario, BillingPeriod period) {
        this(workload, scenario, period, new BitSet(), new int[0]);
    }

    /** The cloud's part of a hybrid, which lacks the rows that are kept. The others arrive when they left the queue. */
    public Scope(Workload workload, Scenario scenario, BillingPeriod period, BitSet kept, int[] leftQueue) {
        this.kept = kept;
        this.leftQueue = leftQueue;
        this.period = period;
        this.workload = workload;
        onlyBusyTimeChanges = scenario.get(Keys.SPEED_APPLIES_TO) == Scenario.SpeedAppliesTo.BUSY_TIME;
        span = Objects.requireNonNullElse(period.span(), new Span(0, 0));
        settings = scenario.filter();
        filter = settings.on(workload);
        neverClosed = workload.neverClosed();
        phase = workload.values(Column.PHASE);
        starts = workload.values(Column.START);
        ends = workload.values(Column.END);
        elapsed = workload.values(Column.ELAPSED);
        arrivals = scenario.get(Keys.ARRIVAL) == Scenario.Arrival.SUBMIT ? workload.values(Column.SUBMIT) : starts;
        long from = period.clips() ? span.from() : 0;
        long to = period.clips() ? span.to() : Long.MAX_VALUE;
        boolean[] usual = workload.derived(
                        PlainRows.class, List.of(settings, from, to), () -> new PlainRows(findPlain(from, to)))
                .byRow();
        plain = kept.isEmpty() ? usual : usual.clone();
        kept.stream().forEach(row -> plain[row] = false);
    }

    private boolean[] findPlain(long from, long to) {
        boolean[] found = new boolean[phase.length];
        IntStream.range(0, ColumnPages.count(found.length))
                .parallel()
                .forEach(page -> markPlain(found, page * ColumnPages.ROWS, from, to));
        return found;
    }

    private void markPlain(boolean[] plain, int firstRow, long from, long to) {
        for (int row = firstRow; row < Math.min(plain.length, firstRow + ColumnPages.ROWS); row++) {
            long start = Column.time(starts[row]);
            long end = Column.time(ends[row]);
            plain[row] = phase[row] == Phase.FINISHED.code()
                    && start >= from
                    && start <= end
                    && end < to
                    && elapsed[row] != Column.UNKNOWN
                    && filter.test(row)
                    && !neverClosed.test(row);
        }
    }

    /** Equal for two scopes of a workload that cover the same runs, with the same times. */
    public Object key() {
        return List.of(settings, period, kept, onlyBusyTimeChanges);
    }

    /** Whether a record is a finished run that counts whole. A quick yes for most; a no tells nothing. */
    public boolean isPlain(int row) {
        return plain[row];
    }

    public BillingPeriod period() {
        return period;
    }

    /** Null for a record that the estimate covers. Rules are not looked at here. */
    public @Nullable LeftOut leftOut(int row) {
        return plain[row] ? null : whyLeftOut(row);
    }

    private @Nullable LeftOut whyLeftOut(int row) {
        if (kept.get(row)) {
            return LeftOut.KEPT;
        }
        if (phase[row] == Phase.NEVER_STARTED.code()) {
            return LeftOut.NEVER_STARTED;
        }
        if (!filter.test(row)) {
            return LeftOut.FILTERED;
        }
        if ((phase[row] == Phase.RUNNING.code() || period.origin() != BillingPeriod.Origin.WHOLE)
                && neverClosed.test(row)) {
            return LeftOut.NEVER_CLOSED;
        }
        if (phase[row] == Phase.RUNNING.code() && !isClipped(row)) {
            return LeftOut.STILL_RUNNING;
        }
        return share(row) == 0 ? LeftOut.OUTSIDE : null;
    }

    /** A run's whole time. One that is still running, in an export without Elapsed, runs to the period's end. */
    public double seconds(int row) {
        return elapsed[row] == Column.UNKNOWN ? Math.max(0, span.to() - Column.time(starts[row])) : elapsed[row];
    }

    /** A run's whole time on a machine of some speed. */
    public double seconds(int row, double speed) {
        double share = speed != 1 && onlyBusyTimeChanges ? busy().of(row) : 1;
        return seconds(row) * (1 - share + share / speed);
    }

    /** The part of a run's whole time that no speed changes. */
    public double steadySeconds(int row) {
        return onlyBusyTimeChanges ? seconds(row) * (1 - busy().of(row)) : 0;
    }

    private BusyShares busy() {
        BusyShares known = busy;
        if (known == null) {
            known = workload.derived(BusyShares.class, BusyShares::new);
            busy = known;
        }
        return known;
    }

    /** The share of a run's time that lies in the period. Suspensions are taken as spread evenly over the run. */
    public double share(int row) {
        return plain[row] ? 1 : shareInside(row);
    }

    private double shareInside(int row) {
        if (!isClipped(row)) {
            return 1;
        }
        long start = Column.time(starts[row]);
        long end = ends[row] == Column.UNKNOWN ? span.to() : Column.time(ends[row]);
        if (end <= start) {
            boolean endsTheHistory = start == span.to() && !period.given() && phase[row] == Phase.FINISHED.code();
            return (start >= span.from() && start < span.to()) || endsTheHistory ? 1 : 0;
        }
        return (double) span.overlap(start, end) / (end - start);
    }

    /** Whether a run began before the period, so that its VM was already up. */
    public boolean beganEarlier(int row) {
        return !plain[row] && isClipped(row) && Column.time(starts[row]) < span.from();
    }

    /** When the part of a run that counts asks for its machines, never before the period; or {@link Column#UNKNOWN}. */
    public long arrival(int row) {
        long start = Column.time(starts[row]);
        if (start == Column.UNKNOWN) {
            return start;
        }
        if (leftQueue.length > 0 && leftQueue[row] != Column.UNKNOWN && !beganEarlier(row)) {
            return Math.max(span.from(), Math.min(Column.time(leftQueue[row]), Math.max(start, span.to() - 1)));
        }
        return Math.max(
                span.from(), arrivals[row] == Column.UNKNOWN ? start : Math.min(start, Column.time(arrivals[row])));
    }

    private boolean isClipped(int row) {
        return period.clips() && starts[row] != Column.UNKNOWN;
    }
}
