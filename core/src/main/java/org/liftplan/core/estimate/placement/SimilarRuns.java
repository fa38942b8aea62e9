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

    /** For Spot, the sum of the runs' times, and three sums that are weighed by it, since long runs make the bill. */
    private double weight;

    private double weighedSeconds;
    private double weighedJudged;
    private double weighedNodes;

    /**
     * The runs' times at each of some speeds.
     *
     * @param billed the seconds of all their VMs, if none is interrupted
     * @param stretch how many times as long they are expected to take on Spot
     * @param judged the seconds of one VM on demand, as {@link SpotChoice} reckons them
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Times(double[] billed, double[] stretch, double[] judged, double[] judgedOnSpot) {}

    void add(double runNodes, double started, double seconds, double steadySeconds) {
        nodes += runNodes;
        starts += started;
        busy += runNodes * (seconds - steadySeconds);
        steady += runNodes * steadySeconds;
    }

    /** For runs on Spot, with the time by which the fallback judges them. */
    void addRisk(Cohort.Runs runs, double judgedSeconds) {
        double time = runs.count() * (runs.seconds() + 1);
        weight += time;
        weighedSeconds += runs.count() * (runs.squaredSeconds() + runs.seconds());
        weighedJudged += time * judgedSeconds;
        weighedNodes += time * runs.cohort().nodes;
    }

    /** There are far fewer speeds than types, so the times are worked out once for each speed. */
    Times times(double[] speeds, double startupSeconds, Scenario.Spot spot) {
        int count = speeds.length;
        Times times = new Times(new double[count], new double[count], new double[count], new double[count]);
        for (int i = 0; i < count; i++) {
            double mean = (steady + busy / speeds[i]) / nodes;
            times.billed()[i] = nodes * mean + starts * (VmPerJob.billedSeconds(startupSeconds, mean) - mean);
            if (weight > 0) {
                int runNodes = (int) Math.round(weighedNodes / weight);
                double planned =
                        VmPerJob.billedSeconds(startupSeconds, weighedSeconds / weight * timeFactor(speeds[i]));
                times.stretch()[i] = Math.min(
                        VmPerJob.MOST_SPOT_STRETCH, SpotLoss.expectedSeconds(planned, runNodes, spot) / planned);
                times.judged()[i] = VmPerJob.billedSeconds(startupSeconds, weighedJudged / weight / speeds[i]);
                times.judgedOnSpot()[i] = SpotLoss.expectedSeconds(times.judged()[i], runNodes, spot);
            }
        }
        return times;
    }

    private double timeFactor(double speed) {
        return busy == 0 ? 1 : (steady + busy / speed) / (steady + busy);
    }
}
