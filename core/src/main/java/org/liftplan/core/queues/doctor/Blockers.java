package org.liftplan.core.queues.doctor;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.liftplan.core.queues.config.AllocationFile;
import org.liftplan.core.queues.config.QueuePolicy;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.config.QueueSpec;
import org.liftplan.core.queues.config.QueueTree;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.config.YarnSite;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;
import org.liftplan.core.queues.scheduler.Settled;
import org.liftplan.core.queues.scheduler.Starvation;
import org.liftplan.core.task.Words;

/** Everything that keeps preemption from helping one starved queue. Each is named even where another comes first. */
final class Blockers {
    private final QueueCase setup;
    private final Settled today;
    private final Dues dues;
    private final List<Fix> fixes;
    private final Settled.Leaf leaf;
    private final QueueSpec spec;
    private final String name;
    private final List<Settled.App> waiting;

    Blockers(QueueCase setup, Settled today, Dues dues, List<Fix> fixes, Settled.Leaf leaf) {
        this.setup = setup;
        this.today = today;
        this.dues = dues;
        this.fixes = fixes;
        this.leaf = leaf;
        name = leaf.queue();
        spec = setup.tree().get(name);
        waiting = today.appsIn(name).stream().filter(Blockers::waitsForRoom).toList();
    }

    List<Finding> find() {
        if (waiting.isEmpty()) {
            return List.of();
        }
        if (!someoneIsAboveShare()) {
            return nobodyToPreempt().stream().toList();
        }
        Stream<Optional<Finding>> always = Stream.of(switchedOff(), gateShut(), noTimeout(), lowThreshold());
        Stream<Optional<Finding>> underNewRules = setup.hasOldRules()
                ? Stream.empty()
                : Stream.of(
                        protectedHolder(),
                        lessThanAContainer(),
                        shareIsSplit(),
                        nothingToSpare(),
                        minimumOnLeafAlone());
        return Stream.concat(always, underNewRules).flatMap(Optional::stream).toList();
    }

    static boolean waitsForRoom(Settled.App app) {
        return app.waitsFor() == Settled.Wait.NO_ROOM
                || app.waitsFor() == Settled.Wait.VCORES
                || app.waitsFor() == Settled.Wait.RESERVED_NODE;
    }

    static boolean isGateShut(QueueCase setup, Settled today) {
        return (float) today.used().dominantShareOf(today.cluster())
                <= setup.site().utilizationThreshold();
    }

    static String gateBelow(Settled today) {
        return QueueWords.plain(Math.max(0, Math.ceil(today.used().dominantShareOf(today.cluster()) * 10) - 2) / 10, 1);
    }

    /** The queues whose {@code allowPreemptionFrom} shields one of the holders. The old rules have no such setting. */
    static List<String> protectors(QueueCase setup, List<Settled.Leaf> holders) {
        QueueTree tree = setup.tree();
        return holders.stream()
                .filter(holder -> !setup.hasOldRules())
                .flatMap(holder -> tree.lineage(holder.queue()).stream().map(QueueSpec::name))
                .filter(queue -> !setup.allocations()
                        .declared(queue, QueueSetting.PREEMPTABLE)
                        .map(Boolean::valueOf)
                        .orElse(true))
                .distinct()
                .toList();
    }

    /** The changes to the named settings in the best fix that has any. */
    static SettingChange[] suggested(List<Fix> fixes, String... nameEndings) {
        return fixes.stream()
                .map(fix -> fix.changes().stream()
                        .filter(change -> Arrays.stream(nameEndings).anyMatch(change.name()::endsWith))
                        .toArray(SettingChange[]::new))
                .filter(changes -> changes.length > 0)
                .findFirst()
                .orElse(new SettingChange[0]);
    }

    private boolean someoneIsAboveShare() {
        return setup.hasOldRules()
                ? today.queues().stream().anyMatch(other -> isAbove(other.used(), other.share()))
                : today.apps().stream().anyMatch(app -> isAbove(app.used(), app.share()));
    }

