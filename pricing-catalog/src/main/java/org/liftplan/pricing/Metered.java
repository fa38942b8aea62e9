package org.liftplan.pricing;

import java.util.List;

/** A quantity of something at a rate, such as 8 vCPU-hours of N2. Every dollar that Liftplan shows is a sum of these. */
public record Metered(String item, double quantity, Rate rate) {

    public double usd() {
        return quantity * rate.usd();
    }

    public Metered times(double factor) {
        return new Metered(item, quantity * factor, rate);
    }

    public static double usd(List<Metered> parts) {
        double sum = 0;
        for (Metered part : parts) {
            sum += part.usd();
        }
        return sum;
    }
}
