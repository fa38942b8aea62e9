package org.liftplan.core.estimate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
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
 * @param unusedMemoryUsd what learning memory from earlier runs would save, less the runs that it would kill; null where
 *     no run was measured, or the scenario already cuts memory
 */
public record Waste(
        long failedRuns,
        double failedUsd,
        @Nullable Double idleCpuUsd,
        @Nullable Double unusedMemoryUsd) {
    private static final Set<String> FAILURES =
            Set.of("FAILED", "TIMEOUT", "OUT_OF_MEMORY", "NODE_FAIL", "BOOT_FAIL", "DEADLINE");

    static Waste of(EstimateContext context, Progress progress) {
        VmIntervals intervals = context.intervals();
        int[] failed =
                IntStream.range(0, intervals.size()).filter(failures(context)).toArray();
        double failedUsd = Arrays.stream(failed)
                .mapToDouble(i -> VmCharges.usd(intervals, i))
                .sum();
        double scale = context.periods().runScale();
        return new Waste(
                failed.length,
                failedUsd * scale,
                times(idleCpuUsd(context), scale),
                times(unusedMemoryUsd(context, progress), scale));
    }

    private static @Nullable Double times(@Nullable Double usd, double scale) {
        return usd == null ? null : usd * scale;
    }

    /** Tells the intervals of failed runs. */
    static IntPredicate failures(EstimateContext context) {
        BitSet codes = context.workload().texts(Column.STATE).matching(FAILURES::contains);
        int[] states = context.workload().values(Column.STATE);
        return interval -> codes.get(states[context.intervals().row(interval)]);
    }

    private static @Nullable Double idleCpuUsd(EstimateContext context) {
        VmIntervals intervals = context.intervals();
        int[] used = context.workload().values(Column.USED_CPU_SECONDS);
        int[] cpus = context.workload().values(Column.CPUS);
        int[] elapsed = context.workload().values(Column.ELAPSED);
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

    /** Only the runs that both price are compared, so that one which only the smaller size makes priceable does not hide the saving. */
    private static @Nullable Double unusedMemoryUsd(EstimateContext context, Progress progress) {
        if (context.scenario().get(Keys.SIZING) != Scenario.Sizing.ALLOCATED
                || Arrays.stream(context.workload().values(Column.PEAK_MEMORY_MIB))
                        .allMatch(peak -> peak == Column.UNKNOWN)) {
            return null;
        }
        Scenario sized = context.scenario().with(Keys.SIZING, Scenario.Sizing.LEARNT);
        EstimateContext then = EstimateContext.of(context.workload(), sized, context.catalog(), progress);
        return Math.max(0, usdOfRunsAlsoIn(context, then) - usdOfRunsAlsoIn(then, context));
    }

    private static double usdOfRunsAlsoIn(EstimateContext one, EstimateContext other) {
        BitSet onlyInOne = one.placed().pricedRows();
        onlyInOne.andNot(other.placed().pricedRows());
        return Charge.usd(one.runCharges())
                - onlyInOne.stream().mapToDouble(new PricedRuns(one)::usd).sum();
    }
}
