package org.liftplan.core.workload;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;
import org.liftplan.core.workload.yarn.Footprint.Stretch;
import org.liftplan.core.workload.yarn.SparkAttempt;

/** YARN and Spark applications as {@link Work}. The amounts of neighbouring spans add up to those of the whole. */
public final class ApplicationWork extends Work {
    private static final Span ALL_TIME = new Span(0, Long.MAX_VALUE / 1000);

    private final List<Counted> applications;
    private final Span period;

    /**
     * An application that is part of the work.
     *
     * @param untilMillis the time up to which it is taken to have run. If that is {@link Application#UNKNOWN}, it counts
     *     whole, and for no more than the totals that YARN reported at its end
     */
    public record Counted(Application application, long untilMillis) {
        /** An application that counts whole. */
        public static Counted whole(Application application) {
            return new Counted(application, Application.UNKNOWN);
        }

        private boolean isWhole() {
            return untilMillis == Application.UNKNOWN;
        }

        private long endMillis() {
            return isWhole() ? application.endMillis() : untilMillis;
        }

        private Footprint footprint() {
            return Footprint.of(application, untilMillis);
        }
    }

    /** The applications, each for the part of it that lies in the period. */
    public ApplicationWork(Workload workload, @Nullable Span period, List<Counted> applications) {
        super(WorkKind.APPLICATIONS, workload, period);
        this.applications = applications;
        this.period = period == null ? ALL_TIME : period;
    }

    static ApplicationWork finished(Workload workload) {
        Stream<Application> ended = workload.yarn().applications().stream().filter(Application::hasEnded);
        return new ApplicationWork(workload, null, ended.map(Counted::whole).toList());
    }

    @Override
    Optional<Span> dates() {
        return workload().yarn().applications().stream()
                .filter(one -> one.hasEnded() && !Double.isNaN(one.runSeconds()))
                .map(one -> new Span(Footprint.startOf(one) / 1000, (one.endMillis() + 999) / 1000))
                .reduce((a, b) -> new Span(Math.min(a.from(), b.from()), Math.max(a.to(), b.to())));
    }

    @Override
    void addUp(@Nullable Grouping grouping, List<Measure> measures, Function<String, Usage.Tally> tallies) {
        Months months = grouping == Grouping.MONTH ? months() : null;
        for (Counted one : applications) {
            long start = Footprint.startOf(one.application());
            boolean split = months != null && start != Application.UNKNOWN && one.endMillis() >= start;
            if (months == null || !split) {
                // Grouping.MONTH has no text, so work without dates falls in the unknown group.
                Usage.Tally tally = tallies.apply(grouping == null ? "" : grouping.groupOf(one.application()));
                tally.count(one.application().hasEnded());
                add(tally, measures, one, one.isWhole() ? ALL_TIME : period);
                continue;
            }
            int first = months.indexOf(start / 1000);
            tallies.apply(months.month(first).toString())
                    .count(one.application().hasEnded());
            for (int month = first; month <= Math.max(first, months.indexOf((one.endMillis() - 1) / 1000)); month++) {
                add(tallies.apply(months.month(month).toString()), measures, one, months.span(month));
            }
        }
    }

    @Override
    boolean hold(Column resource, Demand.Builder demand) {
        for (Counted one : applications) {
            for (Stretch held : one.footprint().stretches()) {
                demand.add(
                        (held.startMillis() + 500) / 1000,
                        (held.endMillis() + 500) / 1000,
                        Math.round(resource == Column.CPUS ? held.vcores() : held.memoryMib()));
            }
        }
        return !demand.isEmpty() || applications.isEmpty();
    }

    private static void add(Usage.Tally tally, List<Measure> measures, Counted one, Span span) {
        Application application = one.application();
        long start = Footprint.startOf(application);
        boolean inside = start >= span.from() * 1000 && one.endMillis() <= span.to() * 1000;
        Span part = inside ? ALL_TIME : span;
        // Preemptions are not dated in every source, so they stay with the part that holds the start.
        boolean holdsStart = part.equals(ALL_TIME) || start >= span.from() * 1000;
        int preempted = application.preemptedContainers();
        for (int i = 0; i < measures.size(); i++) {
            switch (measures.get(i)) {
                case CPU_SECONDS, VCORE_SECONDS -> addBooked(tally, i, one, part, false);
                case MEMORY_MIB_SECONDS -> addBooked(tally, i, one, part, true);
                case PREEMPTED_CONTAINERS -> tally.add(i, holdsStart ? preempted : Math.min(0, preempted));
                case MEASURED_CPU_MILLIS -> tally.add(i, ofExecutors(application, part, false));
                case USED_CPU_MILLIS -> tally.add(i, ofExecutors(application, part, true));
                default -> tally.add(i, Application.UNKNOWN);
            }
        }
    }

    /** YARN's own totals are the best evidence. Without final ones, an application counts for its footprint. */
    private static void addBooked(Usage.Tally tally, int measure, Counted one, Span span, boolean memory) {
        ToDoubleFunction<Stretch> amount = memory ? Stretch::memoryMib : Stretch::vcores;
        Application.Booked booked = one.application().booked();
        if (booked != null && one.application().hasEnded()) {
            long total = memory ? booked.memoryMibSeconds() : booked.vcoreSeconds();
            tally.add(
                    measure,
                    span.equals(ALL_TIME) ? total : part(total, one.footprint().stretches(), amount, span));
        } else if (one.isWhole()) {
            tally.add(measure, Application.UNKNOWN);
        } else {
            Footprint footprint = one.footprint();
            List<Stretch> held = footprint.stretches();
            tally.add(measure, part(Math.round(heldBy(ALL_TIME.to(), held, amount) / 1000), held, amount, span));
            if (footprint.basis() == Footprint.Basis.EXECUTORS) {
                // YARN booked at least what Spark asked for, so the sum is a lower bound.
                tally.add(measure, Application.UNKNOWN);
            }
        }
    }

    /** The core time of executors, or that of their tasks, which are taken to be spread evenly over it. */
    private static long ofExecutors(Application application, Span span, boolean tasks) {
        if (!application.hasWholeEventLog()) {
            return Application.UNKNOWN;
        }
        long sum = 0;
        for (SparkAttempt attempt : application.spark()) {
            long total = tasks ? attempt.taskMillis() : attempt.executorCoreMillis();
            sum += span.equals(ALL_TIME)
                    ? total
                    : part(
                            total,
                            attempt.executors().stream()
                                    .map(one -> new Stretch(one.startMillis(), one.endMillis(), 0, one.cores(), false))
                                    .toList(),
                            Stretch::vcores,
                            span);
        }
        return sum;
    }

    /** The part of a total that lies in a span, where the total is spread over time as the stretches are. */
    private static long part(long total, List<Stretch> held, ToDoubleFunction<Stretch> amount, Span span) {
        double all = heldBy(ALL_TIME.to(), held, amount);
        return total <= 0 || all == 0
                ? Math.min(0, total)
                : Math.round((double) total * heldBy(span.to(), held, amount) / all)
                        - Math.round((double) total * heldBy(span.from(), held, amount) / all);
    }

    /** The amount times the milliseconds for which it had been held by an epoch second. */
    private static double heldBy(long second, List<Stretch> held, ToDoubleFunction<Stretch> amount) {
        return held.stream()
                .mapToDouble(one -> amount.applyAsDouble(one)
                        * (double) Math.max(0, Math.min(second * 1000, one.endMillis()) - one.startMillis()))
                .sum();
    }
}
