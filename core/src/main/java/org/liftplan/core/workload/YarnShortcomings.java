package org.liftplan.core.workload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Containers;
import org.liftplan.core.workload.yarn.SparkAttempt;
import org.liftplan.core.workload.yarn.YarnCluster;
import org.liftplan.core.workload.yarn.YarnHistory;

/** Raises the notices of what a YARN history lacks. Where sizes are unknown, a stake is a share of the number of applications. */
public final class YarnShortcomings {
    /** The ResourceManager's default for the ended applications that it remembers, in 3.x and in 2.7. */
    private static final Set<Integer> REMEMBERED = Set.of(1_000, 10_000);

    private static final Set<Application.Source> FROM_MEMORY =
            Set.of(Application.Source.REST, Application.Source.LISTING);

    private final List<Application> all;
    private final List<Application> ended;
    private final List<Notice> notices = new ArrayList<>();

    private YarnShortcomings(List<Application> all) {
        this.all = all;
        ended = all.stream().filter(Application::hasEnded).toList();
    }

    public static List<Notice> of(YarnHistory history) {
        YarnShortcomings found = new YarnShortcomings(history.applications());
        if (found.all.isEmpty() && !history.isEmpty()) {
            found.add(
                    "no-applications",
                    Notice.UNMEASURED,
                    "The YARN files hold settings but no applications. That is enough to try out queues; add the ResourceManager's logs for use and prices.");
        }
        found.addOfVcores(history);
        found.addOfMissingApplications();
        found.addOfTotals();
        return Notice.ranked(found.notices);
    }

    /** Why booked vcores may not be the cores that the jobs used. When it is present, size no CPUs from them. */
    public static Optional<String> vcoreDoubt(YarnHistory history) {
        YarnCluster cluster = history.cluster();
        String calculator = cluster.resourceCalculator().isEmpty()
                ? cluster.capacitySettings().getOrDefault("yarn.scheduler.capacity.resource-calculator", "")
                : cluster.resourceCalculator();
        if (cluster.scheduler() == YarnCluster.Scheduler.FAIR
                || calculator.contains("Dominant")
                || history.applications().stream().allMatch(one -> one.booked() == null)
                || history.applications().stream().anyMatch(YarnShortcomings::booksSeveralVcores)) {
            return Optional.empty();
        }
        String remedy = " Spark event logs give the real cores.";
        if (cluster.scheduler() == YarnCluster.Scheduler.CAPACITY) {
            return Optional.of(
                    calculator.isEmpty() && cluster.capacitySettings().isEmpty()
                            ? "The vcore figures may be too low: unless its resource calculator was changed, the CapacityScheduler books every container as 1 vcore. Add capacity-scheduler.xml to settle it."
                                    + remedy
                            : "The vcore figures cannot be trusted: this CapacityScheduler counts memory only, and books every container as 1 vcore however many cores it uses."
                                    + remedy);
        }
        if (history.applications().stream().anyMatch(YarnShortcomings::usedMoreCoresThanBooked)) {
            return Optional.of(
                    "The vcore figures cannot be trusted: Spark executors held more cores than YARN booked, as when the CapacityScheduler books every container as 1 vcore."
                            + remedy);
        }
        // Only the Fair Scheduler always reports a queue by its full path.
        return history.applications().stream()
                        .filter(one -> one.booked() != null && !one.queue().isEmpty())
                        .allMatch(one -> one.queue().startsWith("root."))
                ? Optional.empty()
                : Optional.of(
                        "The vcore figures may be too low: the queue names look like the CapacityScheduler's, which by default books every container as 1 vcore. Add yarn-site.xml and capacity-scheduler.xml to settle it."
                                + remedy);
    }

    private void addOfVcores(YarnHistory history) {
        Optional<String> doubt = vcoreDoubt(history);
        if (doubt.isPresent()) {
            add("vcores-untrusted", Notice.UNMEASURED, doubt.get());
        } else if (history.cluster().scheduler() == YarnCluster.Scheduler.UNKNOWN
                && all.stream().anyMatch(one -> one.booked() != null)
                && all.stream().noneMatch(one -> booksSeveralVcores(one) || bookedSparksCores(one))) {
            // Queues named by their full paths are most often the Fair Scheduler's, so their vcores are used. But the
            // CapacityScheduler can name them so too.
            add(
                    "scheduler-unknown",
                    Notice.UNMEASURED,
                    "The files do not name the scheduler, so the vcore figures are taken as booked. They are too low if it is the CapacityScheduler, which by default books every container as 1 vcore. Add the reply of /ws/v1/cluster/scheduler, or yarn-site.xml, to settle it.");
        }
    }

