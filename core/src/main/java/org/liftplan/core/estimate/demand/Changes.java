package org.liftplan.core.estimate.demand;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.liftplan.core.support.BucketSort;

/**
 * Changes in how many of each holding are rented, in order of time. Each is one long, a time above a kind of change, so
 * that millions sort quickly. The time takes all the bits that are left, which is a microsecond or finer.
 */
final class Changes {

    /** A kind is a holding with a count. The first two of each holding are for the usual counts, 1 and -1. */
    private final Map<Long, Integer> otherKinds = new HashMap<>();

    private final int usualKinds;
    private final int[] holdingOfKind;
    private final int[] countOfKind;
    private final BitSet holdings = new BitSet();
    private final int kindBits;
    private final double ticksPerSecond;
    private final double secondsPerTick;
    private final long[] packed;
    private double first = Double.POSITIVE_INFINITY;
    private double last;
    private int size;

    /** Takes changes in any order. Times are epoch seconds. */
    @FunctionalInterface
    interface Sink {
        void change(int holding, int count, double time);

        default void hold(int holding, int count, double from, double to) {
            change(holding, count, from);
            change(holding, -count, to);
        }
    }

    /** The source is asked twice: for how much room its changes need, and then for them. */
    Changes(int holdingCount, Consumer<Sink> source) {
        usualKinds = 2 * holdingCount;
        boolean[] used = new boolean[holdingCount];
        source.accept((holding, count, time) -> {
            used[holding] = true;
            kind(holding, count);
            first = time < first ? Math.floor(time) : first;
            last = time > last ? time : last;
            size++;
        });
        IntStream.range(0, holdingCount).filter(holding -> used[holding]).forEach(holdings::set);
        int kinds = usualKinds + otherKinds.size();
        holdingOfKind = IntStream.range(0, kinds).map(kind -> kind / 2).toArray();
        countOfKind =
                IntStream.range(0, kinds).map(kind -> kind % 2 == 0 ? 1 : -1).toArray();
        otherKinds.forEach((key, kind) -> {
            holdingOfKind[kind] = (int) Math.floorMod(key, (long) usualKinds);
            countOfKind[kind] = (int) Math.floorDiv(key, (long) usualKinds);
        });
        kindBits = bits(kinds);
        ticksPerSecond =
                Math.scalb(1.0, Math.min(30, Long.SIZE - 2 - kindBits - bits((long) Math.max(1, last - first + 1))));
        secondsPerTick = 1 / ticksPerSecond;
        long[] unsorted = new long[size];
        size = 0;
        source.accept((holding, count, time) -> unsorted[size++] = ticks(time) << kindBits | kind(holding, count));
        packed = BucketSort.sorted(unsorted, size);
    }

    int size() {
        return size;
    }

    /** Those that ever change. */
    BitSet holdings() {
        return holdings;
    }

    int holding(int change) {
        return holdingOfKind[kindOf(change)];
    }

    /** Negative where some are given back. */
    int count(int change) {
        return countOfKind[kindOf(change)];
    }

    double time(int change) {
        return first + (double) (packed[change] >>> kindBits) * secondsPerTick;
    }

    /** Whether the next change is later. */
    boolean endsItsMoment(int change) {
        return change + 1 == size || packed[change] >>> kindBits != packed[change + 1] >>> kindBits;
    }

    private int kindOf(int change) {
        return (int) packed[change] & ((1 << kindBits) - 1);
    }

    private int kind(int holding, int count) {
        return Math.abs(count) == 1
                ? 2 * holding + (count >>> 31)
                : otherKinds.computeIfAbsent(
                        (long) count * usualKinds + holding, key -> usualKinds + otherKinds.size());
    }

    private long ticks(double time) {
        return (long) ((time - first) * ticksPerSecond + 0.5);
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }
}
