package org.liftplan.core.estimate;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.mapping.SizedShapes;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.Shapes;

/** Builds the table of job shapes. */
final class ShapeTable {
    private static final double SLIGHTLY_LESS = 0.95;
    private static final double A_LOT_MORE = 1.2;

    private ShapeTable() {}

    private static final class Tally {
        long runs;
        long priced;
        double usd;
        double unusedUsd;
        double dearestUsd = -1;
        int dearestRow;
    }

    static List<ShapeCost> of(EstimateContext context) {
        Shapes recorded = context.workload().shapes();
        VmIntervals intervals = context.intervals();
        double[] poolUse = context.placed().pools().stream()
                .mapToDouble(PoolReport::utilisation)
                .toArray();
        Map<Long, Tally> tallies = new LinkedHashMap<>();
        for (int row = 0; row < context.workload().size(); row++) {
            if (context.leftOut(row) != null) {
                continue;
            }
            int rule = context.rules().numberFor(row);
            Tally tally = tallies.computeIfAbsent(((long) rule << 32) | recorded.indexOf(row), key -> new Tally());
            tally.dearestRow = tally.runs++ == 0 ? row : tally.dearestRow;
            int i = intervals.ofRow(row);
            if (i >= 0) {
                double usd = VmCharges.usd(intervals, i);
                tally.priced++;
                tally.usd += usd;
                tally.unusedUsd += usd
                        * (1 - (intervals.pool(i) >= 0 ? poolUse[intervals.pool(i)] : neededShare(context, i, rule)));
                if (usd > tally.dearestUsd) {
                    tally.dearestUsd = usd;
                    tally.dearestRow = row;
                }
            }
        }
        return tallies.values().stream()
                .sorted(Comparator.comparingDouble(tally -> tally.priced == 0 ? 1 : -tally.usd))
                .map(tally -> row(context, tally))
                .toList();
    }

    private static double neededShare(EstimateContext context, int interval, int rule) {
        SizedShapes shapes = context.shapes();
        Needs needs = context.chooser()
                .needs(
                        shapes.get(shapes.indexOf(context.intervals().row(interval))),
                        context.rules().rule(rule));
        return Candidate.of(
                        context.intervals().vm(interval), 1, context.scenario().machines())
                .shareOfPrice(needs.cpus(), needs.memoryMib(), needs.gpus());
    }

    private static ShapeCost row(EstimateContext context, Tally tally) {
        Shapes recorded = context.workload().shapes();
        Explanation dearest = Explanation.of(context, tally.dearestRow);
        return new ShapeCost(
                recorded.get(recorded.indexOf(tally.dearestRow)),
                dearest.ruleNumber(),
                tally.runs,
                tally.runs - tally.priced,
                tally.priced == 0 ? null : tally.usd,
                dearest.chosen(),
                tally.usd == 0 ? null : tally.unusedUsd / tally.usd,
                dearest.runnersUp(),
                dearest.chosen() == null
                        ? ""
                        : Explanation.passedOver(context, tally.dearestRow, dearest.needs(), dearest.chosen())
                                .orElse(""),
                cliff(context, dearest));
    }

    private static String cliff(EstimateContext context, Explanation run) {
        Candidate chosen = run.chosen();
        if (chosen == null || !context.placed().pools().isEmpty()) {
            return "";
        }
        Needs needs = run.needs();
        Needs less = new Needs(needs.cpus(), needs.memoryMib() * SLIGHTLY_LESS, false, needs.gpus(), needs.gpuModel());
        Candidate smaller = context.chooser()
                .fitting(
                        less,
                        context.rules().rule(run.ruleNumber()),
                        chosen.vm().purchase())
                .findFirst()
                .orElse(chosen);
        double ratio = chosen.vm().usdPerHour() / chosen.speed() / (smaller.vm().usdPerHour() / smaller.speed());
        if (ratio >= A_LOT_MORE) {
            return "Costs " + Math.round((ratio - 1) * 100) + "% more than a job that asks for at most "
                    + Words.number(Math.floor(smaller.memoryMib() / 1024 * 100) / 100) + " GiB, which fits "
                    + smaller.vm().name() + ".";
        }
        return chosen.vm().gpus() >= needs.gpus() * A_LOT_MORE && needs.gpus() > 0
                ? "Needs " + needs.gpus() + " x " + needs.gpuModel() + " but rents "
                        + Words.number(chosen.vm().gpus()) + "."
                : "";
    }
}
