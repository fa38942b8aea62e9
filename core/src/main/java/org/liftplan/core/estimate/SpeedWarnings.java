package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.placement.Activity;
import org.liftplan.core.estimate.placement.VmIntervals;
import org.liftplan.core.estimate.placement.VmPerJob;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.columns.Column;

/** What an estimate says about the speed of Google's machines. */
final class SpeedWarnings {
    /** The families that Google sells for tightly coupled work. */
    private static final Set<String> FOR_HPC = Set.of("c2", "c2d", "h3", "h4d");

    private SpeedWarnings() {}

    static String assumption(Scenario scenario) {
        Processor site = scenario.get(Keys.PROCESSOR);
        boolean given = !scenario.get(Keys.SPEED).isEmpty()
                || scenario.get(Keys.SPEED_FACTOR) != 1
                || scenario.rules().stream().anyMatch(rule -> rule.speed() != null);
        if (site == Processor.EQUAL) {
            return "Jobs run as fast on Google's machines as they did on yours"
                    + (given ? ", except where a speed is given." : ", even on the cheapest family.");
        }
        return "Each family's speed against " + (site == Processor.UNKNOWN ? Processor.MILAN : site).label()
                + " comes from public benchmarks (Spare Cores, Google and HEPiX)"
                + (given ? ", except where a speed is given." : ".")
                + " Your own programs may differ by 25% or more, so time one before you commit."
                + " Runs with GPUs keep their time.";
    }

    static List<Notice> of(EstimateContext context, Stakes stakes) {
        List<Notice> notices = new ArrayList<>();
        VmIntervals intervals = context.intervals();
        Processor site = context.scenario().get(Keys.PROCESSOR);
        double onCpus = site == Processor.UNKNOWN
                ? stakes.usdOfIntervals(i -> intervals.vm(i).gpus() == 0)
                : 0;
        if (onCpus > 0) {
            notices.add(Notice.of(
                            "processor-assumed",
                            Notice.IN_DOUBT * stakes.share(onCpus),
                            "Your processors are taken for AMD Milan. If they are older, the same work costs less on Google; if newer, more.")
                    .settledBy(Keys.PROCESSOR.path(), "Name them in machines.processor."));
        }
        int[] limits = context.workload().values(Column.TIME_LIMIT_MINUTES);
        int[] late = IntStream.range(0, intervals.size())
                .filter(i -> outgrowsItsLimit(context, i, limits[intervals.row(i)]))
                .toArray();
        if (late.length > 0) {
            double usd = IntStream.of(late).mapToDouble(stakes::usdOf).sum()
                    * context.periods().runScale();
            notices.add(stakes.costing(
                            "time-limit-outgrown",
                            usd,
                            "On machines slower than yours, " + Words.count(late.length, "run")
                                    + " would pass the time limit. The price assumes that such limits are raised.")
                    .settledBy(Keys.FAMILIES.path()));
        }
        spanningNodes(intervals, stakes).ifPresent(notices::add);
        return notices;
    }

    /** A history does not tell whether a run's nodes talk to each other, and no benchmark here measures the network. */
    private static Optional<Notice> spanningNodes(VmIntervals intervals, Stakes stakes) {
        IntPredicate spans = i -> intervals.count(i) > 1
                && intervals.vm(i).gpus() == 0
                && !FOR_HPC.contains(intervals.vm(i).machine().family());
        long runs = IntStream.range(0, intervals.size()).filter(spans).count();
        return runs == 0
                ? Optional.empty()
                : Optional.of(Notice.of(
                                "multi-node",
                                Notice.IN_DOUBT * stakes.share(stakes.usdOfIntervals(spans)),
                                "General-purpose machines are priced for " + Words.count(runs, "run")
                                        + " of several nodes, as if their network were as fast as yours. Tightly coupled (MPI) work can take far longer there.")
                        .settledBy(Keys.RULES.path(), "Give such work a rule with the families h4d, h3 and c2d."));
    }

    private static boolean outgrowsItsLimit(EstimateContext context, int interval, int limitMinutes) {
        int row = context.intervals().row(interval);
        double limit = Math.max(VmPerJob.MINIMUM_SECONDS, limitMinutes * 60.0);
        double seconds = context.intervals().seconds(interval, Activity.RUNNING)
                / context.scope().share(row);
        return limitMinutes > 0 && context.scope().seconds(row) <= limit && seconds > limit + 1;
    }
}