    private static boolean bookedSparksCores(Application application) {
        return application.hasEnded()
                && application.booked() != null
                && !usedMoreCoresThanBooked(application)
                && application.spark().stream()
                        .flatMap(attempt -> attempt.executors().stream())
                        .anyMatch(executor -> executor.cores() > 1);
    }

    private static boolean booksSeveralVcores(Application application) {
        return application.containers().stream().anyMatch(container -> container.vcores() > 1);
    }

    /** Executors register after their containers start, so honest booking always gives the larger figure. */
    private static boolean usedMoreCoresThanBooked(Application application) {
        return application.hasEnded()
                && application.booked() != null
                && application.spark().stream()
                                .mapToLong(SparkAttempt::executorCoreMillis)
                                .sum()
                        > 1100 * (application.booked().vcoreSeconds() + 1);
    }

    /** A ResourceManager numbers its applications without gaps, from 1 at each start. */
    private void addOfMissingApplications() {
        if (REMEMBERED.contains(ended.size())
                && ended.stream().map(Application::source).allMatch(FROM_MEMORY::contains)) {
            add(
                    "applications-forgotten",
                    Notice.IN_DOUBT,
                    "The history looks cut off: it has exactly " + Words.count(ended.size(), "ended application")
                            + ", which is as many as a ResourceManager remembers by default. Add its logs for the older ones.");
            return;
        }
        List<ApplicationId> ids =
                all.stream().flatMap(one -> ApplicationId.of(one).stream()).toList();
        // As an estimate's period does, the history begins with the first to end. Older ones only outlived their
        // fellows.
        ApplicationId first = ended.stream()
                .filter(one -> one.endMillis() != Application.UNKNOWN)
                .min(Comparator.comparingLong(Application::endMillis))
                .flatMap(ApplicationId::of)
                .or(() -> ids.stream().min(ApplicationId.ORDER))
                .orElse(null);
        if (first == null) {
            return;
        }
        long earlier = first.number()
                - 1
                - ids.stream()
                        .filter(id -> id.start().equals(first.start()) && id.number() < first.number())
                        .count();
        Map<String, LongSummaryStatistics> numbers = ids.stream()
                .filter(id -> id.start().compareTo(first.start()) >= 0)
                .collect(
                        Collectors.groupingBy(ApplicationId::start, Collectors.summarizingLong(ApplicationId::number)));
        long between = numbers.values().stream()
                        .mapToLong(run -> Math.max(0, run.getMax() - run.getCount()))
                        .sum()
                - Math.max(0, earlier);
        if (between > 0 && between * 100 >= all.size()) {
            add(
                    "applications-missing",
                    (double) between / (between + all.size()),
                    "The history has gaps: " + Words.count(between, "application id")
                            + " between its first and last "
                            + (between == 1 ? "is" : "are") + " missing, beside " + Words.number(all.size())
                            + " that it has. If those ran, the totals are too low. Add the ResourceManager's rotated logs.");
        } else if (earlier > 0) {
            add(
                    "applications-earlier",
                    0,
                    "The history looks cut off: by their ids, " + Words.count(earlier, "application")
                            + " came before it began. That does no harm if its dates are the ones that you meant to take.");
        }
    }

    private void addOfTotals() {
        long unbooked = ended.stream().filter(one -> one.booked() == null).count();
        if (unbooked > 0) {
            add(
                    "bookings-unknown",
                    (double) unbooked / all.size(),
                    "The files do not say what YARN booked for " + Words.number((double) unbooked) + " of "
                            + Words.count(ended.size(), "ended application")
                            + ", so the vcore and memory totals are too low. Add the ResourceManager's log or its REST list of applications.");
        }
        long restarted =
                ended.stream().filter(YarnShortcomings::mayHaveLostUsage).count();
        if (restarted > 0) {
            add(
                    "manager-restarted",
                    (double) restarted / all.size(),
                    "The totals may be too low for " + Words.count(restarted, "application")
                            + " that ran through a restart or failover of the ResourceManager, which can then report too little. Import all of its logs, so that the containers can be added up instead.");
        }
        int unfinished = all.size() - ended.size();
        if (unfinished > 0) {
            String them = unfinished == 1 ? "it" : "them";
            add(
                    "applications-unfinished",
                    (double) unfinished / all.size(),
                    Words.count(unfinished, "application")
                            + " had not ended where the files stop, so totals of finished work leave " + them
                            + " out. A later import completes " + them + ".");
        }
    }

    private void add(String code, double share, String statement) {
        notices.add(Notice.of(code, share, statement));
    }

    private static boolean mayHaveLostUsage(Application application) {
        Application.Booked booked = application.booked();
        Containers containers = application.containers();
        return booked != null
                && containers.spanRestart()
                && (!containers.areAllMeasured() || containers.showLossInRestart(booked));
    }
}
