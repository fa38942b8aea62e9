package org.liftplan.core.estimate.period;

import java.util.BitSet;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** The share of each run's time that a faster processor would shorten. */
final class BusyShares {
    private final float[] byRow;

    /** A run counts as busy while at least one CPU is, and throughout if its use is unknown. One that timed out keeps its time. */
    BusyShares(Workload workload) {
        int[] used = workload.values(Column.USED_CPU_SECONDS);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] states = workload.values(Column.STATE);
        BitSet timedOut = workload.texts(Column.STATE).matching(state -> state.startsWith("TIMEOUT"));
        byRow = new float[used.length];
        for (int row = 0; row < byRow.length; row++) {
            boolean known = used[row] != Column.UNKNOWN && elapsed[row] > 0;
            double busy = known ? Math.min(1, Column.measure(used[row]) / elapsed[row]) : 1;
            byRow[row] = timedOut.get(states[row]) ? 0 : (float) busy;
        }
    }

    double of(int row) {
        return byRow[row];
    }
}
