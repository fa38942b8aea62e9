package org.liftplan.core.ingest.jobs.runs;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.Reading;
import org.liftplan.core.ingest.ReadingBuilder;
import org.liftplan.core.ingest.jobs.rows.BadRow;
import org.liftplan.core.ingest.jobs.rows.Cell;
import org.liftplan.core.ingest.jobs.rows.Field;
import org.liftplan.core.ingest.jobs.rows.Row;
import org.liftplan.core.ingest.jobs.rows.RowSink;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.core.workload.columns.Phase;
import org.liftplan.core.workload.columns.SegmentBuilder;
import org.liftplan.core.workload.pipelines.WorkflowFields;

/** Turns rows into job records, folding each run's steps into it. It knows nothing of how a row was split. */
public final class RunReader implements RowSink {
    private final String file;
    private final ReadingBuilder reading = new ReadingBuilder();
    private final JobId id = new JobId();
    private final Timing timing;
    private final Allocation allocation;
    private final Measurements measurements = new Measurements();
    private final WorkflowFields workflowFields = new WorkflowFields();
    private final Cell state = new Cell();
    private final StandInIds standIns;
    private final boolean numbered;
    private boolean runOpen;
    private boolean openRunHasOwner;
    private boolean openRunMayHaveBareSteps;
    private String openCluster = "";
    private long openRun;
    private int rowsInsideRun;
    private @Nullable Caveat caveatOfEach;

    public RunReader(String file, ZoneId zone) {
        this(file, zone, 0, true);
    }

    /**
     * {@code fingerprint} tells this file from others, for rows that have neither an id nor a date. Where the jobs are
     * {@code numbered}, a row with a word for its id is no job, but perhaps a row of sums.
     */
    public RunReader(String file, ZoneId zone, int fingerprint, boolean numbered) {
        this.numbered = numbered;
        standIns = new StandInIds(fingerprint);
        this.file = file;
        timing = new Timing(zone);
        allocation = new Allocation(file);
    }

