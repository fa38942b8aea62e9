package org.liftplan.core.report;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.workload.Workload;

/**
 * The history that a report is about, and where it came from.
 *
 * @param madeUp whether it holds the sample lab
 * @param notes what was skipped or assumed in reading the files
 */
public record ReportSource(String name, Workload workload, boolean madeUp, List<Batch> imports, List<String> notes) {

    public static final String MADE_UP = "This history is a made-up sample.";

    /** The files of one import, and where their rows went. */
    public record Batch(List<String> files, Ledger ledger) {}

    public ReportSource {
        imports = List.copyOf(imports);
        notes = List.copyOf(notes);
    }

    /** What every figure from this history must admit. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (madeUp) {
            warnings.add(MADE_UP);
        }
        imports.forEach(batch -> batch.ledger().shortfall().ifPresent(warnings::add));
        warnings.addAll(notes);
        return warnings;
    }
}
