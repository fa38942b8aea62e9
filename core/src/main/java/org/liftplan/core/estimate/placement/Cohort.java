package org.liftplan.core.estimate.placement;

/**
 * Runs that agree in everything that decides their machine and how it is billed, and so differ only in their length. They
 * have the same terms of a rule, shape, number of nodes and time limit.
 */
public final class Cohort {
    final int number;

    /** The first of the runs, which stands for the others in all that they share. */
    final int row;

    /** Cohorts with the same terms and shape are of one kind, and kinds are numbered in the order of their first cohorts. */
    final int kind;

    final int terms;
    final int shape;
    final int nodes;

    /** Whether the runs began before the period, and whether they outgrew their learnt memory. */
    final boolean beganEarlier;

    final boolean killed;

    /** Infinite where none was recorded. */
    final double limitSeconds;

    private int runs;
    private double shortestSeconds = Double.POSITIVE_INFINITY;
    private double longestSeconds;
    private double leastSpeed;

    /** The sum of the runs' shares in the period, and three sums that are weighed by them. */
    private double shares;

    private double seconds;
    private double steadySeconds;
    private double squaredSeconds;

    /** What all the runs share. */
    record Traits(int terms, int shape, int nodes, int limitMinutes, boolean beganEarlier, boolean killed) {}

    /**
     * One run, or the mean of all of a cohort's. Wherever a bill is in proportion to time, they cost what so many of their
     * mean do.
     *
     * @param share of its time, the part that lies in the period
     * @param steadySeconds the part of its time that no speed changes
     * @param squaredSeconds the mean square of the runs' times, by which long runs can be given their weight
     */
    record Runs(
            Cohort cohort,
            int row,
            int count,
            double share,
            double seconds,
            double steadySeconds,
            double squaredSeconds) {
        double secondsAt(double speed) {
            return speed == 1 ? seconds : steadySeconds + (seconds - steadySeconds) / speed;
        }

        /** The square is exact only for one run. */
        Runs at(double speed) {
            double taken = secondsAt(speed);
            return new Runs(cohort, row, count, share, taken, steadySeconds, taken * taken);
        }
    }

    Cohort(int number, int kind, int row, Traits traits) {
        this.number = number;
        this.kind = kind;
        this.row = row;
        terms = traits.terms();
        shape = traits.shape();
        nodes = traits.nodes();
        beganEarlier = traits.beganEarlier();
        killed = traits.killed();
        limitSeconds = traits.limitMinutes() > 0 ? traits.limitMinutes() * 60.0 : Double.POSITIVE_INFINITY;
    }

    /** The first of its runs, as a row of the workload. */
    public int row() {
        return row;
    }

    void add(double share, double runSeconds, double steady) {
        runs++;
        shares += share;
        seconds += share * runSeconds;
        steadySeconds += share * steady;
        squaredSeconds += share * runSeconds * runSeconds;
        longestSeconds = runSeconds > longestSeconds ? runSeconds : longestSeconds;
        shortestSeconds = runSeconds < shortestSeconds ? runSeconds : shortestSeconds;
        if (runSeconds <= limitSeconds && runSeconds - steady > leastSpeed * (limitSeconds + 1 - steady)) {
            leastSpeed = (runSeconds - steady) / (limitSeconds + 1 - steady);
        }
    }

    Runs mean() {
        return new Runs(
                this, row, runs, shares / runs, seconds / shares, steadySeconds / shares, squaredSeconds / shares);
    }

    double shortestSeconds() {
        return shortestSeconds;
    }

    double longestSeconds() {
        return longestSeconds;
    }

    /** Whether any run could be topped up to Google's one-minute minimum, on a machine of up to some speed. */
    boolean mayBeToppedUp(double startupSeconds, double speed) {
        return startupSeconds + shortestSeconds / Math.max(1, speed) < VmPerJob.MINIMUM_SECONDS;
    }

    /** Whether any run that kept to its time limit would pass it on a machine of some speed. */
    boolean outgrowsLimitAt(double speed) {
        return speed < leastSpeed;
    }
}
