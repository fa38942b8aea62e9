package org.liftplan.core.ingest;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.workload.columns.Caveat;
import org.liftplan.core.workload.columns.Segment;
import org.liftplan.core.workload.columns.SegmentBuilder;
import org.liftplan.core.workload.yarn.YarnHistory;

/** Collects a {@link Reading}. */
public final class ReadingBuilder {
    private final SegmentBuilder records = new SegmentBuilder();
    private final List<Ledger.Problem> problems = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<ColumnMapping> mappings = new LinkedHashSet<>();
    private long steps;
    private long rejected;
    private long applicationRows;

    public SegmentBuilder records() {
        return records;
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    public void countStep() {
        steps++;
    }

    public void reject(String file, long line, String reason) {
        rejected++;
        list(new Ledger.Problem(file, line, reason));
    }

    /** Adds applications, which the files told of {@code rows} times. */
    public void yarn(YarnHistory history, long rows) {
        records.add(history);
        applicationRows += rows;
    }

    /** Adds a part whose line numbers began after {@code linesBefore} lines of its file. */
    public void append(Reading part, long linesBefore) {
        records.append(part.records());
        notes.addAll(part.notes());
        mappings.addAll(part.mappings());
        applicationRows += part.applicationRows();
        steps += part.steps();
        rejected += part.rejected();
        part.problems().forEach(p -> list(new Ledger.Problem(p.file(), linesBefore + p.line(), p.reason())));
    }

    /** Adds a whole file, and marks where it ends, since two runs of one file are never the same run under other ids. */
    public void appendFile(Reading file) {
        append(file, 0);
        if (!file.records().isEmpty()) {
            records.mark(Caveat.ENDS_FILE);
        }
    }

    public Reading build() {
        Segment all = records.build();
        return new Reading(all, steps, rejected, applicationRows, problems, List.copyOf(notes), List.copyOf(mappings));
    }

    private void list(Ledger.Problem problem) {
        if (problems.size() < Ledger.MOST_PROBLEMS) {
            problems.add(problem);
        }
    }
}
