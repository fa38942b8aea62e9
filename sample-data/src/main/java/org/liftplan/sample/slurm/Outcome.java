package org.liftplan.sample.slurm;

import org.liftplan.sample.Dice;
import org.liftplan.sample.slurm.JobKind.Profile;

/** How a run goes once it has started. */
record Outcome(State state, long seconds, Usage usage) {
    private static final double FAILURE_RATE = 0.045;
    private static final double CANCEL_RATE = 0.015;
    private static final double REQUEUE_RATE = 0.002;
    private static final double GIB = 1 << 30;

    static Outcome draw(Submission submission, boolean mayRequeue, Dice dice) {
        Request request = submission.request();
        Profile profile = submission.kind().profile();
        double neededSeconds = dice.around(submission.typicalHours() * 3600, 0.4);
        double neededMemory = dice.around(profile.memoryEfficiency(), 0.33);
        double allowedSeconds = Math.min(neededSeconds, (double) request.limitSeconds());

        State state = drawState(neededSeconds > allowedSeconds, neededMemory > 1, mayRequeue, dice);
        long seconds = drawSeconds(state, allowedSeconds, dice);

        Resources held = request.total();
        double cpuEfficiency = drawCpuEfficiency(profile.cpuEfficiency(), dice);
        double memoryEfficiency = Math.min(0.995, neededMemory);
        double readBytes = dice.around(profile.readGib() * GIB, 0.5) * seconds / neededSeconds;
        var usage = new Usage(
                (long) (cpuEfficiency * held.cpus() * seconds * 1000),
                Usage.wholePages(memoryEfficiency * held.memoryBytes()),
                (long) readBytes,
                (long) dice.around(readBytes / 4, 0.5));
        return new Outcome(state, seconds, usage);
    }

    private static State drawState(boolean needsMoreTime, boolean needsMoreMemory, boolean mayRequeue, Dice dice) {
        if (needsMoreMemory) {
            return State.OUT_OF_MEMORY;
        }
        if (dice.chance(FAILURE_RATE)) {
            return State.FAILED;
        }
        if (dice.chance(CANCEL_RATE)) {
            return State.CANCELLED;
        }
        if (mayRequeue && dice.chance(REQUEUE_RATE)) {
            return State.REQUEUED;
        }
        return needsMoreTime ? State.TIMEOUT : State.COMPLETED;
    }

    private static long drawSeconds(State state, double allowedSeconds, Dice dice) {
        double seconds = switch (state) {
            case COMPLETED -> allowedSeconds;
            // Slurm looks for overruns twice a minute.
            case TIMEOUT -> allowedSeconds + dice.between(0, 29);
            // Most failures are a wrong path or option, and show at once.
            case FAILED -> allowedSeconds * StrictMath.pow(dice.fraction(), 4);
            default -> allowedSeconds * dice.fraction();
        };
        return Math.max(2, (long) seconds);
    }

    /** Varies the odds of a CPU being busy, so that the result keeps its median and stays below 1. */
    private static double drawCpuEfficiency(double median, Dice dice) {
        double odds = dice.around(median / (1 - median), 0.6);
        return odds / (1 + odds);
    }
}
