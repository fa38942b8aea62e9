package org.liftplan.sample.slurm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.function.IntConsumer;
import org.liftplan.sample.Dice;

/** The year 2025 of a made-up bioinformatics lab, as the recommended {@code sacct} export. */
public final class SampleLab {
    /** The size at which the lab holds about 600 CPUs and 5 GPUs on average. */
    public static final int DEFAULT_JOBS = 60_000;

    public static final long DEFAULT_SEED = 2025;

    /** What the Cluster column holds, which marks an export as made up. */
    public static final String CLUSTER = Cluster.NAME;

    /** The lab's clock, which sets its working hours and the bounds of its year. */
    public static final ZoneId ZONE = ZoneId.of("America/New_York");

    private static final int PROGRESS_INTERVAL = 2_000;

    private SampleLab() {}

    /**
     * Writes exactly {@code jobs} job records (non-step rows), with their steps. The same size and seed give the same
     * bytes everywhere. Flushes {@code out} but does not close it.
     *
     * @param jobs more than {@link #DEFAULT_JOBS} gives the same year on a bigger cluster
     * @param written is told the count so far every few thousand jobs and after the last, and may throw to cancel
     * @throws IllegalArgumentException if {@code jobs} is negative
     */
    public static void write(OutputStream out, int jobs, long seed, IntConsumer written) throws IOException {
        if (jobs < 0) {
            throw new IllegalArgumentException("The number of jobs must be 0 or more, but is " + jobs);
        }
        var cluster = new Cluster(Math.max(1, (double) jobs / DEFAULT_JOBS));
        var stream = new JobStream(jobs, new LabCalendar(ZONE), cluster, new Dice(seed));
        var sacct = new SacctWriter();
        var buffered = new BufferedOutputStream(out, 1 << 16);
        buffered.write(SacctWriter.HEADER.getBytes(US_ASCII));
        for (int count = 1; count <= jobs; count++) {
            buffered.write(sacct.rowsOf(stream.next()).getBytes(US_ASCII));
            if (count % PROGRESS_INTERVAL == 0 || count == jobs) {
                written.accept(count);
            }
        }
        buffered.flush();
    }
}
