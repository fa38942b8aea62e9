package org.liftplan.core.estimate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.support.Percentiles;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;

/** What the jobs of a pipeline's step asked for and used. Each is null where too few completed with a measurement. */
public record StepUse(@Nullable Amount cpus, @Nullable Amount memoryMib) {
    private static final int LEAST_JOBS = 5;

    /** Smaller requests are as small as machines get. */
    private static final int LEAST_CPUS = 2;

    private static final int LEAST_MIB = 2048;

    /**
     * One resource.
     *
     * @param asked the median request
     * @param used what nine jobs in ten stayed within: mean busy CPUs, or peak memory
     * @param farTooMuch whether that is at most half of the request
     */
    public record Amount(double asked, double used, boolean farTooMuch) {}

    static StepUse of(Workload workload, int[] rows) {
        int[] states = workload.values(Column.STATE);
        int[] elapsed = workload.values(Column.ELAPSED);
        int[] busy = workload.values(Column.USED_CPU_SECONDS);
        int[] peaks = workload.values(Column.PEAK_MEMORY_MIB);
        int[] caveats = workload.values(Column.CAVEATS);
        BitSet completed = workload.texts(Column.STATE).matching("COMPLETED"::equals);
        BitSet outOfMemory = workload.texts(Column.STATE).matching(state -> state.startsWith("OUT_OF_ME"));
        int[] memory = workload.values(Column.MEMORY_MIB);
        return new StepUse(
                amount(
                        rows,
                        row -> completed.get(states[row]) && busy[row] != Column.UNKNOWN && elapsed[row] > 0,
                        workload.values(Column.CPUS),
                        row -> Column.measure(busy[row]) / elapsed[row],
                        LEAST_CPUS),
                // A job that ran out of memory used all that it had, whatever was sampled.
                amount(
                        rows,
                        row -> outOfMemory.get(states[row])
                                || (completed.get(states[row])
                                        && peaks[row] != Column.UNKNOWN
                                        && !Caveat.PEAK_IS_LOWER_BOUND.in(caveats[row])),
                        memory,
                        row -> outOfMemory.get(states[row]) ? memory[row] : Column.measure(peaks[row]),
                        LEAST_MIB));
    }

    public boolean asksFarTooMuch() {
        return Stream.of(cpus, memoryMib).anyMatch(amount -> amount != null && amount.farTooMuch());
    }

    private static @Nullable Amount amount(
            int[] rows, IntPredicate measured, int[] requests, IntToDoubleFunction use, int least) {
        int[] known = Arrays.stream(rows)
                .filter(row -> requests[row] > 0 && measured.test(row))
                .toArray();
        if (known.length < LEAST_JOBS) {
            return null;
        }
        double asked = new Percentiles(
                        Arrays.stream(known).mapToDouble(row -> requests[row]).toArray())
                .at(50);
        double used = new Percentiles(Arrays.stream(known).mapToDouble(use).toArray()).at(90);
        return new Amount(asked, used, asked >= least && used <= asked / 2);
    }
}
