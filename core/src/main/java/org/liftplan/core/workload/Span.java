package org.liftplan.core.workload;

import java.util.Optional;
import org.liftplan.core.task.Internal;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/** A stretch of time in epoch seconds, which holds its start and not its end. */
public record Span(long from, long to) {

    public long seconds() {
        return to - from;
    }

    public double hours() {
        return seconds() / 3600.0;
    }

    /** The seconds that this span shares with another. */
    public long overlap(long otherFrom, long otherTo) {
        return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
    }

    /** Whether a record with these values of its start and end columns may lie in this span. One without dates may. */
    @Internal
    public boolean touches(int startValue, int endValue) {
        long start = Column.time(startValue);
        return start == Column.UNKNOWN || (start < to && (start >= from || Column.time(endValue) > from));
    }

    /** From the first start to the last end of the finished runs; empty when they have no dates. */
    public static Optional<Span> whole(Workload workload) {
        return workload.wholeSpan();
    }

    /**
     * From the start of the run that ended first. sacct prints whole every job that touches the export's window, so
     * one long job could otherwise stretch three days into eleven.
     */
    public static Optional<Span> exported(Workload workload) {
        return workload.exportedSpan();
    }

    static Optional<Span> of(Workload workload, boolean fromFirstToEnd) {
        int[] phase = workload.values(Column.PHASE);
        int[] starts = workload.values(Column.START);
        int[] ends = workload.values(Column.END);
        long from = Long.MAX_VALUE;
        long firstEnd = Long.MAX_VALUE;
        long to = Long.MIN_VALUE;
        for (int row = 0; row < phase.length; row++) {
            if (phase[row] == Phase.FINISHED.code() && starts[row] != Column.UNKNOWN) {
                long start = Column.time(starts[row]);
                long end = Column.time(ends[row]);
                if (!fromFirstToEnd || end == firstEnd) {
                    from = Math.min(from, start);
                } else if (end < firstEnd) {
                    from = start;
                    firstEnd = end;
                }
                to = Math.max(to, end);
            }
        }
        return from <= to ? Optional.of(new Span(from, to)) : Optional.empty();
    }
}
