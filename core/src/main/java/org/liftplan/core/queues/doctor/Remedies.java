package org.liftplan.core.queues.doctor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.queues.config.AllocationFile;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.config.QueueSpec;
import org.liftplan.core.queues.config.QueueTree;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.config.YarnSite;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;
import org.liftplan.core.queues.scheduler.QueueSimulator;
import org.liftplan.core.queues.scheduler.Settled;

/** The kinds of change that may help a case. Whether they do is for the simulator to say. */
final class Remedies {
    /** Long enough for short tasks to end by themselves, short enough for a person who waits. */
    static final String TIMEOUT_SECONDS = "30";

    private static final List<Long> INCREMENTS_MIB = List.of(512L, 256L, 128L);
    /** An executor that loses more of its heap than this is another job. */
    private static final double LEAST_HEAP_KEPT = 0.75;
    /** Spark refuses to start an executor with much less. */
    private static final long LEAST_HEAP_MIB = 512;

    private static final int MOST_LIMITS_IN_A_ROW = 5;
    private static final String FOR_MASTERS = "make room for application masters";
    private static final String NO_LIMIT = "-1.0";

    private final QueueCase original;
    private final Settled today;
    private final Dues dues;
    private final List<String> patients;
    private final Remedy unlimited;
    private final Settled admitted;

    Remedies(QueueCase original, Settled today, Dues dues) {
        this.original = original;
        this.today = today;
        this.dues = dues;
        patients = (today.stable() ? dues.starved(today) : today.queues())
                .stream().map(Settled.Leaf::queue).toList();
        Remedy remedy = Remedy.none(original);
        Settled state = today;
        // One limit can hide the next.
        for (int i = 0; i < MOST_LIMITS_IN_A_ROW; i++) {
            Remedy next = lift(remedy, state);
            if (next.equals(remedy)) {
                break;
            }
            remedy = next;
            state = QueueSimulator.simulate(next.setup());
        }
        unlimited = remedy;
        admitted = state;
    }

    /** Lifts the limits that keep the starved queues' applications from starting. */
    Remedy withoutLimits() {
        return unlimited;
    }

    /** Where the jobs come to rest {@link #withoutLimits}. */
    Settled admitted() {
        return admitted;
    }

    /** The limit on masters counts the free vcores, so on a full cluster it can bite only once room was preempted. */
    Remedy withoutMasterLimits() {
        Remedy remedy = unlimited;
        for (Settled.App app : admitted.apps()) {
            if (patients.contains(app.queue())
                    && app.used().isNone()
                    && original.tree().get(app.queue()).masterShare() >= 0) {
                remedy = remedy.set(FOR_MASTERS, app.queue(), QueueSetting.MASTER_SHARE, NO_LIMIT);
            }
        }
        return remedy;
    }

    private Remedy lift(Remedy start, Settled state) {
        Remedy remedy = start;
        for (int i = 0; i < state.apps().size(); i++) {
            Settled.App app = state.apps().get(i);
            if (patients.contains(app.queue())) {
                remedy = lift(remedy, app, original.jobs().get(i).user());
            }
        }
        return remedy;
    }

    private Remedy lift(Remedy remedy, Settled.App app, String user) {
        String limiting = app.limitingQueue();
        // The file's default limits the root too, and so all the jobs together.
        boolean byDefault = original.allocations()
                .declared(limiting, QueueSetting.RUNNING_APPS)
                .isEmpty();
        String apps = "let more applications run";
        return switch (app.waitsFor()) {
            case QUEUE_APP_LIMIT ->
                remedy.setInherited(
                        apps,
                        limiting,
                        QueueSetting.RUNNING_APPS,
                        String.valueOf(original.jobs().stream()
                                .filter(job -> byDefault || (job.queue() + ".").startsWith(limiting + "."))
                                .count()));
            case USER_APP_LIMIT ->
                original.allocations().hasOwnLimit(user)
                        ? remedy
                        : remedy.set(
                                apps,
                                AllocationFile.TOP,
                                QueueSetting.USER_APPS,
                                String.valueOf(original.jobs().stream()
                                        .collect(Collectors.groupingBy(QueueJob::user, Collectors.counting()))
                                        .values()
                                        .stream()
                                        .max(Long::compare)
                                        .orElse(1L)));
            case MASTER_SHARE ->
                remedy.set(FOR_MASTERS, app.queue(), QueueSetting.MASTER_SHARE, masterShareFor(app.queue()));
            default -> remedy;
        };
    }

    /** The least that admits every master, or no limit where it is not their memory that is in the way. */
    private String masterShareFor(String queue) {
        long masters = today.appsIn(queue).stream()
                .mapToLong(app -> app.master().memoryMib())
                .sum();
        double needed = Math.ceil(10.0 * masters / Math.max(1, dues.of(queue).memoryMib())) / 10;
        return needed <= 1 && needed > original.tree().get(queue).masterShare() + 0.001
                ? QueueWords.plain(needed, 1)
                : NO_LIMIT;
    }

