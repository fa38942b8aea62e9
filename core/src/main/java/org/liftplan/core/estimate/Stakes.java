package org.liftplan.core.estimate;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.support.Notice;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Rate;

/** Measures how much of an estimate a notice is about. Dollars are for the period, before discounts. */
final class Stakes {
    private final Estimate estimate;

    /** By pool. Each takes a pass over the pool's nodes, which must not be made again for every run. */
    private final double[] utilisation;

    Stakes(Estimate estimate) {
        this.estimate = estimate;
        utilisation = estimate.runs().pools().stream()
                .mapToDouble(PoolReport::utilisation)
                .toArray();
    }

    /** A notice that puts some dollars at stake. It carries them as they would be paid, after the estimate's discounts. */
    Notice costing(String code, double usd, String statement) {
        Notice notice = Notice.of(code, share(usd), statement);
        return notice.share() == 0 ? notice : notice.withUsd(notice.share() * estimate.totalUsd());
    }

    double share(double usd) {
        return usd / (estimate.totalUsd() - estimate.usd(Line.DISCOUNTS) - estimate.usd(Line.COMMITMENTS));
    }

    double usdAt(Predicate<Rate> rates) {
        return estimate.charges().stream()
                .filter(charge -> charge.line() != Line.DISCOUNTS
                        && rates.test(charge.metered().rate()))
                .mapToDouble(Charge::usd)
                .sum();
    }

    double usdOn(Vm vm) {
        return usdOn(vm::equals);
    }

    /** Without pools, the charges are already summed for each kind of VM. */
    double usdOn(Predicate<Vm> chosen) {
        if (utilisation.length > 0) {
            return usdOf(summary().on(1, chosen));
        }
        Set<String> names =
                summary().vms().stream().filter(chosen).map(Vm::name).collect(Collectors.toSet());
        return estimate.periods().runScale()
                * estimate.context().runCharges().stream()
                        .filter(charge -> names.contains(charge.subject()))
                        .mapToDouble(Charge::usd)
                        .sum();
    }

    double undatedUsd() {
        return usdOf(estimate.context().undated());
    }

    /** What some intervals of the estimate's summary cost. */
    double usdOf(IntStream some) {
        return usdOf(summary(), some);
    }

    double usdOf(VmIntervals intervals, IntStream some) {
        return estimate.periods().runScale()
                * some.mapToDouble(i -> usdOf(intervals, i)).sum();
    }

    /** An interval's cost in the runs' own period. In a pool, that includes its part of the room that the pool leaves idle. */
    double usdOf(VmIntervals intervals, int interval) {
        int pool = intervals.pool(interval);
        double busy = pool < 0 ? 1 : utilisation[pool];
        return busy > 0 ? VmCharges.usd(intervals, interval) / busy : 0;
    }

    /** The CPU-hours of the runs that are left out for some reasons, as a share of theirs and those of the runs that count. */
    double ofRunsLeftOut(Set<Scope.LeftOut> reasons) {
        int[] cpus = estimate.workload().values(Column.CPUS);
        int[] elapsed = estimate.workload().values(Column.ELAPSED);
        double leftOut = 0;
        double counted = 0;
        for (int row = 0; row < cpus.length; row++) {
            Scope.LeftOut reason = estimate.context().leftOut(row);
            double cpuSeconds = (double) Math.max(0, cpus[row]) * Math.max(0, elapsed[row]);
            if (reason == null) {
                counted += cpuSeconds;
            } else if (reasons.contains(reason)) {
                leftOut += cpuSeconds;
            }
        }
        return leftOut / (leftOut + counted);
    }

    private VmIntervals summary() {
        return estimate.context().summary();
    }
}
