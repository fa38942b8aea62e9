package org.liftplan.app.cli.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.HybridSweep;
import org.liftplan.core.estimate.OwnCluster;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.support.Notice;

/** A sweep of the nodes kept as JSON. Waits are in seconds. */
public final class HybridJson {
    private record Sweep(
            boolean monthly, int cheapestNodes, List<Size> sizes, OwnCluster today, List<String> warnings) {}

    private record Size(
            int nodes,
            double keptShare,
            double usd,
            double keptUsd,
            @Nullable Double yearsUsd,
            long burstRuns,
            double burstCpuShare,
            double backlog,
            long unpricedRuns,
            @Nullable Waits waits) {}

    private HybridJson() {}

    public static Object sweep(HybridSweep sweep, List<Notice> notices) {
        return new Sweep(
                sweep.basis() == Basis.MONTH,
                sweep.cheapest().nodes(),
                Json.each(
                        sweep.points(),
                        point -> new Size(
                                point.nodes(),
                                point.keptShare(),
                                point.usd(),
                                point.keptUsd(),
                                point.yearsUsd(),
                                point.burstRuns(),
                                point.burstShare(),
                                point.backlog(),
                                point.unpricedRuns(),
                                point.waits())),
                sweep.today(),
                Notice.texts(notices));
    }
}
