package org.liftplan.core.workload;

import java.time.Duration;
import java.util.function.IntPredicate;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/** Slurm sometimes misses a job's end. The record then "runs" for years, or until somebody cancels it. */
final class NeverClosed {
    private static final long GRACE_SECONDS = Duration.ofDays(1).toSeconds();
    private static final long LONGEST_WITHOUT_A_LIMIT = Duration.ofDays(365).toSeconds();

    private NeverClosed() {}

    /** Tells the records that ran for a day more than twice their time limit, or are still running after a year without one. */
    static IntPredicate in(Workload workload) {
        int[] phase = workload.values(Column.PHASE);
        int[] starts = workload.values(Column.START);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] limit = workload.values(Column.TIME_LIMIT_MINUTES);
        long lastEnd = Span.whole(workload).map(Span::to).orElse(0L);
        return row -> {
            boolean openEnded = elapsed[row] == Column.UNKNOWN && starts[row] != Column.UNKNOWN;
            long seconds = openEnded ? lastEnd - Column.time(starts[row]) : elapsed[row];
            return limit[row] > 0
                    ? seconds > 2 * 60L * limit[row] + GRACE_SECONDS
                    : phase[row] == Phase.RUNNING.code() && seconds > LONGEST_WITHOUT_A_LIMIT;
        };
    }
}
