package org.liftplan.core.estimate.placement;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.period.Scope;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/**
 * Weighs a run on Spot against the same run on demand, before it starts. The blueprint's job_submit.lua repeats this, so
 * the two change together.
 */
public final class SpotChoice {
    /** A run without a time limit is weighed as one of a year, as Slurm plans for it. Only checkpoints make that pay. */
    private static final double UNLIMITED_SECONDS =
            (double) Duration.ofDays(365).toSeconds();

    private final Scenario.Spot interruptions;
    private final double startupSeconds;
    private final Scope scope;

    /** Null where runs are weighed by the time that they took. */
    private final int @Nullable [] limitMinutes;

    public SpotChoice(Workload workload, Scenario scenario, Scope scope) {
        interruptions = scenario.spot();
        startupSeconds = scenario.get(Keys.STARTUP_SECONDS);
        this.scope = scope;
        limitMinutes = goesByLimit(scenario) ? workload.values(Column.TIME_LIMIT_MINUTES) : null;
    }

    /** Whether any run's time limit can keep it off Spot. */
    public static boolean goesByLimit(Scenario scenario) {
        return scenario.asksFor(Scenario.Purchase.SPOT)
                && scenario.get(Keys.SPOT_FALLBACK)
                && scenario.get(Keys.FALLBACK_BY) == Scenario.FallbackBy.TIME_LIMIT;
    }

    boolean goesByLimit() {
        return limitMinutes != null;
    }

    /**
     * The seconds that each node is expected to be billed on a Spot machine of some speed, lost work included. They are
     * infinite where the run could be slowed more than the scenario allows, even if a faster machine did not shorten it.
     */
    public double secondsOnSpot(int row, int nodes, double speed) {
        if (Double.isFinite(interruptions.mostStretch())) {
            double longest = secondsOnDemand(row, Math.min(1, speed));
            if (SpotLoss.expectedSeconds(longest, nodes, interruptions) > interruptions.mostStretch() * longest) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return SpotLoss.expectedSeconds(secondsOnDemand(row, speed), nodes, interruptions);
    }

    /** How busy a run will be is not known beforehand, so a speed changes the whole of its limit. */
    public double secondsOnDemand(int row, double speed) {
        double seconds = limitMinutes == null
                ? scope.seconds(row, speed)
                : (limitMinutes[row] == Column.UNKNOWN
                                ? UNLIMITED_SECONDS
                                : Math.min(UNLIMITED_SECONDS, 60.0 * limitMinutes[row]))
                        / speed;
        return VmPerJob.billedSeconds(startupSeconds, seconds);
    }
}
