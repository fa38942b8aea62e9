package org.liftplan.core.workload.columns;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.liftplan.core.task.Lazy;

/** The job numbers, raw ones too, that a page of records has or lies between. Two records of one job share one. */
public record JobNumbers(int least, int greatest) {
    /** One for each page. */
    public static List<JobNumbers> of(Segment records) {
        int[] numbers = records.values(Column.JOB_NUMBER);
        int[] raw = records.values(Column.RAW_NUMBER);
        List<JobNumbers> pages = new ArrayList<>();
        for (int from = 0; from < numbers.length; from += ColumnPages.ROWS) {
            int least = Integer.MAX_VALUE;
            int greatest = Integer.MIN_VALUE;
            for (int row = from; row < Math.min(numbers.length, from + ColumnPages.ROWS); row++) {
                int other = raw[row] == Column.UNKNOWN ? numbers[row] : raw[row];
                least = Math.min(least, Math.min(numbers[row], other));
                greatest = Math.max(greatest, Math.max(numbers[row], other));
            }
            pages.add(new JobNumbers(least, greatest));
        }
        return pages;
    }

    /** Of some segments, only the pages that may hold the same jobs as some records. */
    public static List<Segment> near(Segment records, List<Segment> segments) {
        Supplier<BitSet> used = new Lazy<>(() -> stretchesOf(records));
        return segments.stream()
                .map(segment -> segment.narrowed(page -> page.touchesAnyOf(used.get())))
                .toList();
    }

    private static BitSet stretchesOf(Segment records) {
        BitSet stretches = new BitSet();
        for (int number : records.values(Column.JOB_NUMBER)) {
            stretches.set(stretchOf(number));
        }
        for (int raw : records.values(Column.RAW_NUMBER)) {
            if (raw != Column.UNKNOWN) {
                stretches.set(stretchOf(raw));
            }
        }
        return stretches;
    }

    private boolean touchesAnyOf(BitSet stretches) {
        int next = stretches.nextSetBit(stretchOf(least));
        return next >= 0 && next <= stretchOf(greatest);
    }

    /** Numbers are compared in stretches of 1,024, which needs no sorting and costs at most a page too many at each end. */
    private static int stretchOf(int number) {
        return (number ^ Integer.MIN_VALUE) >>> 10;
    }
}
