package org.liftplan.core.workload;

import java.time.Duration;
import java.util.function.IntPredicate;

/** Slurm sometimes misses a job's end, and the record then "runs" for years. */
public final class NeverClosed {
    private static final long GRACE_SECONDS = Duration.ofDays(1).toSeconds();
    private static final long LONGEST_WITHOUT_A_LIMIT = Duration.ofDays(365).toSeconds();

    private NeverClosed() {}

    /** Tells the records that are still running a day after twice their time limit, or after a year without one. */
    public static IntPredicate in(Workload workload) {
        int[] phase = workload.values(Column.PHASE);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] limit = workload.values(Column.TIME_LIMIT_MINUTES);
        return row -> phase[row] == Phase.RUNNING.code()
                && elapsed[row] > (limit[row] <= 0 ? LONGEST_WITHOUT_A_LIMIT : 2 * 60L * limit[row] + GRACE_SECONDS);
    }
}
