package org.liftplan.core.ingest;

import java.util.List;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Phase;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.Workload;

/**
 * What was read from some files, or from one block of a file: the job records, and a count of the other rows.
 *
 * @param problems the first of the rejected rows
 */
public record Reading(Segment records, long steps, long rejected, List<Ledger.Problem> problems) {

    /** The ledger, given the workload that these records became part of, after {@code earlier} records of other imports. */
    public Ledger ledger(Workload merged, int earlier) {
        int[] phases = records.values(Column.PHASE);
        long[] byPhase = new long[Phase.values().length];
        long duplicates = 0;
        for (int row = 0; row < phases.length; row++) {
            if (merged.isRepeat(earlier + row)) {
                duplicates++;
            } else {
                byPhase[phases[row]]++;
            }
        }
        return new Ledger(
                byPhase[Phase.FINISHED.code()],
                steps,
                byPhase[Phase.NEVER_STARTED.code()],
                byPhase[Phase.RUNNING.code()],
                duplicates,
                rejected,
                problems);
    }
}
