package org.liftplan.core.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.liftplan.core.task.Words;

/** What an export lacks, and what that does to an estimate. */
final class Shortcomings {
    private Shortcomings() {}

    static List<String> of(Workload workload) {
        List<String> notes = new ArrayList<>();
        long runs = Usage.finished(workload).count();
        if (runs == 0) {
            return List.of("No job in the export has finished, so there is nothing to price yet.");
        }
        long withoutGpuCount = count(workload, Column.GPUS, gpus -> gpus == Column.UNKNOWN);
        if (withoutGpuCount > 0) {
            notes.add("The export does not tell the GPUs of " + Words.count(withoutGpuCount, "run")
                    + ", so any GPU jobs among them are priced as CPU jobs. Export with AllocTRES.");
        } else if (count(workload, Column.GPUS, gpus -> gpus > 0) == 0) {
            notes.add("No run shows a GPU. If the cluster has some, Slurm is not accounting for them"
                    + " (AccountingStorageTRES), and their jobs are priced as CPU jobs.");
        }
        long withoutMemory = count(workload, Column.MEMORY_MIB, mib -> mib == Column.UNKNOWN);
        if (withoutMemory > 0) {
            notes.add(
                    "The memory of " + Words.count(withoutMemory, "run")
                            + " is not stated, so an estimate assumes an amount for each CPU (machines.unknownMemoryGibPerCpu).");
        }
        long asRequested = count(workload, Column.CAVEATS, Caveat.MEMORY_AS_REQUESTED::in);
        if (asRequested > 0) {
            notes.add("The memory of " + Words.count(asRequested, "run")
                    + " is as requested, which can be less than was allocated. Export with AllocTRES.");
        }
        long withoutNodes = count(workload, Column.NODES, nodes -> nodes == Column.UNKNOWN);
        if (withoutNodes > 0) {
            notes.add("The node count of " + Words.count(withoutNodes, "run")
                    + " is not stated, so each is priced on one machine. Export with NNodes.");
        }
        if (count(workload, Column.PEAK_MEMORY_MIB, peak -> peak != Column.UNKNOWN) == 0) {
            notes.add(
                    "The export has no measurements from job steps, so it cannot show how much memory jobs really"
                            + " used, and machines can only be sized to what was allocated. Export without -X, and with MaxRSS.");
        }
        return notes;
    }

    private static long count(Workload workload, Column column, IntPredicate test) {
        int[] values = workload.values(column);
        return Usage.finished(workload).filter(row -> test.test(values[row])).count();
    }
}
