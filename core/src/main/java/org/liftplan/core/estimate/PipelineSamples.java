package org.liftplan.core.estimate;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/**
 * Numbers a history's samples. A sample is one name in one pipeline, launched by one user from one folder: so a resumed
 * run adds to its samples, while two projects may each have a "control".
 */
final class PipelineSamples {
    static final int NONE = -1;

    private final int[] ofRow;
    private final BitSet unfinished = new BitSet();

    private PipelineSamples(Workload workload) {
        int[] names = workload.values(Column.SAMPLE);
        int[] pipelines = workload.values(Column.PIPELINE);
        int[] users = workload.values(Column.USER);
        int[] folders = workload.values(Column.LAUNCH_FOLDER);
        Numbering numbers = new Numbering();
        ofRow = new int[names.length];
        for (int row = 0; row < names.length; row++) {
            ofRow[row] =
                    names[row] == 0 ? NONE : numbers.numberOf(pipelines[row], users[row], folders[row], names[row]);
        }
        findUnfinished(workload);
    }

    static PipelineSamples of(Workload workload) {
        return workload.derived(PipelineSamples.class, PipelineSamples::new);
    }

    /** The number of a job's sample, or {@link #NONE}. */
    int of(int row) {
        return ofRow[row];
    }

    /** The same for each row. Callers must not change the array. */
    int[] byRow() {
        return ofRow;
    }

    /** The samples with a step that was submitted and never completed, in a set that the caller may change. */
    BitSet unfinished() {
        return (BitSet) unfinished.clone();
    }

    private void findUnfinished(Workload workload) {
        int[] steps = workload.values(Column.STEP);
        int[] states = workload.values(Column.STATE);
        int[] phases = workload.values(Column.PHASE);
        BitSet completed = workload.texts(Column.STATE).matching(state -> state.isEmpty() || state.equals("COMPLETED"));
        IntPredicate done = row -> phases[row] == Phase.FINISHED.code() && completed.get(states[row]);
        Set<Long> open = new HashSet<>();
        for (int row = 0; row < ofRow.length; row++) {
            if (ofRow[row] != NONE && !done.test(row)) {
                open.add((long) ofRow[row] << 32 | steps[row]);
                unfinished.set(ofRow[row]);
            }
        }
        for (int row = 0; row < ofRow.length; row++) {
            if (ofRow[row] != NONE && unfinished.get(ofRow[row]) && done.test(row)) {
                open.remove((long) ofRow[row] << 32 | steps[row]);
            }
        }
        unfinished.clear();
        open.forEach(step -> unfinished.set((int) (step >> 32)));
    }
}
