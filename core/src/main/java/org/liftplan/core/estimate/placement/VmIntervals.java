package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.mapping.Vm;

/** The billed VM time of an estimate, as columns. An interval is the VMs of one run, or its part of a pool's nodes, and intervals are in row order. */
public final class VmIntervals {
    private final List<Vm> vms = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final int[] rows;
    private final int[] pools;
    private final double[] shares;
    private final int[] vmIndexes;
    private final int[] counts;
    private final long[] starts;
    private final double[] starting;
    private final double[] running;
    private final double[] rerunning;
    private int size;

    VmIntervals(int capacity) {
        rows = new int[capacity];
        pools = new int[capacity];
        shares = new double[capacity];
        vmIndexes = new int[capacity];
        counts = new int[capacity];
        starts = new long[capacity];
        starting = new double[capacity];
        running = new double[capacity];
        rerunning = new double[capacity];
    }

    int indexOf(Vm vm) {
        return indexes.computeIfAbsent(vm.name(), name -> {
            vms.add(vm);
            return vms.size() - 1;
        });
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
        pools[size] = -1;
        shares[size] = 1;
        size++;
    }

    void moveToPool(
            int interval,
            int pool,
            int vmIndex,
            double share,
            long start,
            double runningSeconds,
            double rerunningSeconds) {
        pools[interval] = pool;
        vmIndexes[interval] = vmIndex;
        shares[interval] = share;
        starts[interval] = start;
        starting[interval] = 0;
        running[interval] = runningSeconds;
        rerunning[interval] = rerunningSeconds;
    }

    void remove(BitSet intervals) {
        int before = size;
        size = 0;
        for (int i = intervals.nextClearBit(0); i < before; i = intervals.nextClearBit(i + 1)) {
            int pool = pools[i];
            double share = shares[i];
            add(rows[i], vmIndexes[i], counts[i], starts[i], starting[i], running[i], rerunning[i]);
            pools[size - 1] = pool;
            shares[size - 1] = share;
        }
    }

    /** The index of its pool, or -1 for a run with VMs of its own. */
    public int pool(int interval) {
        return pools[interval];
    }

    /** The part of each VM's price that the run bears: all of it, except in a pool. */
    public double share(int interval) {
        return shares[interval];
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
