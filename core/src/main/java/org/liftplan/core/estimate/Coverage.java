package org.liftplan.core.estimate;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;

/**
 * How much of the work a total covers. Shares are of CPU-hours, from 0 to 1.
 *
 * @param unpriced the runs that have no price, by reason, the most CPU-hours first
 * @param unpricedShare of the work in the period
 * @param outsideShare of the finished runs' work, the part that fell outside the period
 * @param runningRuns jobs that had not finished, and count up to the period's end
 * @param unfinishedRuns jobs that had not finished, and are left out because the period takes whole runs only
 * @param neverClosed records left out because they are far past their time limit
 * @param excludedRuns runs that the scenario's filter or a rule leaves out on purpose
 * @param applications which of the YARN applications have a price
 */
public record Coverage(
        List<Unpriced> unpriced,
        double unpricedShare,
        double outsideShare,
        long runningRuns,
        long unfinishedRuns,
        RunList neverClosed,
        long excludedRuns,
        PlanCost applications) {

    /** Runs that have no price for one reason. */
    public record Unpriced(String reason, String remedy, Key<?> setting, RunList runs, double cpuHours) {}

    /** The part that does not depend on machines. */
    private record Tally(
            double cpuHours, double outsideShare, long running, long unfinished, BitSet neverClosed, long excluded) {}

    public long unpricedRuns() {
        return unpriced.stream().mapToLong(group -> group.runs().size()).sum();
    }

    /** What every total must say beside it when some runs or applications have no price; otherwise empty. */
    public Optional<String> shortfall() {
        return notices().stream().map(Notice::text).reduce((runs, others) -> runs + " " + others);
    }

    /** A notice for each kind of work of which some has no price. */
    public List<Notice> notices() {
        return Stream.concat(runShortfall().stream(), applications.shortfall().stream())
                .toList();
    }

    /** The stake is what the work would add to the figure, so with half of it unpriced the whole figure is at stake. */
    private Optional<Notice> runShortfall() {
        String runs = Words.count(unpricedRuns(), "unpriced run");
        String share = Words.percent(unpricedShare) + " of the CPU-hours";
        String text = "Leaves out " + runs + ", " + share + ".";
        Notice notice = Notice.of("unpriced-runs", unpricedShare / (1 - unpricedShare), text)
                .withCaveat("without " + runs + " (" + share + ")");
        return unpriced.isEmpty() ? Optional.empty() : Optional.of(notice);
    }

    static Coverage of(EstimateContext context) {
        Workload workload = context.workload();
        Tally all = workload.derived(
                Tally.class, List.of(context.scope().key(), context.rules().key()), () -> tally(context));
        IntToDoubleFunction cpuHoursInside = cpuHoursInside(context);
        List<Unpriced> unpriced = context.placed().unpriced().entrySet().stream()
                .map(group -> new Unpriced(
                        group.getKey().reason(),
                        group.getKey().remedy(),
                        group.getKey().setting(),
                        RunList.of(workload, group.getValue()),
                        group.getValue().stream().mapToDouble(cpuHoursInside).sum()))
                .sorted(Comparator.comparingDouble(Unpriced::cpuHours).reversed())
                .toList();
        double unpricedHours = unpriced.stream().mapToDouble(Unpriced::cpuHours).sum();
        return new Coverage(
                unpriced,
                all.cpuHours() == 0 ? 0 : Math.min(1, unpricedHours / all.cpuHours()),
                all.outsideShare(),
                all.running(),
                all.unfinished(),
                RunList.of(workload, all.neverClosed()),
                all.excluded(),
                context.databricks());
    }

    private static IntToDoubleFunction cpuHoursInside(EstimateContext context) {
        int[] cpus = context.workload().values(Column.CPUS);
        return row -> cpus[row] * context.scope().seconds(row) * context.scope().share(row) / 3600;
    }

    private static Tally tally(EstimateContext context) {
        Workload workload = context.workload();
        Scope scope = context.scope();
        int[] cpus = workload.values(Column.CPUS);
        int[] phase = workload.values(Column.PHASE);
        IntToDoubleFunction cpuHoursInside = cpuHoursInside(context);
        double inside = 0;
        double finished = 0;
        double outside = 0;
        long running = 0;
        long unfinished = 0;
        long excluded = 0;
        BitSet neverClosed = new BitSet();
        int[] elapsed = workload.values(Column.ELAPSED);
        boolean rulesExclude = context.rules().excludesAny();
        long plainCpuSeconds = 0;
        for (int row = 0; row < cpus.length; row++) {
            if (scope.isPlain(row) && !rulesExclude) {
                plainCpuSeconds += (long) cpus[row] * elapsed[row];
                continue;
            }
            Scope.LeftOut leftOut = context.leftOut(row);
            if (leftOut == null) {
                inside += cpuHoursInside.applyAsDouble(row);
                running += phase[row] == Phase.RUNNING.code() ? 1 : 0;
            } else if (leftOut == Scope.LeftOut.STILL_RUNNING) {
                unfinished++;
            } else if (leftOut == Scope.LeftOut.NEVER_CLOSED) {
                neverClosed.set(row);
            } else if (leftOut == Scope.LeftOut.FILTERED || leftOut == Scope.LeftOut.EXCLUDED) {
                excluded++;
            }
            if (phase[row] == Phase.FINISHED.code()
                    && (leftOut == null || leftOut == Scope.LeftOut.OUTSIDE || leftOut == Scope.LeftOut.KEPT)) {
                finished += cpus[row] * scope.seconds(row);
                outside += cpus[row] * scope.seconds(row) * (1 - scope.share(row));
            }
        }
        inside += (double) plainCpuSeconds / 3600;
        finished += (double) plainCpuSeconds;
        return new Tally(inside, finished == 0 ? 0 : outside / finished, running, unfinished, neverClosed, excluded);
    }
}
