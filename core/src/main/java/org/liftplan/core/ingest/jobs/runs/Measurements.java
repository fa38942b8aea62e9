package org.liftplan.core.ingest.jobs.runs;

import java.time.ZoneOffset;
import org.liftplan.core.ingest.jobs.rows.Amounts;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.Timestamps;
import org.liftplan.core.ingest.jobs.rows.Tres;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.SegmentBuilder;

/** What a run really used, gathered from its own row and its steps. NaN is not measured. */
final class Measurements {
    private final Tres tres = new Tres();

    private final Timestamps timestamps = new Timestamps(ZoneOffset.UTC);
    private double jobCpuSeconds;
    private double stepCpuSeconds;
    private double peakBytes;
    private double readBytes;
    private double writtenBytes;
    private boolean peakIsLowerBound;
    private boolean peakCoversAllNodes;
    private int nodes;
    private long lastStepEnd;

    /** Without its steps, sacct prints a job's TotalCPU as zero, which means unknown. */
    void beginRun(Row row, int runNodes) {
        nodes = runNodes;
        peakCoversAllNodes = false;
        double cpuSeconds = Amounts.duration(row.get(Field.TOTAL_CPU));
        jobCpuSeconds = cpuSeconds > 0 ? cpuSeconds : Double.NaN;
        stepCpuSeconds = Double.NaN;
        peakBytes = Double.NaN;
        readBytes = Double.NaN;
        writtenBytes = Double.NaN;
        peakIsLowerBound = false;
        lastStepEnd = Amounts.MISSING;
        // sacct leaves this blank on a job's row, but a report made from it may not.
        notePeak(Amounts.size(row.get(Field.MAX_RSS), 1), Amounts.count(row.get(Field.TASKS)) != 1);
    }

    void addStep(Row row) {
        double cpuSeconds = Amounts.duration(row.get(Field.TOTAL_CPU));
        stepCpuSeconds = cpuSeconds > 0 ? plus(stepCpuSeconds, cpuSeconds) : stepCpuSeconds;
        double allTasks = Amounts.size(tres.valueOf(row.get(Field.USAGE_IN), "mem="), 1);
        readBytes = plus(readBytes, Amounts.size(tres.valueOf(row.get(Field.USAGE_IN), "fs/disk="), 1));
        writtenBytes = plus(writtenBytes, Amounts.size(tres.valueOf(row.get(Field.USAGE_OUT), "fs/disk="), 1));
        boolean launched = row.id().isDigit(row.stepDot() + 1);
        if (allTasks >= 0) {
            if (allTasks > 0 && (Double.isNaN(peakBytes) || allTasks > peakBytes)) {
                // The batch step runs on the first node alone, whatever it starts on the others.
                peakCoversAllNodes = launched && nodesOf(row) == nodes;
            }
            notePeak(allTasks, false);
        } else {
            boolean oneTask =
                    !launched || Amounts.count(row.get(Field.TASKS)) == 1 || Amounts.count(row.get(Field.CPUS)) == 1;
            notePeak(Amounts.size(row.get(Field.MAX_RSS), 1), !oneTask);
        }
        if (launched) {
            long start = timestamps.read(row.get(Field.START));
            peakIsLowerBound |= start >= 0 && start < lastStepEnd;
            lastStepEnd = Math.max(lastStepEnd, timestamps.read(row.get(Field.END)));
        }
    }

    void write(SegmentBuilder records) {
        records.measure(Column.USED_CPU_SECONDS, Double.isNaN(jobCpuSeconds) ? stepCpuSeconds : jobCpuSeconds);
        records.measure(Column.PEAK_MEMORY_MIB, peakBytes / Amounts.MIB);
        records.measure(Column.READ_BYTES, readBytes);
        records.measure(Column.WRITTEN_BYTES, writtenBytes);
        if ((peakIsLowerBound || (nodes > 1 && !peakCoversAllNodes)) && !Double.isNaN(peakBytes)) {
            records.mark(Caveat.PEAK_IS_LOWER_BOUND);
        }
    }

    private int nodesOf(Row step) {
        Cell listed = tres.valueOf(step.get(Field.ALLOC_TRES), "node=");
        return Amounts.count(listed.isEmpty() ? step.get(Field.NODES) : listed);
    }

    /** A peak of zero is a step that ended before it was first sampled. */
    private void notePeak(double bytes, boolean ofOneTaskAmongSeveral) {
        if (bytes > 0) {
            peakBytes = Double.isNaN(peakBytes) ? bytes : Math.max(peakBytes, bytes);
            peakIsLowerBound |= ofOneTaskAmongSeveral;
        }
    }

    private static double plus(double sum, double amount) {
        return amount < 0 ? sum : Double.isNaN(sum) ? amount : sum + amount;
    }
}
