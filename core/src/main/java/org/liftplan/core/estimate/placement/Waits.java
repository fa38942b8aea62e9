package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/** How long runs waited, in seconds. */
public record Waits(double mean, double median, double p95, double longest) {
    /** Null where there is nothing to tell from. */
    static @Nullable Waits of(DoubleStream seconds) {
        double[] sorted = seconds.sorted().toArray();
        return sorted.length == 0
                ? null
                : new Waits(
                        Arrays.stream(sorted).sum() / sorted.length,
                        rank(sorted, 50),
                        rank(sorted, 95),
                        rank(sorted, 100));
    }

    /** How long some runs really waited. Null for an export without submit times. */
    public static @Nullable Waits recorded(Workload workload, IntStream rows) {
        int[] submits = workload.values(Column.SUBMIT);
        int[] starts = workload.values(Column.START);
        return of(rows.filter(row -> submits[row] != Column.UNKNOWN).mapToDouble(row ->
                (double) Math.max(0, Column.time(starts[row]) - Column.time(submits[row]))));
    }

    private static double rank(double[] sorted, long percent) {
        return sorted[(int) ((sorted.length * percent + 99) / 100) - 1];
    }
}
