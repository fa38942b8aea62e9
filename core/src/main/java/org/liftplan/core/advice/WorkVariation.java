package org.liftplan.core.advice;

import com.google.common.math.Stats;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.PricedApplications;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.workload.Slices;
import org.liftplan.core.workload.Span;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/**
 * How far a year's mean work may lie from that of a shorter history. A spread is the distance, as a share of the mean,
 * that holds four cases in five. That of the public traces already includes their days' ups and downs, so the history's
 * own is not added to it, but replaces it where it is larger.
 */
final class WorkVariation {
    private static final long DAY = 86_400;
    private static final double YEAR_DAYS = 365;
    private static final double[] DAYS = {1, 3, 7, 30, 90, YEAR_DAYS};

    /**
     * How far windows of those lengths fall from the mean of the whole KTH SP2 log (Lars Malinowsky, in the Parallel
     * Workloads Archive), in processor-hours a day. MetaCentrum's CERIT-SC log of 2013 is steadier at every length.
     */
    private static final double[] SPREAD = {0.28, 0.20, 0.15, 0.11, 0.08, 0};

    /** About the ratio of an A100's price to that of a vCPU with its memory. */
    private static final double CPUS_PER_GPU = 60;

    private final Span span;

    /** Days, or weeks where the history has four, since weekends repeat. The last takes what is left over. */
    private final Slices blocks;

    private final double[] work;

    private WorkVariation(Span span) {
        this.span = span;
        long length = span.seconds() >= 28 * DAY ? 7 * DAY : DAY;
        blocks = Slices.of(
                span,
                LongStream.range(1, span.seconds() / length)
                        .map(block -> span.from() + block * length)
                        .toArray());
        work = new double[blocks.size()];
    }

    /** It is measured on what the runs held, wherever they run and however they are bought, so scenarios share it. */
    static double ofRuns(Estimate estimate, Span span) {
        Workload workload = estimate.workload();
        Scope scope =
                new Scope(workload, estimate.scenario(), estimate.periods().runs());
        RuleBook rules = new RuleBook(workload, estimate.scenario().rules());
        int[] starts = workload.values(Column.START);
        int[] cpus = workload.values(Column.CPUS);
        int[] gpus = workload.values(Column.GPUS);
        WorkVariation variation = new WorkVariation(span);
        for (int row = 0; row < starts.length; row++) {
            if (starts[row] != Column.UNKNOWN && rules.leftOut(scope, row) == null) {
                double seconds = scope.seconds(row) * scope.share(row);
                double held = Math.max(1, cpus[row]) + CPUS_PER_GPU * Math.max(0, gpus[row]);
                variation.add(Math.max(span.from(), Column.time(starts[row])), seconds, held * seconds);
            }
        }
        return variation.spread();
    }

    static double ofApplications(Estimate estimate, Span span) {
        PricedApplications applications = estimate.applications();
        WorkVariation variation = new WorkVariation(span);
        for (int each = 0; each < applications.size(); each++) {
            variation.add(applications.start(each), applications.seconds(each), applications.usd(each));
        }
        return variation.spread();
    }

    private void add(long start, double seconds, double amount) {
        double spent = 0;
        for (int block = blocks.indexOf(start); spent < 1; block++) {
            double by = blocks.shareBy(block, start, seconds);
            work[block] += (by - spent) * amount;
            spent = by;
        }
    }

    private double spread() {
        double days = (double) span.seconds() / DAY;
        return days >= YEAR_DAYS ? 0 : Math.max(ofTraces(days), ofItself() * Math.sqrt(1 - days / YEAR_DAYS));
    }

    /** Between the lengths that were measured, it follows the logarithm of the length. */
    private static double ofTraces(double days) {
        int next = 1;
        while (days > DAYS[next]) {
            next++;
        }
        double along = Math.log(Math.max(DAYS[0], days) / DAYS[next - 1]) / Math.log(DAYS[next] / DAYS[next - 1]);
        return SPREAD[next - 1] + along * (SPREAD[next] - SPREAD[next - 1]);
    }

    /** Half of the 80% confidence interval of the blocks' mean. */
    private double ofItself() {
        Stats rates =
                Stats.of(IntStream.range(0, work.length).mapToDouble(block -> work[block] / blocks.shareOfTime(block)));
        return work.length < 2 || rates.mean() == 0
                ? 0
                : studentsT(work.length - 1) * rates.sampleStandardDeviation() / rates.mean() / Math.sqrt(work.length);
    }

    /** The 90th percentile of Student's t, by the first terms of its series in the degrees of freedom. */
    private static double studentsT(double freedom) {
        return 1.2816 + (0.8466 + (0.5709 + 0.2592 / freedom) / freedom) / freedom;
    }
}
