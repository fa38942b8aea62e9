package org.liftplan.core.ingest;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.liftplan.core.ingest.mapping.ColumnMapping;
import org.liftplan.core.workload.SegmentBuilder;

/** Collects a {@link Reading}. */
public final class ReadingBuilder {
    private final SegmentBuilder records = new SegmentBuilder();
    private final List<Ledger.Problem> problems = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<ColumnMapping> mappings = new LinkedHashSet<>();
    private long steps;
    private long rejected;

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

    /** Adds a part whose line numbers began after {@code linesBefore} lines of its file. */
    public void append(Reading part, long linesBefore) {
        records.append(part.records());
        notes.addAll(part.notes());
        mappings.addAll(part.mappings());
        steps += part.steps();
        rejected += part.rejected();
        part.problems().forEach(p -> list(new Ledger.Problem(p.file(), linesBefore + p.line(), p.reason())));
    }

    public Reading build() {
        return new Reading(records.build(), steps, rejected, problems, List.copyOf(notes), List.copyOf(mappings));
    }

    private void list(Ledger.Problem problem) {
        if (problems.size() < Ledger.MOST_PROBLEMS) {
            problems.add(problem);
        }
    }
}
