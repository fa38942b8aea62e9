package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.pricing.CustomShapes;

/** The node shape for which each run is given a machine: as allocated, or with its memory cut to what it used. */
public final class SizedShapes {
    private final Shapes recorded;
    private final List<Shape> shapes = new ArrayList<>();

    /** Empty where every run keeps its recorded shape. */
    private final int[] byRow;

    private final BitSet measured = new BitSet();

    public SizedShapes(Workload workload, Scenario.Machines settings) {
        recorded = workload.shapes();
        IntStream.range(0, recorded.size()).mapToObj(recorded::get).forEach(shapes::add);
        boolean cuts = settings.sizing() == Scenario.Sizing.USED;
        byRow = IntStream.range(0, cuts ? workload.size() : 0)
                .map(recorded::indexOf)
                .toArray();
        if (cuts) {
            cutToUse(workload, 1 + settings.headroomPercent() / 100);
        }
    }

    public int size() {
        return shapes.size();
    }

    public int indexOf(int row) {
        return byRow.length == 0 ? recorded.indexOf(row) : byRow[row];
    }

    public Shape get(int index) {
        return shapes.get(index);
    }

    /** Whether a run was sized by a peak that can be trusted. */
    public boolean isMeasured(int row) {
        return measured.get(row);
    }

    /** CPUs are never cut: sacct records their mean use, and fewer of them could make a run longer. */
    private void cutToUse(Workload workload, double headroom) {
        int[] peaks = workload.values(Column.PEAK_MEMORY_MIB);
        int[] caveats = workload.values(Column.CAVEATS);
        int[] nodes = workload.values(Column.NODES);
        int[] phase = workload.values(Column.PHASE);
        int[] states = workload.values(Column.STATE);
        BitSet outOfMemory = workload.texts(Column.STATE).matching(state -> state.startsWith("OUT_OF_ME"));
        Map<Shape, Integer> indexes = new HashMap<>();
        for (int row = 0; row < byRow.length; row++) {
            if (peaks[row] == Column.UNKNOWN
                    || Caveat.PEAK_IS_LOWER_BOUND.in(caveats[row])
                    || phase[row] != Phase.FINISHED.code()
                    || outOfMemory.get(states[row])) {
                continue;
            }
            measured.set(row);
            Shape asked = recorded.get(byRow[row]);
            double wanted = Column.measure(peaks[row]) * headroom / Math.max(1, nodes[row]);
            // Steps keep a million measurements down to thousands of shapes.
            int mib = (int) (Math.ceil(wanted / CustomShapes.STEP_MIB) * CustomShapes.STEP_MIB);
            if (asked.memoryMib() == Column.UNKNOWN || mib < asked.memoryMib()) {
                byRow[row] =
                        indexes.computeIfAbsent(new Shape(asked.cpus(), mib, asked.gpus(), asked.gpuType()), shape -> {
                            shapes.add(shape);
                            return shapes.size() - 1;
                        });
            }
        }
    }
}
