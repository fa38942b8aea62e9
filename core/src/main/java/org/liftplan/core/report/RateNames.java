package org.liftplan.core.report;

import java.util.Arrays;
import org.liftplan.core.estimate.HybridCost;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RateTitles;

/** Names a rate as the window does, and also those that a scenario brings and no catalog has. */
public final class RateNames {
    private RateNames() {}

    /** Such as "N2 vCPU, Spot". */
    public static String of(Rate rate) {
        String id = rate.id();
        String last = id.substring(id.lastIndexOf('/') + 1);
        if (id.startsWith("scenario/monthlyItems/")) {
            return "Your own item " + (Integer.parseInt(last) + 1);
        }
        if (id.startsWith(HybridCost.RATES)) {
            return "Kept nodes: " + last;
        }
        return id.startsWith("scenario/")
                ? Arrays.stream(PurchaseModel.values())
                        .filter(model -> model.key().equals(last))
                        .map(model -> "Flexible spend, " + model.label())
                        .findFirst()
                        .orElse("Flexible spend")
                : RateTitles.full(id);
    }
}