    private static boolean isAbove(Resources used, Resources share) {
        return used.memoryMib() > share.memoryMib() || (share.vcores() > 0 && used.vcores() > share.vcores());
    }

    private Optional<Finding> nobodyToPreempt() {
        long shares = today.queues().stream()
                .mapToLong(other -> other.share().memoryMib())
                .sum();
        String why = shares > today.cluster().memoryMib() + today.queues().size()
                ? " Minimums raise the shares to " + QueueWords.memory(shares) + " in all, on a cluster of "
                        + QueueWords.memory(today.cluster()) + "."
                : rounding();
        return when(
                waiting.stream().anyMatch(app -> app.waitsFor() == Settled.Wait.NO_ROOM),
                () -> Finding.blocker(
                        name,
                        "There is nobody to preempt",
                        "Nobody holds more than their share, so no timeout or threshold can help. " + name
                                + " waits for a container of " + QueueWords.memory(leaf.nextMib())
                                + ", and no node has that much of the "
                                + QueueWords.memory(today.cluster().minus(today.used())) + " that is free." + why,
                        suggested(fixes, "increment-allocation-mb", "increment-allocation", "spark.executor.memory")));
    }

    private Optional<Finding> switchedOff() {
        YarnSite site = setup.site();
        String state = site.find(YarnSite.PREEMPTION)
                .map(value -> "is " + value)
                .orElse(
                        site.complete()
                                ? "is not set, and is off by default"
                                : "is not among the settings that were read, and is off by default");
        return when(
                !site.isOn(YarnSite.PREEMPTION),
                () -> Finding.blocker(
                        AllocationFile.ROOT,
                        site.complete() || site.find(YarnSite.PREEMPTION).isPresent()
                                ? "Preemption is switched off"
                                : "Preemption is off, unless yarn-site.xml says otherwise",
                        YarnSite.PREEMPTION + " " + state
                                + ". A queue then gets room only when another's containers end by themselves.",
                        SettingChange.ofSite(site, YarnSite.PREEMPTION, "false", "true")));
    }

    private Optional<Finding> gateShut() {
        return when(
                isGateShut(setup, today),
                () -> Finding.blocker(
                        AllocationFile.ROOT,
                        "The cluster is not full enough to preempt",
                        "Nothing is preempted until the cluster is more than "
                                + Words.percent(setup.site().utilizationThreshold()) + " full. It is "
                                + Words.percent(today.used().dominantShareOf(today.cluster()))
                                + " full, yet what is free cannot be used for the waiting containers.",
                        SettingChange.ofSite(setup.site(), YarnSite.UTILIZATION, "0.8", gateBelow(today))));
    }

    private Optional<Finding> noTimeout() {
        return when(
                spec.fairTimeoutSeconds() == QueueSpec.NEVER && !preemptsForMinimum(),
                () -> Finding.blocker(
                        name,
                        "No preemption timeout is set",
                        "A queue must be starved for a set time before anything is preempted for it. " + name
                                + " has no such timeout, and the default is never. Switching preemption on does nothing by itself."
                                + minimumTimeout(),
                        SettingChange.inherited(
                                setup.allocations(), name, QueueSetting.FAIR_TIMEOUT, Remedies.TIMEOUT_SECONDS)));
    }

    /** The two timeouts are easily taken for one another. */
    private String minimumTimeout() {
        String minimum = QueueWords.memory(spec.minimum());
        if (spec.minimumTimeoutSeconds() != QueueSpec.NEVER) {
            return " Its minSharePreemptionTimeout defends only its minResources, which is " + minimum + ".";
        }
        return leaf.used().memoryMib() < spec.minimum().memoryMib()
                ? " Its minimum of " + minimum + " is not defended either, for want of a minSharePreemptionTimeout."
                : "";
    }

