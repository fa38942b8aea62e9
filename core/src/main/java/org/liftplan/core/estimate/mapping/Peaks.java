package org.liftplan.core.estimate.mapping;

import java.util.BitSet;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/** What the records tell of the memory that each finished run needed on each of its nodes. */
final class Peaks {
    private final int[] peaks;
    private final int[] caveats;
    private final int[] nodes;
    private final int[] phase;
    private final int[] states;
    private final BitSet outOfMemory;

    Peaks(Workload workload) {
        peaks = workload.values(Column.PEAK_MEMORY_MIB);
        caveats = workload.values(Column.CAVEATS);
        nodes = workload.values(Column.NODES);
        phase = workload.values(Column.PHASE);
        states = workload.values(Column.STATE);
        outOfMemory = workload.texts(Column.STATE).matching(state -> state.startsWith("OUT_OF_ME"));
    }

    /** The least that a run needed: 0 where nothing is known, and infinite for one that ran out of memory. */
    double atLeastMib(int row) {
        if (outOfMemory.get(states[row])) {
            return Double.POSITIVE_INFINITY;
        }
        return peaks[row] == Column.UNKNOWN || phase[row] != Phase.FINISHED.code()
                ? 0
                : Column.measure(peaks[row]) / Math.max(1, nodes[row]);
    }

    /** Whether {@link #atLeastMib} is all that it needed. */
    boolean isTrusted(int row) {
        return peaks[row] != Column.UNKNOWN
                && !Caveat.PEAK_IS_LOWER_BOUND.in(caveats[row])
                && phase[row] == Phase.FINISHED.code()
                && !outOfMemory.get(states[row]);
    }
}
