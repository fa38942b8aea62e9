package org.liftplan.core.estimate.discounts;

import java.util.Arrays;

/** What is left of a commitment at each step of a timeline. What is not used in a step is lost. */
final class Allowance {
    private final Pledge pledge;
    private final double[] left;

    @FunctionalInterface
    interface Cover {
        void covered(int step, double units);
    }

    Allowance(Pledge pledge, int steps) {
        this.pledge = pledge;
        left = new double[steps];
        Arrays.fill(left, pledge.hour().quantity());
    }

    Pledge pledge() {
        return pledge;
    }

    boolean covers(Meter meter) {
        return pledge.covers().equals(meter.committedAs());
    }

    /** Takes off {@code usage} what it can cover, where a unit of usage spends {@code cost} of the allowance. */
    void take(double[] usage, double cost, Cover cover) {
        for (int step = 0; step < left.length; step++) {
            double units = Math.min(usage[step], left[step] / cost);
            if (units > 0) {
                usage[step] -= units;
                left[step] = Math.max(0, left[step] - units * cost);
                cover.covered(step, units);
            }
        }
    }
}
