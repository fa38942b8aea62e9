package org.liftplan.core.estimate.charges;

import java.util.List;
import org.liftplan.core.scenario.BadSetting;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Catalog;

/** A month of traffic out to the internet, tiered on its volume. */
public final class EgressCharges {
    private EgressCharges() {}

    public static List<Charge> month(Catalog catalog, Scenario scenario) {
        Scenario.Egress egress = scenario.egress();
        if (egress.gibPerMonth() == 0) {
            return List.of();
        }
        boolean premium = egress.tier() == Scenario.Tier.PREMIUM;
        String subject = premium ? "Premium Tier to " + egress.destination() : "Standard Tier";
        return catalog
                .network(
                        premium ? "internet-premium" : "internet-standard",
                        scenario.region(),
                        premium ? egress.destination() : "any")
                .orElseThrow(() -> new BadSetting(
                        "egress.tier", subject + " has no price in " + scenario.region() + ". Choose the other tier."))
                .meter("traffic", egress.gibPerMonth())
                .stream()
                .map(tier -> new Charge(Line.EGRESS, subject, tier))
                .toList();
    }
}
