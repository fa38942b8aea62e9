package org.liftplan.core.workload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Footprint;
import org.liftplan.core.workload.yarn.SparkAttempt;

/**
 * What ended applications booked, in resource-seconds.
 *
 * @param executorCoreSeconds the cores that executors held, from event logs
 * @param busyCoreSeconds the part of that time in which tasks ran
 */
public record YarnUsage(
        long applications,
        Usage.Total vcoreSeconds,
        Usage.Total memoryMibSeconds,
        Usage.Total preemptedContainers,
        Usage.Total executorCoreSeconds,
        Usage.Total busyCoreSeconds) {
    public static YarnUsage of(List<Application> applications) {
        List<Application> ended = ended(applications).toList();
        return new YarnUsage(
                ended.size(),
                total(
                        ended,
                        one -> one.booked() == null
                                ? Application.UNKNOWN
                                : one.booked().vcoreSeconds(),
                        1),
                total(
                        ended,
                        one -> one.booked() == null
                                ? Application.UNKNOWN
                                : one.booked().memoryMibSeconds(),
                        1),
                total(ended, Application::preemptedContainers, 1),
                total(ended, one -> ofSpark(one, SparkAttempt::executorCoreMillis), 1000),
                total(ended, one -> ofSpark(one, SparkAttempt::taskMillis), 1000));
    }

    /** The groups add up to the whole. An application counts in the month of its start, and its seconds where they fell. */
    public static SortedMap<String, YarnUsage> by(Workload workload, Grouping grouping) {
        if (grouping == Grouping.MONTH) {
            return byMonth(workload);
        }
        SortedMap<String, YarnUsage> groups = new TreeMap<>();
        ended(workload.yarn().applications())
                .collect(Collectors.groupingBy(grouping::groupOf))
                .forEach((name, group) -> groups.put(name, of(group)));
        return groups;
    }

    /** From the first start to the last end of the ended applications, in whole seconds; empty when they have no dates. */
    public static Optional<Span> span(List<Application> applications) {
        List<Application> dated = ended(applications).filter(YarnUsage::isDated).toList();
        return dated.isEmpty()
                ? Optional.empty()
                : Optional.of(new Span(
                        dated.stream().mapToLong(Footprint::startOf).min().orElseThrow() / 1000,
                        (dated.stream().mapToLong(Application::endMillis).max().orElseThrow() + 999) / 1000));
    }

    /** The ended applications that have a whole event log. */
    public long measuredApplications() {
        return applications - executorCoreSeconds.unknownRuns();
    }

    /** How much of the executors' time ran tasks; empty without event logs. */
    public OptionalDouble busyShare() {
        return executorCoreSeconds.known() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) busyCoreSeconds.known() / (double) executorCoreSeconds.known());
    }

    /** The same for one application, ended or not; NaN without its event log. */
    public static double busyShare(Application application) {
        long held = ofSpark(application, SparkAttempt::executorCoreMillis);
        return held <= 0 ? Double.NaN : (double) ofSpark(application, SparkAttempt::taskMillis) / (double) held;
    }

    /** From an application's start to its end; NaN where either is not known. */
    public static double runSeconds(Application application) {
        return isDated(application) ? (application.endMillis() - Footprint.startOf(application)) / 1000.0 : Double.NaN;
    }

    static Stream<Application> ended(List<Application> applications) {
        return applications.stream().filter(application -> application.stage() == Application.Stage.ENDED);
    }

    static boolean isDated(Application application) {
        return Footprint.startOf(application) != Application.UNKNOWN
                && application.endMillis() >= Footprint.startOf(application);
    }

    private static SortedMap<String, YarnUsage> byMonth(Workload workload) {
        List<Application> all = workload.yarn().applications();
        Months months = new Months(span(all).orElse(new Span(0, 0)), workload.zone());
        Map<String, List<Application>> parts = new HashMap<>();
        Map<String, Long> started = new HashMap<>();
        ended(all).forEach(application -> {
            boolean dated = isDated(application);
            int first = dated ? months.indexOf(Footprint.startOf(application) / 1000) : 0;
            int last = dated ? Math.max(first, months.indexOf((application.endMillis() - 1) / 1000)) : 0;
            for (int month = first; month <= last; month++) {
                String name = dated ? months.month(month).toString() : Grouping.UNKNOWN;
                parts.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(first == last ? application : ClippedApplication.of(application, months.span(month)));
                started.merge(name, month == first ? 1L : 0L, Long::sum);
            }
        });
        SortedMap<String, YarnUsage> groups = new TreeMap<>();
        parts.forEach((name, part) -> groups.put(name, of(part).counting(started.getOrDefault(name, 0L))));
        return groups;
    }

    private YarnUsage counting(long count) {
        return new YarnUsage(
                count, vcoreSeconds, memoryMibSeconds, preemptedContainers, executorCoreSeconds, busyCoreSeconds);
    }

    private static long ofSpark(Application application, ToLongFunction<SparkAttempt> millis) {
        // A log that lacks events would count its executors' time against no tasks at all.
        return application.spark().isEmpty()
                        || application.spark().stream().anyMatch(attempt -> attempt.taskMillis() == Application.UNKNOWN)
                ? Application.UNKNOWN
                : application.spark().stream().mapToLong(millis).sum();
    }

    private static Usage.Total total(List<Application> applications, ToLongFunction<Application> amount, int perUnit) {
        LongSummaryStatistics known = applications.stream()
                .mapToLong(amount)
                .filter(value -> value != Application.UNKNOWN)
                .summaryStatistics();
        return new Usage.Total((known.getSum() + perUnit / 2) / perUnit, applications.size() - known.getCount());
    }
}
