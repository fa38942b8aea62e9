package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.workload.columns.Column;

/**
 * The billed VM time of an estimate, as columns. An interval is the VMs of one run, or its part of a pool's nodes, and
 * intervals are in row order. In a {@link Placed#summary summary}, one stands for several runs, and they have no order.
 */
public final class VmIntervals {
    private final VmKinds kinds;
    private final List<Vm> vms;
    private final double startupSeconds;
    /** Other estimates read these too, so each is copied before it is first changed. Most what-ifs change only two. */
    private Shared shared;

    private int[] rows;
    private int[] vmIndexes;
    private int[] counts;
    private int[] starts;
    private boolean[] startsUp;
    private double[] running;

    // These stay empty until Spot or a pool needs them, which halves the memory of most estimates.
    private double[] rerunning = new double[0];
    private int[] pools = new int[0];
    private double[] shares = new double[0];

    /** Empty except in a summary. */
    private int[] runs = new int[0];

    private int size;

    /** Columns that nobody changes any more. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Shared(int[] rows, int[] vmIndexes, int[] counts, int[] starts, boolean[] startsUp, double[] running) {
        private static final Shared NONE = blank(0);

        private static Shared blank(int capacity) {
            return new Shared(
                    new int[capacity],
                    new int[capacity],
                    new int[capacity],
                    new int[capacity],
                    new boolean[capacity],
                    new double[capacity]);
        }
    }

    /** {@code earlier} has the same capacity. Its columns are used for as long as they hold the same values. */
    VmIntervals(VmKinds kinds, int capacity, double startupSeconds, @Nullable Shared earlier) {
        this.kinds = kinds;
        vms = kinds.all;
        this.startupSeconds = startupSeconds;
        shared = earlier == null ? Shared.NONE : earlier;
        Shared first = earlier == null ? Shared.blank(capacity) : earlier;
        rows = first.rows;
        vmIndexes = first.vmIndexes;
        counts = first.counts;
        starts = first.starts;
        startsUp = first.startsUp;
        running = first.running;
    }

    /** The columns as they are now, for later estimates to begin with. */
    Shared share() {
        shared = new Shared(rows, vmIndexes, counts, starts, startsUp, running);
        return shared;
    }

    int indexOf(Vm vm) {
        return kinds.indexOf(vm);
    }

    void add(
            int row,
            int vmIndex,
            int count,
            long start,
            boolean starting,
            double runningSeconds,
            double rerunningSeconds) {
        rows = put(rows, shared.rows, size, row);
        counts = put(counts, shared.counts, size, count);

        set(size++, vmIndex, start, starting, runningSeconds, rerunningSeconds);
    }

    void moveToPool(
            int interval,
            int pool,
            int vmIndex,
            double share,
            long start,
            double runningSeconds,
            double rerunningSeconds) {
        if (pools.length == 0) {
            pools = new int[rows.length];
            shares = new double[rows.length];
            Arrays.fill(pools, -1);
            Arrays.fill(shares, 1);
        }
        pools[interval] = pool;
        shares[interval] = share;
        // A pool that is far too small could put a start past the last time that a column holds.
        set(
                interval,
                vmIndex,
                Math.min(start, Integer.toUnsignedLong(Column.UNKNOWN) - 1),
                false,
                runningSeconds,
                rerunningSeconds);
    }

    private void set(
            int interval, int vmIndex, long start, boolean starting, double runningSeconds, double rerunningSeconds) {
        vmIndexes = put(vmIndexes, shared.vmIndexes, interval, vmIndex);
        starts = put(starts, shared.starts, interval, (int) start);
        if (startsUp[interval] != starting) {
            startsUp = startsUp == shared.startsUp ? startsUp.clone() : startsUp;
            startsUp[interval] = starting;
        }
        if (running != shared.running) {
            running[interval] = runningSeconds;
        } else if (running[interval] != runningSeconds) {
            running = running.clone();
            running[interval] = runningSeconds;
        }
        if (rerunningSeconds != 0 && rerunning.length == 0) {
            rerunning = new double[rows.length];
        }
        if (rerunning.length > 0) {
            rerunning[interval] = rerunningSeconds;
        }
    }

