package org.liftplan.core.slurm;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.pricing.PurchaseModel;

/**
 * A node set of the blueprint: one pool, or all the VMs of one kind where each job has its own.
 *
 * @param name also the feature by which jobs are sent to it
 * @param widest the most nodes that one run had
 */
record Nodes(String name, Candidate machine, @Nullable PoolReport pool, int count, int widest) {
    /** The families that are known to take a compact placement policy. */
    private static final Set<String> COMPACT =
            Set.of("a2", "a3", "c2", "c2d", "c3", "c3d", "c4", "c4d", "g2", "h3", "h4d", "n2", "n2d");

    Vm vm() {
        return machine.vm();
    }

    /** Placement is free, but makes VMs harder to get, so it is kept for jobs that span nodes. */
    boolean gainsFromPlacement() {
        return widest > 1
                && vm().purchase() != PurchaseModel.FLEX_START
                && COMPACT.contains(vm().machine().family());
    }
}