    /** Opens every gate to preemption, and sets a threshold unless that is empty. */
    Remedy preempting(Remedy start, String threshold) {
        Remedy remedy = withGatesOpen(start);
        QueueTree tree = original.tree();
        for (String queue : patients) {
            if (tree.get(queue).fairTimeoutSeconds() == QueueSpec.NEVER) {
                remedy = remedy.setInherited("set a timeout", queue, QueueSetting.FAIR_TIMEOUT, TIMEOUT_SECONDS);
            }
            if (!threshold.isEmpty() && tree.get(queue).threshold() != Float.parseFloat(threshold)) {
                remedy = remedy.setInherited(
                        "set the threshold to " + threshold, queue, QueueSetting.THRESHOLD, threshold);
            }
        }
        return remedy;
    }

    private Remedy withGatesOpen(Remedy start) {
        Remedy remedy = original.site().isOn(YarnSite.PREEMPTION)
                ? start
                : start.setInSite("switch preemption on", YarnSite.PREEMPTION, "false", "true");
        boolean needsRoom =
                admitted.apps().stream().anyMatch(app -> patients.contains(app.queue()) && Blockers.waitsForRoom(app));
        if (needsRoom && Blockers.isGateShut(original, admitted)) {
            remedy = remedy.setInSite(
                    "lower the utilisation gate", YarnSite.UTILIZATION, "0.8", Blockers.gateBelow(admitted));
        }
        for (String queue : Blockers.protectors(original, dues.holders(admitted))) {
            remedy = remedy.unprotecting(queue);
        }
        return remedy;
    }

    /** Finer steps of container size, where they book less for some job. */
    List<Remedy> finerIncrements(Remedy start) {
        YarnSite site = original.site();
        return INCREMENTS_MIB.stream()
                .filter(step -> step < site.increment().memoryMib())
                .map(step -> start.setInSite(
                        "round containers to " + step + " MiB", site.incrementSetting(), "1024", String.valueOf(step)))
                .filter(remedy -> original.jobs().stream()
                        .anyMatch(job ->
                                !remedy.setup().site().rounded(job.executor()).equals(site.rounded(job.executor()))))
                .toList();
    }

    /** Executors trimmed to the next size down, and executors of half the size but twice the number. */
    List<Remedy> smallerExecutors(Remedy start) {
        return Stream.of(
                        resized(start, "use smaller executors", this::trimmed),
                        resized(start, "use twice the executors at half the size", this::halved))
                .filter(remedy -> remedy.changes().size() > start.changes().size())
                .toList();
    }

    private Remedy resized(Remedy start, String step, BiFunction<QueueJob, Long, QueueJob> resize) {
        Set<String> concerned = new HashSet<>(patients);
        dues.holders(today).forEach(leaf -> concerned.add(leaf.queue()));
        List<QueueJob> jobs = new ArrayList<>();
        List<SettingChange> changes = new ArrayList<>();
        for (QueueJob job : original.jobs()) {
            QueueJob.Spark spark = job.spark();
            QueueJob changed =
                    spark == null || !concerned.contains(job.queue()) ? job : resize.apply(job, spark.overheadMib());
            jobs.add(changed);
            if (spark != null && !changed.equals(job)) {
                changes.addAll(sparkSettings(job, changed, spark));
            }
        }
        return start.with(step, start.setup().withJobs(jobs), changes);
    }

    private static List<SettingChange> sparkSettings(QueueJob job, QueueJob changed, QueueJob.Spark spark) {
        long overhead = spark.overheadMib();
        String count = spark.dynamicAllocation() ? "spark.dynamicAllocation.maxExecutors" : "spark.executor.instances";
        return Stream.of(
                        jobSetting(
                                job,
                                "spark.executor.memory",
                                (job.executor().memoryMib() - overhead) + "m",
                                (changed.executor().memoryMib() - overhead) + "m"),
                        jobSetting(
                                job,
                                "spark.executor.cores",
                                String.valueOf(job.executor().vcores()),
                                String.valueOf(changed.executor().vcores())),
                        jobSetting(job, count, String.valueOf(job.executors()), String.valueOf(changed.executors())))
                .filter(change -> !change.now().equals(change.suggested()))
                .toList();
    }

    private static SettingChange jobSetting(QueueJob job, String name, String now, String suggested) {
        return new SettingChange(SettingChange.Place.JOBS, job.queue(), name, now, suggested);
    }

    private QueueJob trimmed(QueueJob job, long overheadMib) {
        YarnSite site = original.site();
        long smaller =
                site.rounded(job.executor()).memoryMib() - site.increment().memoryMib();
        long heap = smaller - overheadMib;
        return smaller >= site.minimumMib()
                        && heap
                                >= Math.max(
                                        LEAST_HEAP_MIB,
                                        LEAST_HEAP_KEPT * (job.executor().memoryMib() - overheadMib))
                ? job.withExecutors(new Resources(smaller, job.executor().vcores()), job.executors(), job.held())
                : job;
    }

