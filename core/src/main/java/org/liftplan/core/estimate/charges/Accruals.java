package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.liftplan.pricing.Metered;

/** Charges that belong to no one run, each with the calendar month in which it arose. */
public final class Accruals {
    private final List<Charge> charges = new ArrayList<>();
    private final double[][] usd;

    public Accruals(int months) {
        usd = new double[months][Line.values().length];
    }

    /** Adds something a number of times in each month. */
    public void add(Line line, String subject, Metered each, double[] timesByMonth) {
        charges.addAll(Charge.forHours(
                line, subject, List.of(each), Arrays.stream(timesByMonth).sum()));
        for (int month = 0; month < usd.length; month++) {
            usd[month][index(line)] += each.usd() * timesByMonth[month];
        }
    }

    public List<Charge> charges() {
        return Collections.unmodifiableList(charges);
    }

    public double usd(int month, Line line) {
        return month < usd.length ? usd[month][index(line)] : 0;
    }

    private static int index(Line line) {
        return Arrays.asList(Line.values()).indexOf(line);
    }
}
