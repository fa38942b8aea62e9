package org.liftplan.core.estimate.discounts;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** A percent off whatever is left to pay Google, but for commitment fees. */
public final class Negotiated {
    private Negotiated() {}

    public static boolean appliesTo(Line line) {
        return line != Line.COMMITMENTS && line != Line.OTHER && line != Line.DATABRICKS_DBUS;
    }

    /** The charges, followed by the discount on them. */
    public static List<Charge> after(List<Charge> charges, double percent) {
        double usd = charges.stream()
                .filter(charge -> appliesTo(charge.line()))
                .mapToDouble(Charge::usd)
                .sum();
        if (percent == 0 || usd == 0) {
            return charges;
        }
        Rate rate = new Rate("scenario/discounts/negotiatedPercent", percent / 100, Unit.USD, null);
        return Stream.concat(
                        charges.stream(),
                        Stream.of(
                                new Charge(Line.DISCOUNTS, "negotiated", new Metered("Google's charges", -usd, rate))))
                .toList();
    }
}
