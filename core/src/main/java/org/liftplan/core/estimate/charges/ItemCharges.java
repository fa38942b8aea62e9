package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MonthlyItem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** A month of the costs that the user states. */
public final class ItemCharges {
    private ItemCharges() {}

    public static List<Charge> month(Scenario scenario) {
        List<Charge> charges = new ArrayList<>();
        for (MonthlyItem item : scenario.get(Keys.MONTHLY_ITEMS)) {
            Rate rate = new Rate("scenario/monthlyItems/" + charges.size(), item.usd(), Unit.MONTH, null);
            charges.add(new Charge(Line.OTHER, item.name(), new Metered(item.name(), 1, rate)));
        }
        return List.copyOf(charges);
    }
}
