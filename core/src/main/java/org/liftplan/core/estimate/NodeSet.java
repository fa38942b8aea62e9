package org.liftplan.core.estimate;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Vm;

/**
 * The nodes of one kind of VM, and what the runs on them cost, with start-up, reruns, disks and idle time, before
 * discounts.
 *
 * @param peaks those of all the estimate's node sets. They take a pass through time, so they wait until they are asked for
 */
public record NodeSet(
        Vm vm, long runs, double vmHours, double scratchHours, double usd, Supplier<Map<Vm, Integer>> peaks) {

    /**
     * The most nodes that the replay has up at once. Where several pools use this VM, each counts with its own most. Null
     * where none of the runs has dates.
     */
    public @Nullable Integer mostNodes() {
        return peaks.get().get(vm);
    }
}
