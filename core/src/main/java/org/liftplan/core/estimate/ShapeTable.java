package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.liftplan.core.estimate.charges.VmCharges;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.support.Numbering;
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

        /** The VM and the sized shape that the share was last worked out for, which seldom change. */
        private int vm = -1;

        private int shape;
        private double share;

        double neededShare(EstimateContext context, int interval) {
            VmIntervals intervals = context.intervals();
            int row = intervals.row(interval);
            if (vm != intervals.vmIndex(interval) || shape != context.shapes().indexOf(row)) {
                vm = intervals.vmIndex(interval);
                shape = context.shapes().indexOf(row);
                Needs needs = context.needs(row);
                share = Candidate.of(
                                intervals.vm(interval), 1, context.scenario().machines())
                        .shareOfPrice(needs.cpus(), needs.memoryMib(), needs.gpus());
            }
            return share;
        }
    }

    static List<ShapeCost> of(EstimateContext context) {
        Shapes recorded = context.workload().shapes();
        VmIntervals intervals = context.intervals();
        double[] poolUse = context.placed().pools().stream()
                .mapToDouble(PoolReport::utilisation)
                .toArray();
        Numbering numbering = new Numbering();
        List<Tally> tallies = new ArrayList<>();
        BitSet covered = context.placed().covered();
        int i = 0;
        for (int row = covered.nextSetBit(0); row >= 0; row = covered.nextSetBit(row + 1)) {
            int rule = context.rules().numberFor(row);
            int number = numbering.numberOf(rule, recorded.indexOf(row));
            if (number == tallies.size()) {
                tallies.add(new Tally());
            }
            Tally tally = tallies.get(number);
            tally.dearestRow = tally.runs++ == 0 ? row : tally.dearestRow;
            if (i < intervals.size() && intervals.row(i) == row) {
                double usd = VmCharges.usd(intervals, i);
                tally.priced++;
                tally.usd += usd;
                tally.unusedUsd += usd
                        * (1 - (intervals.pool(i) >= 0 ? poolUse[intervals.pool(i)] : tally.neededShare(context, i)));
                if (usd > tally.dearestUsd) {
                    tally.dearestUsd = usd;
                    tally.dearestRow = row;
                }
                i++;
            }
        }
        return tallies.stream()
                .sorted(Comparator.comparingDouble(tally -> tally.priced == 0 ? 1 : -tally.usd))
                .map(tally -> row(context, tally))
                .toList();
    }

    private static ShapeCost row(EstimateContext context, Tally tally) {
        Shapes recorded = context.workload().shapes();
        int row = tally.dearestRow;
        int rule = context.rules().numberFor(row);
        Needs needs = context.needs(row);
        List<Candidate> ranked = Explanation.ranked(context, row, needs);
        Candidate chosen = ranked.isEmpty() ? null : ranked.get(0);
        return new ShapeCost(
                recorded.get(recorded.indexOf(row)),
                rule,
                tally.runs,
                tally.runs - tally.priced,
                tally.priced == 0 ? null : tally.usd,
                chosen,
                tally.usd == 0 ? null : tally.unusedUsd / tally.usd,
                ranked.stream().skip(1).toList(),
                chosen == null
                        ? ""
                        : Explanation.passedOver(context, row, needs, chosen).orElse(""),
                chosen == null || !context.placed().pools().isEmpty() ? "" : cliff(context, rule, needs, chosen));
    }

    private static String cliff(EstimateContext context, int rule, Needs needs, Candidate chosen) {
        Needs less = new Needs(needs.cpus(), needs.memoryMib() * SLIGHTLY_LESS, false, needs.gpus(), needs.gpuModel());
        Candidate smaller = context.chooser()
                .winner(less, context.rules().rule(rule), chosen.vm().purchase())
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
