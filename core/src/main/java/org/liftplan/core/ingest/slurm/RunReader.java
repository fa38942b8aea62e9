package org.liftplan.core.ingest.slurm;

import java.time.ZoneId;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Phase;
import org.liftplan.core.workload.SegmentBuilder;

/** Turns rows into job records, folding each run's steps into it. It knows nothing of how a row was split. */
final class RunReader {
    private final String file;
    private final ReadingBuilder reading = new ReadingBuilder();
    private final JobId id = new JobId();
    private final Timing timing;
    private final Allocation allocation = new Allocation();
    private final Measurements measurements = new Measurements();
    private final Cell state = new Cell();
    private boolean runOpen;
    private long openRun;

    RunReader(String file, ZoneId zone) {
        this.file = file;
        timing = new Timing(zone);
    }

    void read(Row row, long line) {
        id.read(row.id());
        if (!row.isStep() || !row.id().isDigit(0)) {
            closeRun();
            try {
                addRecord(row);
            } catch (BadRow bad) {
                reject(line, bad.reason());
            }
            return;
        }
        // Steps repeat their job's resources, so only their measurements count.
        reading.countStep();
        if (runOpen && id.key() == openRun) {
            measurements.addStep(row);
        }
    }

    void reject(long line, String reason) {
        reading.reject(file, line, reason);
    }

    Reading finish() {
        closeRun();
        return reading.build();
    }

    private void addRecord(Row row) throws BadRow {
        if (!row.id().isDigit(0)) {
            throw BadRow.unreadable(Field.JOB_ID, row.id(), "a job id");
        }
        Cell fullState = row.get(Field.STATE);
        state.set(fullState, 0, Math.min(fullState.find(' ', 0), fullState.find('+', 0)));
        timing.read(row, state);
        allocation.read(row);
        if (allocation.cpus() <= 0 && timing.phase() != Phase.NEVER_STARTED) {
            throw new BadRow("It ran, but has no count of CPUs.");
        }
        SegmentBuilder records = reading.records();
        records.add();
        id.write(records);
        timing.write(records);
        allocation.write(records);
        state.copyTo(records, Column.STATE);
        row.get(Field.CLUSTER).copyTo(records, Column.CLUSTER);
        row.get(Field.USER).copyTo(records, Column.USER);
        row.get(Field.ACCOUNT).copyTo(records, Column.ACCOUNT);
        row.get(Field.PARTITION).copyTo(records, Column.PARTITION);
        row.get(Field.QOS).copyTo(records, Column.QOS);
        row.get(Field.JOB_NAME).copyTo(records, Column.NAME);
        measurements.beginRun(row);
        runOpen = true;
        openRun = id.key();
    }

    private void closeRun() {
        if (runOpen) {
            measurements.write(reading.records());
            runOpen = false;
        }
    }
}
