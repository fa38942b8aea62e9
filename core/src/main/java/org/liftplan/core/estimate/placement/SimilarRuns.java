package org.liftplan.core.estimate.placement;

import org.liftplan.core.scenario.Scenario;

/**
 * The summed times of runs that are billed alike, from which their bill on a machine of any speed follows. The sums are
 * exact on demand. On Spot, the runs lose the share of work that one of their mean length would.
 */
final class SimilarRuns {
    /** The number of nodes, each weighed by its run's share in the period; and of those that were started in it. */
    private double nodes;

    private double starts;

    /** Over those nodes, the seconds that a speed changes, and those that it does not. */
    private double busy;

    private double steady;

    /** These three are weighed by each run's time, since the long runs make most of the bill. */
    private double weight;

    private double weighedSeconds;
    private double weighedLimit;
    private double weighedNodes;

    /** {@code limit} is the time by which Spot's fallback judges the run. */
    void add(int runNodes, double share, boolean started, double seconds, double steadySeconds, double limit) {
        double counted = runNodes * share;
        nodes += counted;
        starts += started ? runNodes : 0;
        busy += counted * (seconds - steadySeconds);
        steady += counted * steadySeconds;
        double time = counted * (seconds + 1);
        weight += time;
        weighedSeconds += time * seconds;
        weighedLimit += time * limit;
        weighedNodes += time * runNodes;
    }

    /** The seconds that all their VMs are billed for, if none is interrupted. */
    double billedSeconds(double speed, double startupSeconds) {
        double mean = (steady + busy / speed) / nodes;
        return nodes * mean + starts * (VmPerJob.billedSeconds(startupSeconds, mean) - mean);
    }

    /** How many times as long as planned they are expected to take on Spot. */
    double stretch(double speed, double startupSeconds, Scenario.Spot spot) {
        return stretchOf(weighedSeconds / weight * timeFactor(speed), startupSeconds, spot);
    }

    /** The billed seconds of one VM, as the fallback reckons them. */
    double judgedSeconds(double speed, double startupSeconds) {
        return VmPerJob.billedSeconds(startupSeconds, weighedLimit / weight * timeFactor(speed));
    }

    /** The same as {@link #stretch}, as the fallback reckons it. */
    double judgedStretch(double speed, double startupSeconds, Scenario.Spot spot) {
        return stretchOf(weighedLimit / weight * timeFactor(speed), startupSeconds, spot);
    }

    private double timeFactor(double speed) {
        return busy == 0 ? 1 : (steady + busy / speed) / (steady + busy);
    }

    private double stretchOf(double seconds, double startupSeconds, Scenario.Spot spot) {
        double planned = VmPerJob.billedSeconds(startupSeconds, seconds);
        return SpotLoss.expectedSeconds(planned, (int) Math.round(weighedNodes / weight), spot) / planned;
    }
}
