package org.liftplan.core.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Costs beyond machines, shared storage and egress.
 *
 * @param nat null for no gateway
 */
public record Overheads(Scratch scratch, @Nullable Nat nat, List<MonthlyItem> monthlyItems, Move move) {
    /** A disk for each node of each run, for as long as the run holds the node. */
    public record Scratch(double gib, Scenario.Disk type) {}

    /** A Cloud NAT gateway, and the traffic through it in both directions. */
    public record Nat(double gibPerMonth) {}

    /** A cost that the user states. */
    public record MonthlyItem(String name, Kind kind, double usd) {}

    /** What a monthly item pays for, so that an estimate stops saying that it is left out. */
    public enum Kind {
        LICENCES,
        SUPPORT,
        STAFF,
        OTHER
    }

    /**
     * The one-off move of the data.
     *
     * @param gib null for all of the shared storage
     * @param efficiencyPercent how much of the link's speed the copy gets
     */
    public record Move(@Nullable Double gib, double linkMbps, double efficiencyPercent) {}
}
