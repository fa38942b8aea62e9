package org.liftplan.core.estimate.discounts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** The negotiated discount: a percent off whatever is left to pay Google, except commitment fees. */
public final class Negotiated {
    private static final String RATE_ID = "scenario/discounts/negotiatedPercent";

    private Negotiated() {}

    public static boolean appliesTo(Line line) {
        return line != Line.COMMITMENTS && !line.isOwn() && line != Line.DATABRICKS_DBUS;
    }

    /** The charges, followed by the discount on them. */
    public static List<Charge> after(List<Charge> charges, double percent) {
        double usd = charges.stream()
                .filter(charge -> appliesTo(charge.line()))
                .mapToDouble(Charge::usd)
                .sum();
        return Stream.concat(charges.stream(), on(usd, percent).stream()).toList();
    }

    /** The discount on an amount to which it applies. Empty where it comes to nothing. */
    public static Optional<Charge> on(double usd, double percent) {
        Rate rate = new Rate(RATE_ID, percent / 100, Unit.USD, null);
        return percent == 0 || usd == 0
                ? Optional.empty()
                : Optional.of(new Charge(Line.DISCOUNTS, "negotiated", new Metered("Google's charges", -usd, rate)));
    }

    /** Whether a charge is this discount. */
    public static boolean is(Charge charge) {
        return charge.metered().rate().id().equals(RATE_ID);
    }
}
