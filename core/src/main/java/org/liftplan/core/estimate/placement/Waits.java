package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** How long runs waited, in seconds. */
public record Waits(double mean, double median, double p95, double longest) {
    /** Null where there is nothing to tell from. It sorts the array. */
    static @Nullable Waits of(double[] seconds) {
        Arrays.sort(seconds);
        return seconds.length == 0
                ? null
                : new Waits(
                        Arrays.stream(seconds).sum() / seconds.length,
                        rank(seconds, 50),
                        rank(seconds, 95),
                        rank(seconds, 100));
    }

    /** How long some runs really waited. Null for an export without submit times. */
    public static @Nullable Waits recorded(Workload workload, IntStream rows) {
        int[] submits = workload.values(Column.SUBMIT);
        int[] starts = workload.values(Column.START);
        return of(rows.filter(row -> submits[row] != Column.UNKNOWN)
                .mapToDouble(row -> (double) Math.max(0, Column.time(starts[row]) - Column.time(submits[row])))
                .toArray());
    }

    private static double rank(double[] sorted, long percent) {
        return sorted[(int) ((sorted.length * percent + 99) / 100) - 1];
    }
}
