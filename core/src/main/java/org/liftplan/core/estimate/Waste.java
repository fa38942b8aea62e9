package org.liftplan.core.estimate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Unit;

/**
 * Money that bought nothing, in US dollars for the period and before discounts. The three overlap, so they do not add up.
 *
 * @param failedUsd the runs that failed, timed out, ran out of memory or lost their node
 * @param idleCpuUsd the vCPU part of measured runs' compute, times the share of their CPU time that went unused; null
 *     where no run was measured
 * @param unusedMemoryUsd what sizing memory to the measured peak and the headroom would save; null where no run was
 *     measured, or the scenario already does so
 */
public record Waste(
        long failedRuns,
        double failedUsd,
        @Nullable Double idleCpuUsd,
        @Nullable Double unusedMemoryUsd) {
    private static final Set<String> FAILURES =
            Set.of("FAILED", "TIMEOUT", "OUT_OF_MEMORY", "NODE_FAIL", "BOOT_FAIL", "DEADLINE");

    static Waste of(Pricing pricing, Progress progress) {
        VmIntervals intervals = pricing.intervals();
        int[] failed =
                IntStream.range(0, intervals.size()).filter(failures(pricing)).toArray();
        double failedUsd = Arrays.stream(failed)
                .mapToDouble(i -> VmCharges.usd(intervals, i))
                .sum();
        double scale = pricing.periods().runScale();
        return new Waste(
                failed.length,
                failedUsd * scale,
                times(idleCpuUsd(pricing), scale),
                times(unusedMemoryUsd(pricing, progress), scale));
    }

    private static @Nullable Double times(@Nullable Double usd, double scale) {
        return usd == null ? null : usd * scale;
    }

    /** Tells the intervals of failed runs. */
    static IntPredicate failures(Pricing pricing) {
        BitSet codes = pricing.workload().texts(Column.STATE).matching(FAILURES::contains);
        int[] states = pricing.workload().values(Column.STATE);
        return interval -> codes.get(states[pricing.intervals().row(interval)]);
    }

    private static @Nullable Double idleCpuUsd(Pricing pricing) {
        VmIntervals intervals = pricing.intervals();
        int[] used = pricing.workload().values(Column.USED_CPU_SECONDS);
        int[] cpus = pricing.workload().values(Column.CPUS);
        int[] elapsed = pricing.workload().values(Column.ELAPSED);
        double[] vcpuUsdPerHour = intervals.vms().stream()
                .mapToDouble(vm -> Metered.usd(vm.hour().stream()
                        .filter(part -> part.rate().unit() == Unit.VCPU_HOUR)
                        .toList()))
                .toArray();
        DoubleSummaryStatistics idle = IntStream.range(0, intervals.size())
                .filter(i -> used[intervals.row(i)] != Column.UNKNOWN && elapsed[intervals.row(i)] > 0)
                .mapToDouble(i -> {
                    int row = intervals.row(i);
                    double busy = Math.min(1, Column.measure(used[row]) / cpus[row] / elapsed[row]);
                    return VmCharges.hours(intervals, i, Line.COMPUTE)
                            * vcpuUsdPerHour[intervals.vmIndex(i)]
                            * (1 - busy);
                })
                .summaryStatistics();
        return idle.getCount() == 0 ? null : idle.getSum();
    }

    /** Compared run by run, so that one which only the smaller size makes priceable does not hide the saving. */
    private static @Nullable Double unusedMemoryUsd(Pricing pricing, Progress progress) {
        if (pricing.scenario().machines().sizing() == Scenario.Sizing.USED
                || Arrays.stream(pricing.workload().values(Column.PEAK_MEMORY_MIB))
                        .allMatch(peak -> peak == Column.UNKNOWN)) {
            return null;
        }
        VmIntervals now = pricing.intervals();
        Scenario sized = ScenarioFormat.with(pricing.scenario(), "machines.sizing", Scenario.Sizing.USED);
        VmIntervals then = Pricing.of(pricing.workload(), sized, pricing.catalog(), progress)
                .intervals();
        double saving = IntStream.range(0, now.size())
                .filter(i -> then.ofRow(now.row(i)) >= 0)
                .mapToDouble(i -> VmCharges.usd(now, i) - VmCharges.usd(then, then.ofRow(now.row(i))))
                .sum();
        return Math.max(0, saving);
    }
}
