package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.VmIntervals;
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
        VmIntervals intervals = context.summary();
        Processor site = context.scenario().get(Keys.PROCESSOR);
        double onCpus = site == Processor.UNKNOWN ? stakes.usdOn(vm -> vm.gpus() == 0) : 0;
        if (onCpus > 0) {
            notices.add(Notice.of(
                            "processor-assumed",
                            Notice.IN_DOUBT * stakes.share(onCpus),
                            "Your processors are taken for AMD Milan. If they are older, the same work costs less on Google; if newer, more.")
                    .settledBy(Keys.PROCESSOR.path(), "Name them in machines.processor."));
        }
        int[] late = outgrowingTheirLimits(context);
        if (late.length > 0) {
            double usd = stakes.usdOf(IntStream.of(late));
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
        int[] runs = intervals
                .on(2, vm -> vm.gpus() == 0 && !FOR_HPC.contains(vm.machine().family()))
                .toArray();
        return runs.length == 0
                ? Optional.empty()
                : Optional.of(Notice.of(
                                "multi-node",
                                Notice.IN_DOUBT * stakes.share(stakes.usdOf(IntStream.of(runs))),
                                "General-purpose machines are priced for "
                                        + Words.count(intervals.runs(IntStream.of(runs)), "run")
                                        + " of several nodes, as if their network were as fast as yours. Tightly coupled (MPI) work can take far longer there.")
                        .settledBy(Keys.RULES.path(), "Give such work a rule with the families h4d, h3 and c2d."));
    }

    /** Each such run has an interval of its own in the summary. */
    private static int[] outgrowingTheirLimits(EstimateContext context) {
        int[] minutes = context.workload().values(Column.TIME_LIMIT_MINUTES);
        VmIntervals intervals = context.summary();
        Scope scope = context.scope();
        IntStream.Builder late = IntStream.builder();
        for (int i = 0; i < intervals.size(); i++) {
            int row = intervals.row(i);
            double limit = minutes[row] > 0 ? minutes[row] * 60.0 : Double.POSITIVE_INFINITY;
            double seconds = scope.isPlain(row) ? intervals.running(i) : intervals.running(i) / scope.share(row);
            if (seconds > limit + 1 && intervals.runs(i) == 1 && scope.seconds(row) <= limit) {
                late.add(i);
            }
        }
        return late.build().toArray();
    }
}