    private QueueJob halved(QueueJob job, long overheadMib) {
        long heap = (job.executor().memoryMib() - overheadMib) / 2;
        return heap >= LEAST_HEAP_MIB && job.executor().vcores() % 2 == 0 && job.executors() < Integer.MAX_VALUE / 2
                ? job.withExecutors(
                        new Resources(heap + overheadMib, job.executor().vcores() / 2),
                        job.executors() * 2,
                        Math.max(0, job.held() * 2 - 1))
                : job;
    }

    /** Weights that give these shares. Siblings keep the sum of their weights, so that idle queues keep their part. */
    Remedy reweighted(Remedy start, Map<String, Long> shiftMib) {
        Remedy remedy = start;
        for (QueueSpec parent : original.tree().queues()) {
            List<QueueSpec> rivals = parent.children().stream()
                    .filter(child -> !dues.of(child.name()).isNone())
                    .toList();
            if (rivals.size() < 2 || rivals.stream().allMatch(child -> shiftOf(child, shiftMib) == 0)) {
                continue;
            }
            double weights = rivals.stream().mapToDouble(QueueSpec::weight).sum();
            double whole = rivals.stream()
                    .mapToLong(child -> dues.of(child.name()).memoryMib() + shiftOf(child, shiftMib))
                    .sum();
            if (whole <= 0) {
                continue;
            }
            // As many decimals as it takes to hit a share to the MiB.
            int decimals = Math.max(1, Math.min(6, (int) Math.ceil(Math.log10(whole / Math.max(weights, 0.001))) + 1));
            for (QueueSpec child : rivals) {
                double weight =
                        weights * Math.max(0, dues.of(child.name()).memoryMib() + shiftOf(child, shiftMib)) / whole;
                remedy = Math.abs(weight - child.weight()) < 0.5 * Math.pow(10, -decimals)
                        ? remedy
                        : remedy.set(
                                "fit the weights to whole containers",
                                child.name(),
                                QueueSetting.WEIGHT,
                                QueueWords.plain(weight, decimals));
            }
        }
        return remedy;
    }

    /** Minimums on each queue that gains and on its ancestors, since a leaf's minimum takes nothing from its parent's rivals. */
    Remedy guaranteed(Remedy start, Map<String, Long> shiftMib) {
        Remedy remedy = withGatesOpen(start);
        for (QueueSpec queue : original.tree().queues()) {
            long shift = shiftOf(queue, shiftMib);
            Resources minimum = new Resources(
                    dues.of(queue.name()).memoryMib() + shift, queue.minimum().vcores());
            boolean gains = shift > 0
                    || (shift == 0
                            && queue.minimum().isNone()
                            && patients.stream().anyMatch(queue::holds));
            if (queue.name().equals(AllocationFile.ROOT) || !gains) {
                continue;
            }
            remedy = remedy.set(
                    "guarantee a minimum", queue.name(), QueueSetting.MINIMUM, QueueWords.resources(minimum));
            if (queue.leaf() && queue.minimumTimeoutSeconds() == QueueSpec.NEVER) {
                remedy = remedy.set("preempt for it", queue.name(), QueueSetting.MINIMUM_TIMEOUT, TIMEOUT_SECONDS);
            }
        }
        return remedy;
    }

    /**
     * Ways to move share from the queue furthest above its own to those that lack some, so that each can claim a whole
     * container and the holder can spare one. The smallest move comes first.
     */
    List<Map<String, Long>> shifts(Settled preempted) {
        Settled state = preempted.stable() ? preempted : today;
        List<Settled.Leaf> holders = dues.holders(state);
        if (holders.isEmpty()) {
            return List.of();
        }
        Settled.Leaf holder = holders.get(0);
        long executorMib = state.appsIn(holder.queue()).stream()
                .mapToLong(app -> app.executor().memoryMib())
                .max()
                .orElse(1);
        List<Map<String, Long>> ways = new ArrayList<>();
        for (int factor = 1; factor <= 3; factor++) {
            Map<String, Long> shift = new HashMap<>();
            long held = holder.used().memoryMib();
            for (Settled.Leaf leaf : state.queues()) {
                long lack = Math.min(
                                dues.of(leaf.queue()).memoryMib(), leaf.wanted().memoryMib())
                        - leaf.used().memoryMib();
                long claim = leaf.nextMib() == 0
                        ? 0
                        : Math.round(Math.max(0, lack) / (double) leaf.nextMib()) * leaf.nextMib();
                if (claim > 0) {
                    held -= (claim + executorMib - 1) / executorMib * executorMib;
                    long forClaim = leaf.used().memoryMib()
                            + claim
                            - dues.of(leaf.queue()).memoryMib();
                    long forHolder =
                            dues.of(holder.queue()).memoryMib() + shift.getOrDefault(holder.queue(), 0L) - held;
                    long moved = factor * Math.max(0, Math.max(forClaim, forHolder));
                    shift.put(leaf.queue(), moved);
                    shift.merge(holder.queue(), -moved, Long::sum);
                }
            }
            ways.add(shift);
        }
        return ways.stream()
                .filter(shift -> shift.values().stream().anyMatch(moved -> moved > 0))
                .toList();
    }

    private static long shiftOf(QueueSpec queue, Map<String, Long> shiftMib) {
        return shiftMib.entrySet().stream()
                .filter(entry -> queue.holds(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