    private static int[] put(int[] column, int[] shared, int interval, int value) {
        if (column == shared && column[interval] == value) {
            return column;
        }
        int[] own = column == shared ? column.clone() : column;
        own[interval] = value;
        return own;
    }

    /** Makes the last interval of a summary stand for so many runs. */
    void repeatLast(int times) {
        runs = runs.length == 0 ? new int[rows.length] : runs;
        runs[size - 1] = times;
    }

    void remove(BitSet intervals) {
        if (intervals.isEmpty()) {
            return;
        }
        int before = size;
        size = 0;

        for (int i = intervals.nextClearBit(0); i < before; i = intervals.nextClearBit(i + 1)) {
            if (pools.length > 0) {
                pools[size] = pools[i];
                shares[size] = shares[i];
            }
            add(rows[i], vmIndexes[i], counts[i], start(i), startsUp[i], running[i], seconds(i, Activity.RERUNNING));
        }
    }

    /** How many runs an interval stands for. */
    public int runs(int interval) {
        return runs.length == 0 ? 1 : runs[interval];
    }

    /** How many runs some intervals stand for. */
    public long runs(IntStream intervals) {
        return intervals.mapToLong(this::runs).sum();
    }

    public IntStream all() {
        return IntStream.range(0, size);
    }

    /** The VMs that have an interval. */
    public Stream<Vm> usedVms() {
        boolean[] used = new boolean[vms.size()];
        for (int i = 0; i < size; i++) {
            used[vmIndexes[i]] = true;
        }
        return IntStream.range(0, used.length).filter(vm -> used[vm]).mapToObj(vms::get);
    }

    /** The intervals that have at least so many VMs, of a kind that passes a test. Each kind is tested once. */
    public IntStream on(int leastCount, Predicate<Vm> test) {
        boolean[] passes = new boolean[vms.size()];
        IntStream.range(0, passes.length).forEach(vm -> passes[vm] = test.test(vms.get(vm)));
        IntStream.Builder found = IntStream.builder();
        for (int i = 0; i < size; i++) {
            if (counts[i] >= leastCount && passes[vmIndexes[i]]) {
                found.add(i);
            }
        }
        return found.build();
    }

    /** The index of its pool, or -1 for a run with VMs of its own. */
    public int pool(int interval) {
        return pools.length == 0 ? -1 : pools[interval];
    }

    /** The part of each VM's price that the run bears: all of it, except in a pool. */
    public double share(int interval) {
        return shares.length == 0 ? 1 : shares[interval];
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
        // Only so many rows have no interval, which leaves few places to search.
        return Arrays.binarySearch(
                rows, Math.max(0, Math.min(size, row - (rows.length - size))), Math.min(size, row + 1), row);
    }

    public int vmIndex(int interval) {
        return vmIndexes[interval];
    }

    public Vm vm(int interval) {
        return vms.get(vmIndexes[interval]);
    }

    /** How many VMs a run has. */
    public int count(int interval) {
        return counts[interval];
    }

    /** Epoch seconds, or {@link Column#UNKNOWN}. */
    public long start(int interval) {
        return Column.time(starts[interval]);
    }

    /** The seconds that each VM spends on an activity. */
    public double seconds(int interval, Activity activity) {
        return activity == Activity.RUNNING
                ? running(interval)
                : activity == Activity.STARTING ? starting(interval) : rerunning(interval);
    }

    public double starting(int interval) {
        return startsUp[interval] ? startupSeconds : 0;
    }

    public double running(int interval) {
        return running[interval];
    }

    public double rerunning(int interval) {
        return rerunning.length == 0 ? 0 : rerunning[interval];
    }

    /** The seconds for which each VM is up. */
    public double seconds(int interval) {
        return starting(interval) + running[interval] + rerunning(interval);
    }
}
