package org.liftplan.sample.slurm;

import java.util.List;

/** One job row of the export. */
sealed interface JobRecord {
    Job job();

    State state();

    /** When the job ended, or the time of the export if it had not. */
    long until();

    /** A job that is still pending, or was cancelled in the queue. */
    record Unstarted(Job job, State state, long until) implements JobRecord {}

    /** A job that held nodes. */
    record Run(Job job, State state, long start, long until, List<Integer> nodes, Usage usage) implements JobRecord {}
}
