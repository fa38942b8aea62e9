package org.liftplan.core.estimate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.estimate.placement.HybridReplay;
import org.liftplan.core.estimate.placement.HybridReplays;
import org.liftplan.core.estimate.placement.SiteNodes;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.Hybrid;
import org.liftplan.core.scenario.NodeGroup;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;

/**
 * The whole of the site's cluster as it is today. A replay leaves out the limits and priorities that make real runs wait, so
 * a hybrid's waits are to be compared with the simulated ones, and the recorded ones shown beside them.
 *
 * @param fromHistory whether the nodes were worked out from the history, since the user gave none
 * @param unheldRuns those that did run, but that the nodes as given could never hold. The waits leave them out
 * @param simulated null where the nodes hold no dated run
 * @param recorded null for an export without submit times
 */
public record OwnCluster(
        List<NodeGroup> nodes,
        boolean fromHistory,
        long unheldRuns,
        @Nullable Waits simulated,
        @Nullable Waits recorded) {

    /** Replays the runs that an estimate covers, wherever it places them. */
    public static OwnCluster of(Estimate estimate, Progress progress) {
        Workload workload = estimate.workload();
        List<NodeGroup> nodes = SiteNodes.of(workload, estimate.scenario());
        Scope all = new Scope(workload, estimate.scenario(), estimate.periods().runs());
        progress.advance("Replaying your cluster", 0);
        HybridReplay replay = HybridReplays.of(
                workload,
                all,
                estimate.context().rules(),
                new Hybrid(nodes, Double.POSITIVE_INFINITY),
                progress.silent());
        return new OwnCluster(
                nodes,
                estimate.scenario().get(SiteKeys.SITE_NODES).isEmpty(),
                replay.oversizeRuns(),
                replay.heldWaits(),
                Waits.recorded(workload, replay.kept().stream()));
    }
}
