package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.liftplan.core.estimate.mapping.Vm;

/** The billed VM time of an estimate, as columns. An interval is the VMs of one run, and intervals are in row order. */
public final class VmIntervals {
    private final List<Vm> vms = new ArrayList<>();
    private final int[] rows;
    private final int[] vmIndexes;
    private final int[] counts;
    private final long[] starts;
    private final double[] starting;
    private final double[] running;
    private final double[] rerunning;
    private int size;

    VmIntervals(int capacity) {
        rows = new int[capacity];
        vmIndexes = new int[capacity];
        counts = new int[capacity];
        starts = new long[capacity];
        starting = new double[capacity];
        running = new double[capacity];
        rerunning = new double[capacity];
    }

    int indexOf(Vm vm) {
        for (int index = 0; index < vms.size(); index++) {
            if (vms.get(index).machine().name().equals(vm.machine().name())
                    && vms.get(index).equals(vm)) {
                return index;
            }
        }
        vms.add(vm);
        return vms.size() - 1;
    }

    void add(
            int row,
            int vmIndex,
            int count,
            long start,
            double startingSeconds,
            double runningSeconds,
            double rerunningSeconds) {
        rows[size] = row;
        vmIndexes[size] = vmIndex;
        counts[size] = count;
        starts[size] = start;
        starting[size] = startingSeconds;
        running[size] = runningSeconds;
        rerunning[size] = rerunningSeconds;
        size++;
    }

    public int size() {
        return size;
    }

    /** The distinct VMs that {@link #vmIndex} points into. Some may have no interval. */
    public List<Vm> vms() {
        return Collections.unmodifiableList(vms);
    }

    public int row(int interval) {
        return rows[interval];
    }

    /** The interval of a workload's row, or a negative number. */
    public int ofRow(int row) {
        return Arrays.binarySearch(rows, 0, size, row);
    }

    public int vmIndex(int interval) {
        return vmIndexes[interval];
    }

    public Vm vm(int interval) {
        return vms.get(vmIndexes[interval]);
    }

    /** How many VMs are up together. */
    public int count(int interval) {
        return counts[interval];
    }

    /** Epoch seconds, or {@link Column#UNKNOWN}. */
    public long start(int interval) {
        return starts[interval];
    }

    /** The seconds that each VM spends on an activity. */
    public double seconds(int interval, Activity activity) {
        return switch (activity) {
            case STARTING -> starting[interval];
            case RUNNING -> running[interval];
            case RERUNNING -> rerunning[interval];
        };
    }

    /** The seconds for which each VM is up. */
    public double seconds(int interval) {
        return starting[interval] + running[interval] + rerunning[interval];
    }
}
