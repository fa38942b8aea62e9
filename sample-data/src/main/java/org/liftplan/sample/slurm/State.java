package org.liftplan.sample.slurm;

/** The states of jobs and steps, under Slurm's names. */
enum State {
    PENDING,
    RUNNING,
    COMPLETED,
    FAILED,
    TIMEOUT,
    OUT_OF_MEMORY,
    CANCELLED,
    REQUEUED;

    boolean hasEnded() {
        return this != PENDING && this != RUNNING;
    }

    /** The state of the steps that do a job's work. They see only a signal when the scheduler stops the job. */
    State ofSteps() {
        return this == TIMEOUT || this == REQUEUED ? CANCELLED : this;
    }
}
