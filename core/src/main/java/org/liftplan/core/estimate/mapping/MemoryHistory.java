package org.liftplan.core.estimate.mapping;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.liftplan.core.support.BucketSort;
import org.liftplan.core.support.Numbering;
import org.liftplan.core.workload.Shapes;
import org.liftplan.core.workload.Workload;
import org.liftplan.core.workload.columns.Column;

/**
 * What was known of each run's memory when it was submitted: the highest peak among the runs of the same recurring job
 * that had ended by then. A recurring job is one user's runs that ask for the same nodes, and whose names differ only in
 * their numbers and tags. Peaks are in MiB for each node.
 */
public final class MemoryHistory {
    /** Nothing is learnt of a job until so many of its runs have completed with a peak that can be trusted. */
    public static final int LEAST_RUNS = 3;

    private static final int NO_JOB = -1;

    private final int[] jobOfRow;
    private final float[] peakAtSubmission;
    private final float[] peakOfJob;
    private final int[] completedOfJob;

    private MemoryHistory(Workload workload) {
        Peaks peaks = new Peaks(workload);
        jobOfRow = recurringJobs(workload);
        int jobs = Arrays.stream(jobOfRow).max().orElse(NO_JOB) + 1;
        peakOfJob = new float[jobs];
        completedOfJob = new int[jobs];
        peakAtSubmission = new float[jobOfRow.length];
        Arrays.fill(peakAtSubmission, Float.NaN);

        int[] states = workload.values(Column.STATE);
        BitSet completed = workload.texts(Column.STATE).matching("COMPLETED"::equals);
        long[] ends =
                inOrderOf(workload.values(Column.END), row -> jobOfRow[row] != NO_JOB && peaks.atLeastMib(row) > 0);
        long[] submissions = inOrderOf(workload.values(Column.SUBMIT), row -> jobOfRow[row] != NO_JOB);
        int next = 0;
        for (long end : ends) {
            for (; next < submissions.length && time(submissions[next]) <= time(end); next++) {
                submit(row(submissions[next]));
            }
            int row = row(end);
            int job = jobOfRow[row];
            peakOfJob[job] = Math.max(peakOfJob[job], (float) peaks.atLeastMib(row));
            completedOfJob[job] += peaks.isTrusted(row) && completed.get(states[row]) ? 1 : 0;
        }
        Arrays.stream(submissions, next, submissions.length).forEach(submission -> submit(row(submission)));
    }

    public static MemoryHistory of(Workload workload) {
        return workload.derived(MemoryHistory.class, List.of(), () -> new MemoryHistory(workload));
    }

    /** The number of a run's recurring job; negative where it has no name or states no memory. */
    public int job(int row) {
        return jobOfRow[row];
    }

    public int jobs() {
        return peakOfJob.length;
    }

    /** NaN where too little was known. */
    double peakAtSubmission(int row) {
        return peakAtSubmission[row];
    }

    /** What is known of a job at the end of the history, or NaN. */
    public double peakOf(int job) {
        return completedOfJob[job] >= LEAST_RUNS ? peakOfJob[job] : Double.NaN;
    }

    private void submit(int row) {
        peakAtSubmission[row] = (float) peakOf(jobOfRow[row]);
    }

    private static int[] recurringJobs(Workload workload) {
        int[] names = workload.values(Column.RECURRING_JOB);
        int[] users = workload.values(Column.USER);
        int[] memory = workload.values(Column.MEMORY_MIB);
        Shapes shapes = workload.shapes();
        Numbering numbers = new Numbering();
        int[] jobs = new int[names.length];
        for (int row = 0; row < jobs.length; row++) {
            int job = numbers.numberOf(names[row], users[row], shapes.indexOf(row), 0);
            jobs[row] = names[row] == 0 || memory[row] == Column.UNKNOWN ? NO_JOB : job;
        }
        return jobs;
    }

    /** The chosen rows that have a time, each packed below its time, and sorted. */
    private static long[] inOrderOf(int[] times, IntPredicate chosen) {
        long[] events = new long[times.length];
        int count = 0;
        for (int row = 0; row < times.length; row++) {
            if (times[row] != Column.UNKNOWN && chosen.test(row)) {
                events[count++] = Column.time(times[row]) << 31 | row;
            }
        }
        return BucketSort.sorted(events, count);
    }

    private static long time(long event) {
        return event >>> 31;
    }

    private static int row(long event) {
        return (int) (event & Integer.MAX_VALUE);
    }
}
