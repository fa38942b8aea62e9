package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Months;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.TextPool;

/** Splits an estimate's total, from the same intervals that made it. */
record Breakdown(Pricing pricing, Bill bill) {
    /** The group for shared costs when there is no compute to spread them over. */
    private static final String UNSHARED = "(shared)";

    List<CostGroup> byText(Grouping grouping) {
        Column column = grouping.column();
        VmIntervals intervals = pricing.intervals();
        TextPool names = pricing.workload().texts(column);
        int[] codes = pricing.workload().values(column);
        double[] direct = new double[names.size()];
        double[] compute = new double[names.size()];
        BitSet present = new BitSet();
        for (int i = 0; i < intervals.size(); i++) {
            int code = codes[intervals.row(i)];
            present.set(code);
            direct[code] += VmCharges.usd(intervals, i);
            compute[code] += VmCharges.usd(intervals, i, Line.COMPUTE);
        }
        double shared = bill.sharedUsd();
        double allCompute = Arrays.stream(compute).sum();
        double sharedPerUsd = allCompute > 0 ? shared / allCompute : 0;
        Stream<CostGroup> groups = present.stream()
                .mapToObj(code ->
                        new CostGroup(grouping.groupOf(names.text(code)), direct[code], compute[code] * sharedPerUsd))
                .collect(Collectors.toMap(CostGroup::name, group -> group, CostGroup::plus))
                .values()
                .stream();
        return Stream.concat(
                        groups,
                        allCompute == 0 && shared != 0 ? Stream.of(new CostGroup(UNSHARED, 0, shared)) : Stream.empty())
                .sorted(Comparator.comparingDouble(CostGroup::totalUsd)
                        .reversed()
                        .thenComparing(CostGroup::name))
                .toList();
    }

    /** An interval's cost is spread evenly over its time. What start-up or reruns push past the period stays in its last month. */
    List<MonthCost> byMonth() {
        VmIntervals intervals = pricing.intervals();
        Span period = pricing.scope().period().span();
        Months months = pricing.months();
        int undated = months.size();
        double[][] usd = new double[undated + 1][VmCharges.LINES.size()];
        for (int i = 0; i < intervals.size(); i++) {
            long start = intervals.start(i);
            double spent = 0;
            for (int month = start == Column.UNKNOWN ? undated : months.indexOf(start); spent < 1; month++) {
                double by = month == undated ? 1 : months.shareBy(month, start, intervals.seconds(i));
                for (int line = 0; line < VmCharges.LINES.size(); line++) {
                    usd[month][line] += (by - spent) * VmCharges.usd(intervals, i, VmCharges.LINES.get(line));
                }
                spent = by;
            }
        }
        List<MonthCost> costs = new ArrayList<>();
        for (int month = 0; period != null && month < undated; month++) {
            double timeShare =
                    period.seconds() == 0 ? 1 : (double) months.span(month).seconds() / period.seconds();
            costs.add(new MonthCost(months.month(month), months.isPartial(month), lines(month, usd[month], timeShare)));
        }
        if (period == null || Arrays.stream(usd[undated]).sum() > 0) {
            costs.add(new MonthCost(null, false, lines(undated, usd[undated], period == null ? 1 : 0)));
        }
        return costs;
    }

    List<MachineCost> byMachine() {
        VmIntervals intervals = pricing.intervals();
        List<Vm> vms = intervals.vms();
        long[] runs = new long[vms.size()];
        double[] hours = new double[vms.size()];
        double[] usd = new double[vms.size()];
        for (int i = 0; i < intervals.size(); i++) {
            int vm = intervals.vmIndex(i);
            runs[vm]++;
            if (intervals.pool(i) < 0) {
                hours[vm] += intervals.seconds(i) * intervals.count(i) / 3600;
                usd[vm] += VmCharges.usd(intervals, i);
            } else {
                usd[vm] += VmCharges.usd(intervals, i, Line.SCRATCH);
            }
        }
        for (PoolReport pool : pricing.placed().pools()) {
            int vm = vms.indexOf(pool.machine().vm());
            hours[vm] += pool.nodeHours();
            usd[vm] += pool.usd();
        }
        return IntStream.range(0, vms.size())
                .filter(vm -> runs[vm] > 0)
                .mapToObj(vm -> new MachineCost(vms.get(vm), runs[vm], hours[vm], usd[vm]))
                .sorted(Comparator.comparingDouble(MachineCost::usd).reversed())
                .toList();
    }

    /** Tells the intervals that add to a group. */
    IntPredicate intervalsOf(Grouping grouping, String name) {
        VmIntervals intervals = pricing.intervals();
        if (grouping != Grouping.MONTH) {
            BitSet named = pricing.workload()
                    .texts(grouping.column())
                    .matching(text -> grouping.groupOf(text).equals(name));
            int[] codes = pricing.workload().values(grouping.column());
            return i -> named.get(codes[intervals.row(i)]);
        }
        Months months = pricing.months();
        for (int month = 0; month < months.size(); month++) {
            int wanted = month;
            if (months.month(month).toString().equals(name)) {
                return i -> intervals.start(i) != Column.UNKNOWN
                        && months.indexOf(intervals.start(i)) <= wanted
                        && months.indexOf(intervals.start(i) + (long) Math.ceil(intervals.seconds(i)) - 1) >= wanted;
            }
        }
        return i -> name.equals(Grouping.UNKNOWN) && intervals.start(i) == Column.UNKNOWN;
    }

    private Map<Line, Double> lines(int month, double[] vmUsd, double shareOfTime) {
        Map<Line, Double> lines = new EnumMap<>(Line.class);
        double negotiable = 0;
        for (Line line : Line.values()) {
            double usd = (VmCharges.LINES.contains(line) ? vmUsd[VmCharges.LINES.indexOf(line)] : 0)
                    + Bill.usd(bill.even(), line) * shareOfTime
                    + bill.accruals().stream()
                            .mapToDouble(accrued -> accrued.usd(month, line))
                            .sum();
            lines.put(line, usd);
            negotiable += Negotiated.appliesTo(line) ? usd : 0;
        }
        lines.merge(
                Line.DISCOUNTS, -negotiable * pricing.scenario().discounts().negotiatedPercent() / 100, Double::sum);
        return Collections.unmodifiableMap(lines);
    }
}
