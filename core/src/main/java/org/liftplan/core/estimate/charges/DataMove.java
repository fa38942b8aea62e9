package org.liftplan.core.estimate.charges;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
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
        double gib = scenario.get(Keys.MOVE_GIB).orElseGet(scenario::storedGib);
        double megabitsPerSecond = scenario.get(Keys.MOVE_LINK_MBPS) * scenario.get(Keys.MOVE_EFFICIENCY) / 100;
        double days = gib * MEGABITS_PER_GIB / megabitsPerSecond / 86_400;
        List<Metered> exit = EgressCharges.rate(catalog, scenario)
                .map(rate -> rate.meter("traffic", gib))
                .orElse(List.of());
        return gib == 0 ? Optional.empty() : Optional.of(new DataMove(gib, days, exit));
    }

    /** Null where the traffic has no price. */
    public @Nullable Double exitUsd() {
        return exit.isEmpty() ? null : Metered.usd(exit);
    }
}
