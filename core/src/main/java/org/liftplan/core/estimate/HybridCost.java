package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.mapping.RuleBook;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.HybridReplay;
import org.liftplan.core.estimate.placement.HybridReplays;
import org.liftplan.core.estimate.placement.SiteNodes;
import org.liftplan.core.scenario.Hybrid;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.support.Notice;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/**
 * What a hybrid adds to the cloud's bill: the nodes that are kept, and the data that burst runs send back.
 *
 * @param keptShare the part of the whole cluster's hardware, power and support that the kept nodes bear
 * @param staying of the whole cluster; null while any of its costs is not given
 * @param returnedGib in the runs' own period
 * @param backlog the share of the CPU-hours that the kept nodes cannot get through; 0 while they keep up
 */
public record HybridCost(
        Hybrid hybrid,
        HybridReplay replay,
        double keptShare,
        @Nullable StayingCost staying,
        double returnedGib,
        double backlog) {

    /** The start of the ids of the kept nodes' rates. */
    public static final String RATES = "scenario/keptNodes/";

    /** What a burst run is assumed to send back where the export does not tell what it wrote. */
    public static final double ASSUMED_GIB_PER_CPU_HOUR = 0.05;

    private static final double GIB = 1 << 30;

    /** Slurm reports a little less memory than a node is sold with, so the same nodes can be written in two sizes. */
    private static final double NEARLY_ALL = 0.97;

    static @Nullable HybridCost of(Workload workload, Scenario scenario, Scope all, RuleBook rules, Progress progress) {
        Hybrid hybrid = Hybrid.of(scenario).orElse(null);
        if (hybrid == null || !workload.hasRuns()) {
            return null;
        }
        HybridReplay replay = HybridReplays.of(workload, all, rules, hybrid, progress);
        if (hybrid.nodes().isEmpty()) {
            return new HybridCost(hybrid, replay, 0, null, 0, 0);
        }
        return new HybridCost(
                hybrid,
                replay,
                scenario.get(SiteKeys.KEPT_PERCENT)
                        .map(percent -> percent / 100)
                        .orElseGet(() -> SiteNodes.share(hybrid.nodes(), SiteNodes.of(workload, scenario))
                                * SiteNodes.slurmShare(workload, scenario)),
                StayingCost.ifGiven(scenario.onPrem()).orElse(null),
                returnedGib(workload, scenario.get(SiteKeys.RETURNED_GIB), all, replay),
                Math.max(
                        replay.backlog(),
                        scenario.get(Keys.REPEATS_PER_MONTH)
                                .map(repeats -> beyondAMonth(hybrid, replay, repeats))
                                .orElse(0.0)));
    }

    /** The history is replayed once, so its repeats may ask more of the nodes than a month holds. */
    private static double beyondAMonth(Hybrid hybrid, HybridReplay replay, double repeats) {
        double cpus = hybrid.nodes().stream()
                .mapToDouble(group -> (double) group.count() * Objects.requireNonNull(group.cpus()))
                .sum();
        double excess = replay.keptCpuSeconds() - cpus * Unit.HOURS_PER_MONTH * 3600 / repeats;
        return excess > 0 ? excess / (replay.keptCpuSeconds() + replay.burstCpuSeconds()) : 0;
    }

    /** A month of the kept nodes. Any number of them needs the whole staff and the whole room. */
    List<Charge> month() {
        return staying == null
                ? List.of()
                : Stream.of(
                                charge("hardware", keptShare * staying.hardwareMonthlyUsd()),
                                charge("power", keptShare * staying.powerUsd()),
                                charge("support", keptShare * staying.supportUsd()),
                                charge("staff", staying.staffUsd()),
                                charge("space", staying.spaceUsd()))
                        .filter(charge -> charge.usd() > 0)
                        .toList();
    }

    List<String> assumptions(Scenario scenario) {
        if (hybrid.nodes().isEmpty()) {
            return List.of();
        }
        return List.of(
                "Runs arrive at your " + Words.count(hybrid.nodeCount(), "kept node")
                        + " when they were submitted, even those that then waited for another job, and are scheduled by backfill. "
                        + (Double.isInfinite(hybrid.maxWaitSeconds())
                                ? "Only a run that the nodes cannot hold goes to the cloud."
                                : "A run goes to the cloud once it has waited "
                                        + Words.number(hybrid.maxWaitSeconds() / 60) + " minutes."),
                "The kept nodes bear " + Words.percent(keptShare)
                        + " of your cluster's hardware, power and support, and all of its staff and space."
                        + " The hardware is spread evenly over its life.",
                "The shared storage in the cloud holds what burst runs read. They send back "
                        + Words.number(returnedGib) + " GiB in the period: "
                        + scenario.get(SiteKeys.RETURNED_GIB)
                                .map(gib -> Words.exact(gib) + " GiB for each CPU-hour.")
                                .orElse("all that they were seen to write, or else "
                                        + Words.exact(ASSUMED_GIB_PER_CPU_HOUR) + " GiB for each CPU-hour."));
    }

    List<Notice> notices(Estimate estimate) {
        List<Notice> notices = new ArrayList<>();
        if (hybrid.nodes().isEmpty()) {
            return notices;
        }
        double runs = (double) (replay.keptRuns() + replay.burstRuns());
        if (staying == null) {
            notices.add(Notice.of(
                            "kept-nodes-unpriced",
                            Math.max(Notice.UNMEASURED, 1 - replay.burstShare()),
                            "The costs of your own cluster are not all given, so the figure is too low by what the kept nodes cost.")
                    .settledBy(
                            SiteKeys.ON_PREM.path(), "Give each amount under onPrem, with 0 for what you do not pay.")
                    .withCaveat("without the kept nodes"));
        } else if (estimate.scenario().get(SiteKeys.SITE_NODES).isEmpty()
                && estimate.scenario().get(SiteKeys.KEPT_PERCENT).isEmpty()) {
            notices.add(Notice.of(
                            "cluster-size-assumed",
                            Notice.IN_DOUBT * estimate.usd(Line.KEPT_NODES) / estimate.totalUsd(),
                            "The size of your whole cluster is worked out from the history, which makes the kept nodes "
                                    + Words.percent(keptShare) + " of it.")
                    .settledBy(
                            SiteKeys.SITE_NODES.path(), "List its nodes in site.nodes, or give hybrid.keptPercent."));
        }
        notices.addAll(beyondTheNodes(estimate));
        if (replay.oversizeRuns() > 0) {
            notices.add(Notice.of(
                            "burst-at-once",
                            Notice.IN_DOUBT * (double) replay.oversizeRuns() / runs,
                            "The kept nodes are too few or too small for " + Words.count(replay.oversizeRuns(), "run")
                                    + ", or serve other partitions. Such a run goes to the cloud at once.")
                    .settledBy(SiteKeys.KEPT_NODES.path()));
        }
        if (replay.undatedRuns() > 0) {
            notices.add(Notice.of(
                    "burst-undated",
                    (double) replay.undatedRuns() / runs,
                    "The kept nodes cannot be given " + Words.count(replay.undatedRuns(), "run")
                            + " without dates. Such a run is priced in the cloud."));
        }
        return notices;
    }

    /** The ways in which a hybrid gets work done on nodes that its figure does not pay for. */
    private List<Notice> beyondTheNodes(Estimate estimate) {
        List<Notice> notices = new ArrayList<>();
        if (backlog > 0) {
            notices.add(Notice.of(
                            "kept-nodes-fall-behind",
                            Math.max(Notice.UNMEASURED, backlog),
                            "The kept nodes fall behind: " + Words.percent(backlog)
                                    + " of the CPU-hours are still queued when the period ends, and nothing pays for them.")
                    .settledBy(SiteKeys.MAX_WAIT_MINUTES.path(), "Keep more nodes, or let runs burst sooner.")
                    .withCaveat("without the work left queued"));
        }
        Scenario scenario = estimate.scenario();
        List<NodeGroup> given = scenario.get(SiteKeys.SITE_NODES);
        if (!given.isEmpty()
                && (hybrid.nodeCount()
                                > given.stream().mapToInt(NodeGroup::count).sum()
                        || SiteNodes.share(SiteNodes.of(estimate.workload(), scenario), hybrid.nodes()) < NEARLY_ALL)) {
            notices.add(Notice.of(
                            "kept-nodes-exceed-cluster",
                            Notice.UNMEASURED,
                            "The kept nodes are more than your whole cluster, and nothing pays for the rest.")
                    .settledBy(SiteKeys.KEPT_NODES.path(), "Keep fewer, or correct site.nodes and what it costs.")
                    .withCaveat("without the nodes that you lack"));
        }
        return notices;
    }

    private static Charge charge(String what, double usd) {
        String name = "Kept nodes: " + what;
        return new Charge(Line.KEPT_NODES, name, new Metered(name, 1, new Rate(RATES + what, usd, Unit.MONTH, null)));
    }

    private static double returnedGib(Workload workload, Optional<Double> perCpuHour, Scope all, HybridReplay replay) {
        if (perCpuHour.isPresent()) {
            return perCpuHour.get() * replay.burstCpuSeconds() / 3600;
        }
        int[] written = workload.values(Column.WRITTEN_BYTES);
        int[] cpus = workload.values(Column.CPUS);
        return replay.burst().stream()
                .mapToDouble(row -> all.share(row)
                        * (written[row] == Column.UNKNOWN
                                ? ASSUMED_GIB_PER_CPU_HOUR * Math.max(1, cpus[row]) * all.seconds(row) / 3600
                                : Column.measure(written[row]) / GIB))
                .sum();
    }
}
