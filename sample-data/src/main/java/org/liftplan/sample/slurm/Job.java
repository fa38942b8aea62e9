package org.liftplan.sample.slurm;

/**
 * A job as it enters the queue.
 *
 * @param id such as {@code 12}, the array task {@code 12_3} or the unstarted tasks {@code 12_[4-9]}
 */
record Job(String id, long rawId, String name, long submit, Submission submission) {
    Request request() {
        return submission.request();
    }

    Job requeuedAt(long time) {
        return new Job(id, rawId, name, time, submission);
    }
}
