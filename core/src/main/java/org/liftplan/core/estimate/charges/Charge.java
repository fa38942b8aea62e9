package org.liftplan.core.estimate.charges;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.liftplan.pricing.Metered;

/**
 * A quantity at a rate, on one line of an estimate.
 *
 * @param subject what it is for, such as a machine type or a server's name
 */
public record Charge(Line line, String subject, Metered metered) {

    public double usd() {
        return metered.usd();
    }

    public Charge times(double factor) {
        return new Charge(line, subject, metered.times(factor));
    }

    public static double usd(Collection<Charge> charges) {
        return charges.stream().mapToDouble(Charge::usd).sum();
    }

    /** The part of some charges that is on one line. */
    public static double usd(Collection<Charge> charges, Line line) {
        return charges.stream()
                .filter(charge -> charge.line() == line)
                .mapToDouble(Charge::usd)
                .sum();
    }

    /** The charges for some hours of a thing, given one hour of it. */
    static List<Charge> forHours(Line line, String subject, List<Metered> hour, double hours) {
        Stream<Charge> charges = hour.stream().map(part -> new Charge(line, subject, part.times(hours)));
        return hours == 0 ? List.of() : charges.toList();
    }
}
