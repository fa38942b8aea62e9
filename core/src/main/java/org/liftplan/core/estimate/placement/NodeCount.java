package org.liftplan.core.estimate.placement;

import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Span;

/** Sizes an always-on pool to a target wait. */
final class NodeCount {
    private NodeCount() {}

    /** The replay on the fewest nodes that can hold the period's work and meet the target, found by halving. */
    static Replay forTarget(
            PoolRuns runs, Candidate machine, Requests requests, Span period, double targetSeconds, Progress progress) {
        int tooFew = least(runs, machine, requests.seconds, period) - 1;
        int enough = tooFew + 1;
        Replay best = Replay.fixed(runs, machine, requests, enough, period, targetSeconds, progress);
        while (best == null) {
            tooFew = enough;
            enough *= 2;
            best = Replay.fixed(runs, machine, requests, enough, period, targetSeconds, progress);
        }
        while (enough - tooFew > 1) {
            int middle = (enough + tooFew) >>> 1;
            Replay tried = Replay.fixed(runs, machine, requests, middle, period, targetSeconds, progress);
            if (tried == null) {
                tooFew = middle;
            } else {
                enough = middle;
                best = tried;
            }
        }
        return best;
    }

    private static int least(PoolRuns runs, Candidate machine, double[] seconds, Span period) {
        double cpus = 0;
        double memory = 0;
        double gpus = 0;
        int widest = 1;
        for (int run = 0; run < runs.size(); run++) {
            // A run that a slow machine stretches past the period still needs only its own nodes.
            double mean = Math.min(1, seconds[run] / Math.max(1, period.seconds())) * runs.nodes[run];
            cpus += mean * runs.cpus[run] / machine.cpus();
            memory += mean * runs.memoryMib[run] / machine.memoryMib();
            gpus += mean * runs.gpus[run] / Math.max(1, machine.vm().gpus());
            widest = Math.max(widest, runs.nodes[run]);
        }
        return Math.max(widest, (int) Math.ceil(Math.max(cpus, Math.max(memory, gpus)) - 1e-9));
    }
}
