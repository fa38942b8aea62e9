package org.liftplan.core.advice;

import org.liftplan.core.estimate.Estimate;

/**
 * What a change does to the mean time from a run's arrival to its end. Both figures are 0 for a history without runs.
 *
 * @param unknownWait whether the change also adds a wait that cannot be estimated, which the figures leave out
 */
public record Turnaround(double beforeSeconds, double afterSeconds, boolean unknownWait) {
    static Turnaround of(Estimate before, Estimate after, boolean unknownWait) {
        return new Turnaround(
                before.runs().meanTurnaroundSeconds(), after.runs().meanTurnaroundSeconds(), unknownWait);
    }

    /** The change as a share of the time before. */
    public double change() {
        return beforeSeconds == 0 ? 0 : afterSeconds / beforeSeconds - 1;
    }
}
