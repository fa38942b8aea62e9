package org.liftplan.core.estimate.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.CustomShapes;

/**
 * The node shape for which each run is given a machine: as allocated, or with its memory cut to what it or its earlier
 * runs used. CPUs are never cut: sacct records their mean use, and fewer of them could make a run longer.
 */
public final class SizedShapes {
    private final Shapes recorded;
    private final Scenario.Machines settings;
    private final List<Shape> shapes = new ArrayList<>();
    private final Map<Shape, Integer> cutShapes = new HashMap<>();

    /** By recorded shape and steps of memory, the index of the cut shape; 0 until it is first needed. */
    private final int[][] cutIndexes;

    /** Empty where every run keeps its recorded shape. */
    private final int[] byRow;

    private final BitSet sized = new BitSet();
    private final BitSet killed = new BitSet();

    public static SizedShapes of(Workload workload, Scenario.Machines settings) {
        return workload.derived(SizedShapes.class, key(settings), () -> new SizedShapes(workload, settings));
    }

    private SizedShapes(Workload workload, Scenario.Machines settings) {
        this.settings = settings;
        recorded = workload.shapes();
        IntStream.range(0, recorded.size()).mapToObj(recorded::get).forEach(shapes::add);
        cutIndexes = new int[recorded.size()][0];
        byRow = new int[settings.sizing() == Scenario.Sizing.ALLOCATED ? 0 : workload.size()];
        Arrays.setAll(byRow, recorded::indexOf);
        if (settings.sizing() == Scenario.Sizing.USED) {
            cutToOwnPeak(new Peaks(workload));
        } else if (settings.sizing() == Scenario.Sizing.LEARNT) {
            cutToEarlierPeaks(new Peaks(workload), MemoryHistory.of(workload));
        }
    }

    /** Equal where a workload's runs get the same shapes. */
    public Object key() {
        return key(settings);
    }

    private static Object key(Scenario.Machines settings) {
        return List.of(settings.sizing(), settings.headroomPercent());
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

    /** Whether a run was sized by its own peak, or was given a learnt request that held it. */
    public boolean isMeasured(int row) {
        return sized.get(row);
    }

    /** Whether a run outgrew its learnt request. It has the shape that it asked for, on which it runs again. */
    public boolean isKilled(int row) {
        return killed.get(row);
    }

    /** A peak with the headroom, in whole steps, which keep a million measurements down to thousands of shapes. */
    public double requestMib(double peakMib) {
        double steps = Math.ceil(peakMib * (1 + settings.headroomPercent() / 100) / CustomShapes.STEP_MIB);
        return steps * CustomShapes.STEP_MIB;
    }

    private void cutToOwnPeak(Peaks peaks) {
        for (int row = 0; row < byRow.length; row++) {
            if (peaks.isTrusted(row)) {
                sized.set(row);
                int askedMib = recorded.get(byRow[row]).memoryMib();
                double mib = requestMib(peaks.atLeastMib(row));
                if (askedMib == Column.UNKNOWN || mib < askedMib) {
                    cut(row, (int) mib);
                }
            }
        }
    }

    /** Where the records do not tell whether the request would have held a run, no saving is counted for it. */
    private void cutToEarlierPeaks(Peaks peaks, MemoryHistory history) {
        for (int row = 0; row < byRow.length; row++) {
            double mib = requestMib(history.peakAtSubmission(row));
            if (mib < recorded.get(byRow[row]).memoryMib()) {
                if (peaks.atLeastMib(row) > mib) {
                    killed.set(row);
                } else if (peaks.isTrusted(row)) {
                    sized.set(row);
                    cut(row, (int) mib);
                }
            }
        }
    }

    private void cut(int row, int mib) {
        int index = byRow[row];
        int steps = mib / CustomShapes.STEP_MIB;
        if (steps >= cutIndexes[index].length) {
            cutIndexes[index] = Arrays.copyOf(cutIndexes[index], 2 * steps + 1);
        }
        if (cutIndexes[index][steps] == 0) {
            Shape asked = recorded.get(index);
            cutIndexes[index][steps] =
                    cutShapes.computeIfAbsent(new Shape(asked.cpus(), mib, asked.gpus(), asked.gpuType()), shape -> {
                        shapes.add(shape);
                        return shapes.size() - 1;
                    });
        }
        byRow[row] = cutIndexes[index][steps];
    }
}