    @Override
    public void read(Row row, long line) {
        if (!row.id().isDigit(0) && passesOver(row)) {
            return;
        }
        boolean step = row.isStep();
        id.read(row.id(), step ? row.stepDot() : row.id().length());
        if (!step && !isStepWithoutItsDot(row)) {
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
        if (runOpen && (id.key() == openRun || (!step && id.isToken()))) {
            measurements.addStep(row);
        }
    }

    /** Counts a step that its id would not show to be one. It belongs to the run before it. */
    public void readStep(Row row) {
        reading.countStep();
        if (runOpen) {
            measurements.addStep(row);
        }
    }

    /** Gives every record from here on a caveat. */
    public void markEach(Caveat caveat) {
        caveatOfEach = caveat;
    }

    public void note(String sentence) {
        reading.note(sentence);
    }

    /** Leaves out a row that is blank or holds totals, and tells whether it did. */
    public boolean passesOver(Row row) {
        if (row.isTotal()) {
            reading.note("A row of totals in " + file + " was left out, since it is not a job.");
            return true;
        }
        return row.isBlank();
    }

    @Override
    public void reject(long line, String reason) {
        reading.reject(file, line, reason);
    }

    @Override
    public Reading finish() {
        closeRun();
        return reading.build();
    }

    /** A narrow column cuts a long id before its dot, a spreadsheet turns step 12.0 into 12, and masking may replace it all. */
    private boolean isStepWithoutItsDot(Row row) {
        if (!numbered && id.isToken() && !row.has(Field.REPORT_ID) && !row.idIsCut()) {
            return row.hasOwnerColumn()
                    ? row.lacksOwner() && (openRunHasOwner || Row.isStepName(row.get(Field.JOB_NAME)))
                    : Row.isStepName(row.get(Field.JOB_NAME));
        }
        if (row.idIsCut()) {
            Cell name = row.get(Field.JOB_NAME);
            boolean likeStep = name.is("batch")
                    || name.is("extern")
                    || !row.get(Field.MAX_RSS).isEmpty();
            return row.hasOwnerColumn() ? row.lacksOwner() : likeStep;
        }
        if (!runOpen || id.key() != openRun || !row.id().isDigit(0) || row.has(Field.REPORT_ID)) {
            rowsInsideRun = 0;
            return false;
        }
        if (row.hasOwnerColumn()) {
            return openRunHasOwner && row.lacksOwner();
        }
        boolean inside = openRunMayHaveBareSteps
                && isPlainNumber(row.id())
                && row.get(Field.CLUSTER).is(openCluster)
                && timing.holds(row);
        // Only step 0 loses its dot, so any further such row is something else.
        rowsInsideRun = inside ? rowsInsideRun + 1 : 0;
        return rowsInsideRun == 1;
    }

    private static boolean isPlainNumber(Cell cell) {
        return cell.skipDigits(0) == cell.length();
    }

    private void checkId(Row row) throws BadRow {
        if (!row.hasId()) {
            if (row.holdsOnlyAmounts()) {
                throw new BadRow("It has amounts but no name or date, as a row of totals does.");
            }
        } else if (numbered ? !row.id().isDigit(0) : row.id().isEmpty()) {
            throw BadRow.unreadable(Field.JOB_ID, row.id(), "a job id");
        } else if (row.idIsCut() && !row.hasOwnerColumn()) {
            throw new BadRow("Its id is cut short, so it may be a job or a step. Export with -P.");
        }
    }

    private void addRecord(Row row) throws BadRow {
        checkId(row);
        Cell fullState = row.get(Field.STATE);
        state.set(fullState, 0, Math.min(fullState.find(' ', 0), fullState.find('+', 0)));
        timing.read(row, state);
        allocation.read(row, timing.elapsed());
        if (allocation.cpus() <= 0 && timing.phase() != Phase.NEVER_STARTED) {
            throw new BadRow("It ran, but has no count of CPUs.");
        }
        SegmentBuilder records = reading.records();
        records.add();

        if (row.hasId() && !row.idIsCut()) {
            id.write(records);
            Cell raw = row.get(Field.JOB_ID_RAW);
            if (!isPlainNumber(row.id()) && raw.isDigit(0) && isPlainNumber(raw) && raw.length() <= 10) {
                records.set(Column.RAW_NUMBER, (int) raw.digits(0, raw.length()));
            }
        } else {
            records.set(Column.ID_SUFFIX, standIns.next(row));
        }
        timing.write(records);
        allocation.write(records);
        (state.is("OUT_OF_ME") ? state.set("OUT_OF_MEMORY") : state).copyTo(records, Column.STATE);
        row.get(Field.CLUSTER).copyTo(records, Column.CLUSTER);
        row.get(Field.USER).copyTo(records, Column.USER);
        row.get(Field.ACCOUNT).copyTo(records, Column.ACCOUNT);
        row.get(Field.PARTITION).copyTo(records, Column.PARTITION);
        row.get(Field.QOS).copyTo(records, Column.QOS);
        row.get(Field.JOB_NAME).copyTo(records, Column.NAME);
        addWorkflowFields(row, records);
        if (!row.has(Field.JOB_ID) && !row.has(Field.REPORT_ID) && row.has(Field.JOB_ID_RAW)) {
            records.mark(Caveat.RAW_ID);
        }
        if (caveatOfEach != null) {
            records.mark(caveatOfEach);
        }
        measurements.beginRun(row, allocation.nodes());
        runOpen = true;
        openRun = id.key();
        openRunHasOwner = !row.lacksOwner();
        openRunMayHaveBareSteps = isPlainNumber(row.id()) && !state.is("RESIZING");
        if (!row.get(Field.CLUSTER).is(openCluster)) {
            openCluster = row.get(Field.CLUSTER).toString();
        }
    }

    private void addWorkflowFields(Row row, SegmentBuilder records) {
        Cell comment = row.get(Field.COMMENT);
        Cell workDir = row.get(Field.WORK_DIR);
        if (!comment.isEmpty() || !workDir.isEmpty()) {
            String name = row.get(Field.JOB_NAME).toString();
            String rule = comment.isEmpty() ? "" : WorkflowFields.rule(name, comment.toString());
            records.set(Column.WORKFLOW_RULE, rule);
            records.set(Column.LAUNCH_FOLDER, workflowFields.launchFolder(name, rule, workDir.toString()));
        }
    }

    private void closeRun() {
        if (runOpen) {
            measurements.write(reading.records());
            runOpen = false;
        }
    }
}
