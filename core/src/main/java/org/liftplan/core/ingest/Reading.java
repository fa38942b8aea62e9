package org.liftplan.core.ingest;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Phase;
import org.liftplan.core.workload.Segment;
import org.liftplan.core.workload.Workload;

/**
 * What was read from some files, or from one block of a file: the job records, and a count of the other rows.
 *
 * @param problems the first of the rejected rows
 * @param notes what was skipped or assumed, a sentence each
 * @param mappings those that the user gave, and that are worth remembering
 */
public record Reading(
        Segment records,
        long steps,
        long rejected,
        List<Ledger.Problem> problems,
        List<String> notes,
        List<ColumnMapping> mappings) {

    /** The ledger, given the workload that these records became part of, after {@code earlier} records of other imports. */
    public Ledger ledger(Workload merged, int earlier) {
        int[] phases = records.values(Column.PHASE);
        long[] byPhase = new long[Phase.values().length];
        long duplicates = 0;
        for (int row = 0; row < phases.length; row++) {
            if (merged.isRepeat(earlier + row)) {
                duplicates++;
            } else {
                byPhase[phases[row]]++;
            }
        }
        return new Ledger(
                byPhase[Phase.FINISHED.code()],
                steps,
                byPhase[Phase.NEVER_STARTED.code()],
                byPhase[Phase.RUNNING.code()],
                duplicates,
                rejected,
                problems);
    }

    public Reading with(List<String> moreNotes, List<ColumnMapping> moreMappings) {
        return new Reading(
                records,
                steps,
                rejected,
                problems,
                Stream.concat(notes.stream(), moreNotes.stream()).toList(),
                Stream.concat(mappings.stream(), moreMappings.stream()).toList());
    }

    public Reading withNote(String note) {
        return new Reading(
                records,
                steps,
                rejected,
                problems,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                mappings);
    }
}
