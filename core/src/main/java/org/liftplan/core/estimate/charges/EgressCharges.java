package org.liftplan.core.estimate.charges;

import java.util.List;
import java.util.Optional;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.TieredRate;

/** Traffic out to the internet, tiered on a month's volume. */
public final class EgressCharges {
    private EgressCharges() {}

    /** Traffic by the month and by the job climb the same tiers, and share each in proportion. A hybrid's runs add {@code returnedGib}. */
    public static FixedAndVariableCharges of(
            Catalog catalog, Scenario scenario, double returnedGib, double runs, double periodsPerMonth) {
        double steadyGib = scenario.get(Keys.EGRESS_PER_MONTH);
        double jobsGib = scenario.get(Keys.EGRESS_PER_JOB) * runs + returnedGib;
        double monthGib = steadyGib + jobsGib * periodsPerMonth;
        if (monthGib == 0) {
            return FixedAndVariableCharges.NONE;
        }
        List<Metered> tiers = rate(catalog, scenario)
                .orElseThrow(() -> new BadSetting(
                        Keys.EGRESS_TIER.path(),
                        subject(scenario) + " has no price in " + scenario.region() + ". Choose the other tier."))
                .meter("traffic", monthGib);
        return new FixedAndVariableCharges(
                Charge.forHours(Line.EGRESS, subject(scenario), tiers, steadyGib / monthGib),
                Charge.forHours(Line.EGRESS, subject(scenario) + ", from jobs", tiers, jobsGib / monthGib));
    }

    static Optional<TieredRate> rate(Catalog catalog, Scenario scenario) {
        return scenario.get(Keys.EGRESS_TIER) == Scenario.Tier.PREMIUM
                ? catalog.network("internet-premium", scenario.region(), scenario.get(Keys.EGRESS_DESTINATION))
                : catalog.network("internet-standard", scenario.region(), "any");
    }

    private static String subject(Scenario scenario) {
        return scenario.get(Keys.EGRESS_TIER) == Scenario.Tier.PREMIUM
                ? "Premium Tier to " + scenario.get(Keys.EGRESS_DESTINATION)
                : "Standard Tier";
    }
}
