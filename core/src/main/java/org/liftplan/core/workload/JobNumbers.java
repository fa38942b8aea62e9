package org.liftplan.core.workload;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
        Supplier<int[]> numbers = new Lazy<>(() -> ascending(records));
        return segments.stream()
                .map(segment -> segment.narrowed(page -> page.holdsAnyOf(numbers.get())))
                .toList();
    }

    private static int[] ascending(Segment records) {
        int[] numbers = IntStream.concat(
                        Arrays.stream(records.values(Column.JOB_NUMBER)),
                        Arrays.stream(records.values(Column.RAW_NUMBER)).filter(raw -> raw != Column.UNKNOWN))
                .toArray();
        Arrays.sort(numbers);
        return numbers;
    }

    private boolean holdsAnyOf(int[] ascending) {
        int found = Arrays.binarySearch(ascending, least);
        return found >= 0 || (-found - 1 < ascending.length && ascending[-found - 1] <= greatest);
    }
}