    private Optional<Finding> lowThreshold() {
        Resources line = share().times(spec.threshold());
        long gap = line.memoryMib() - leaf.used().memoryMib();
        String threshold = QueueWords.plain(spec.threshold(), 3);
        boolean tooLow = gap <= 0
                || (!setup.hasOldRules()
                        && Starvation.lackMib(share(), line, leaf.wanted().memoryMib(), 0) > 0)
                || (!setup.hasOldRules() && gap < leaf.nextMib() && spec.threshold() < 1);
        String effect = gap <= 0
                ? name + " counts as starved only below " + threshold + " of its " + QueueWords.memory(share())
                        + " share, which is " + QueueWords.memory(line) + ". It holds " + QueueWords.memory(leaf.used())
                        + ", so the scheduler sees nothing wrong."
                : "Preemption brings " + name + " only up to " + threshold + " of its " + QueueWords.memory(share())
                        + " share, which is "
                        + QueueWords.memory(line) + ", and only in whole containers of "
                        + QueueWords.memory(leaf.nextMib()) + ". It holds "
                        + QueueWords.memory(leaf.used()) + ".";
        String better = Arrays.stream(suggested(fixes, "PreemptionThreshold"))
                .map(SettingChange::suggested)
                .findFirst()
                .orElse(setup.hasOldRules() ? "0.9" : "1.0");
        return when(
                tooLow && !preemptsForMinimum(),
                () -> Finding.blocker(
                        name,
                        "The threshold of " + threshold + " is too low",
                        effect,
                        SettingChange.inherited(setup.allocations(), name, QueueSetting.THRESHOLD, better)));
    }

    private Optional<Finding> protectedHolder() {
        List<String> protectors = protectors(setup, dues.holders(today));
        return when(
                !protectors.isEmpty(),
                () -> Finding.blocker(
                        protectors.get(0),
                        "The room is held by a protected queue",
                        "allowPreemptionFrom is false for " + QueueWords.list(protectors)
                                + ". Nothing at or below such a queue is ever preempted, however far above its share it is.",
                        protectors.stream()
                                .map(queue ->
                                        SettingChange.own(setup.allocations(), queue, QueueSetting.PREEMPTABLE, "true"))
                                .toArray(SettingChange[]::new)));
    }

    private Optional<Finding> lessThanAContainer() {
        long gap = share().memoryMib() - leaf.used().memoryMib();
        return when(
                gap < leaf.nextMib(),
                () -> Finding.blocker(
                        name,
                        "It lacks less than one container",
                        "Even at a threshold of 1.0, " + name + " is only " + QueueWords.memory(gap)
                                + " short of its share, and it waits for a container of "
                                + QueueWords.memory(leaf.nextMib())
                                + ". From Hadoop 2.9 on, only whole containers that fit in the shortfall are claimed, so none is."
                                + rounding(),
                        suggested(
                                fixes,
                                "increment-allocation-mb",
                                "increment-allocation",
                                "spark.executor.memory",
                                "weight")));
    }

    /** Where the container's size comes from, if not from the job. */
    private String rounding() {
        for (QueueJob job : setup.jobs()) {
            QueueJob.Spark spark = job.spark();
            long asked = job.executor().memoryMib();
            if (job.queue().equals(name)
                    && spark != null
                    && asked < leaf.nextMib()
                    && setup.site().rounded(job.executor()).memoryMib() == leaf.nextMib()) {
                return " The executor asks for " + QueueWords.memory(asked - spark.overheadMib()) + " of heap and "
                        + QueueWords.memory(spark.overheadMib()) + " of overhead, and YARN rounds that "
                        + QueueWords.memory(asked) + " up in steps of "
                        + QueueWords.memory(setup.site().increment()) + ".";
            }
        }
        return "";
    }

