package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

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

    private static double rank(double[] sorted, long percent) {
        return sorted[(int) ((sorted.length * percent + 99) / 100) - 1];
    }
}
