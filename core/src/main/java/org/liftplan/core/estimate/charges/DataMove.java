package org.liftplan.core.estimate.charges;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Overheads;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;

/**
 * The one-off move of the data, which is no part of any total. Google charges nothing for traffic coming in.
 *
 * @param exit the traffic of taking it all out again within a month, at list prices; empty where that has no price
 */
public record DataMove(double gib, double days, List<Metered> exit) {
    private static final double MEGABITS_PER_GIB = 8 * 1073.741824;

    /** Empty where there is no data to move. */
    public static Optional<DataMove> of(Catalog catalog, Scenario scenario) {
        Overheads.Move move = scenario.overheads().move();
        double gib = Objects.requireNonNullElseGet(move.gib(), scenario::storedGib);
        double days = gib * MEGABITS_PER_GIB / (move.linkMbps() * move.efficiencyPercent() / 100) / 86_400;
        return gib == 0
                ? Optional.empty()
                : Optional.of(new DataMove(
                        gib,
                        days,
                        EgressCharges.rate(catalog, scenario)
                                .map(rate -> rate.meter("traffic", gib))
                                .orElse(List.of())));
    }

    /** Null where the traffic has no price. */
    public @Nullable Double exitUsd() {
        return exit.isEmpty() ? null : Metered.usd(exit);
    }
}
