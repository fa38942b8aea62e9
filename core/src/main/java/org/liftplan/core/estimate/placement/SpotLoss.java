package org.liftplan.core.estimate.placement;

import org.liftplan.core.scenario.Scenario;

/** The time that Spot interruptions are expected to add to a run. */
final class SpotLoss {
    private SpotLoss() {}

    /**
     * An interruption of any node loses the work since the last checkpoint. With interruptions at random, at a rate k,
     * a stretch of length c takes (e^(kc) - 1) / k on average.
     */
    static double expectedSeconds(double vmSeconds, int nodes, Scenario.Spot spot) {
        double perSecond = nodes * spot.interruptionsPerHour() / 3600;
        double stretch = spot.checkpointMinutes() > 0 ? Math.min(vmSeconds, spot.checkpointMinutes() * 60) : vmSeconds;
        return perSecond == 0 ? vmSeconds : vmSeconds / stretch * expm1(perSecond * stretch) / perSecond;
    }

    /** Good to twelve digits, and several times as quick as {@link Math#expm1}, which Java 17 leaves to native code. */
    private static double expm1(double x) {
        return x < 1e-3 ? x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4))) : Math.exp(x) - 1;
    }
}