    private Optional<Finding> shareIsSplit() {
        long gap = Math.min(share().memoryMib(), leaf.wanted().memoryMib())
                - leaf.used().memoryMib();
        long claimable = waiting.stream()
                .mapToLong(app -> app.share().beyond(app.used()).memoryMib()
                        / app.next().memoryMib()
                        * app.next().memoryMib())
                .sum();
        int apps = today.appsIn(name).size();
        String division = spec.policy() == QueuePolicy.FIFO
                ? "In a fifo queue the oldest has the whole share, and nothing is preempted for the others."
                : "Each gets an equal part of the queue's share, "
                        + QueueWords.memory(waiting.get(0).share()) + ", even one that wants less.";
        return when(
                apps > 1 && gap >= leaf.nextMib() && gap - claimable >= leaf.nextMib(),
                () -> Finding.blocker(
                        name,
                        "Its share is split among its applications",
                        "From Hadoop 2.9 on, starvation is judged for each application, and " + name + " has " + apps
                                + ". " + division
                                + " So even at a threshold of 1.0 they can claim only " + QueueWords.memory(claimable)
                                + " of the " + QueueWords.memory(gap)
                                + " that the queue lacks."));
    }

    private Optional<Finding> nothingToSpare() {
        List<Settled.App> above = today.apps().stream()
                .filter(app -> !app.queue().equals(name)
                        && app.executors() > 0
                        && app.used().memoryMib() > app.share().memoryMib())
                .sorted(Comparator.comparingLong(
                        app -> app.share().memoryMib() - app.used().memoryMib()))
                .toList();
        long spare = above.stream()
                .mapToLong(app -> (app.used().memoryMib() - app.share().memoryMib())
                        / app.executor().memoryMib()
                        * app.executor().memoryMib())
                .sum();
        long idle = setup.nodes().size() == 1
                ? today.cluster().memoryMib() - today.used().memoryMib()
                : 0;
        return when(!above.isEmpty() && (spare == 0 || spare + idle < leaf.nextMib()), () -> {
            Settled.App holder = above.get(0);
            long lost = Math.min(holder.executors(), spare / holder.executor().memoryMib() + 1);
            return Finding.blocker(
                    holder.queue(),
                    holder.queue() + " cannot spare " + (lost == 1 ? "an executor" : "enough"),
                    "The job in " + holder.queue() + " holds " + QueueWords.memory(holder.used()) + ". Losing "
                            + Words.count(lost, "executor") + " of "
                            + QueueWords.memory(holder.executor()) + " would leave it "
                            + QueueWords.memory(
                                    holder.used().minus(holder.executor().times((double) lost)))
                            + ", below its own share of " + QueueWords.memory(holder.share())
                            + ". From Hadoop 2.9 on, no container is taken if that puts its application below its share.",
                    suggested(fixes, "weight"));
        });
    }

    private Optional<Finding> minimumOnLeafAlone() {
        String parent = AllocationFile.parentOf(name);
        return when(
                spec.minimum().memoryMib() > dues.of(parent).memoryMib() && !parent.equals(AllocationFile.ROOT),
                () -> Finding.blocker(
                        name,
                        "Its minimum is more than its parent's share",
                        name + " has a minimum of " + QueueWords.memory(spec.minimum()) + ", but " + parent
                                + " has a share of only " + QueueWords.memory(dues.of(parent))
                                + ". A minimum takes nothing from the parent's rivals, so they keep their shares. Give the parent the minimum too.",
                        SettingChange.own(
                                setup.allocations(),
                                parent,
                                QueueSetting.MINIMUM,
                                QueueWords.resources(spec.minimum()))));
    }

    /** Whether its minimum already asks for all that its share would. */
    private boolean preemptsForMinimum() {
        return spec.minimumTimeoutSeconds() != QueueSpec.NEVER && spec.minimum().memoryMib() >= share().memoryMib();
    }

    private Resources share() {
        return dues.of(name);
    }

    private static Optional<Finding> when(boolean holds, Supplier<Finding> finding) {
        return holds ? Optional.of(finding.get()) : Optional.empty();
    }
}
