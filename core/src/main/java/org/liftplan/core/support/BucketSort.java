package org.liftplan.core.support;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Sorts values that are spread over their range, as the times of a history are, several times as quickly as {@link Arrays#sort}. */
public final class BucketSort {
    private static final int VALUES_PER_BUCKET = 4;

    private BucketSort() {}

    /** The first so many of some values, in a new array. They are dealt into small buckets, and each is sorted by itself. */
    public static long[] sorted(long[] values, int count) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, values[i]);
            greatest = Math.max(greatest, values[i]);
        }
        long range = count == 0 ? 0 : greatest - least;
        int shift = Math.max(
                0, Long.numberOfLeadingZeros(1 + count / VALUES_PER_BUCKET) - Long.numberOfLeadingZeros(range));
        int[] ends = new int[(int) (range >>> shift) + 2];
        for (int i = 0; i < count; i++) {
            ends[(int) ((values[i] - least) >>> shift) + 1]++;
        }
        for (int bucket = 1; bucket < ends.length; bucket++) {
            ends[bucket] += ends[bucket - 1];
        }
        long[] sorted = new long[count];
        for (int i = 0; i < count; i++) {
            sorted[ends[(int) ((values[i] - least) >>> shift)]++] = values[i];
        }
        IntStream.range(0, ends.length - 1)
                .parallel()
                .forEach(bucket -> Arrays.sort(sorted, bucket == 0 ? 0 : ends[bucket - 1], ends[bucket]));
        return sorted;
    }
}
