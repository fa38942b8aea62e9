package org.liftplan.core.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.liftplan.core.report.ReportSource;
import org.liftplan.core.task.Words;

/** Writes reports: a PDF, a workbook or FOCUS rows. */
public final class Reports {
    private final Liftplan liftplan;

    Reports(Liftplan liftplan) {
        this.liftplan = liftplan;
    }

    /** A stored workload, with the ledgers of its imports. */
    public ReportSource source(String workload) {
        Workloads.Summary summary = liftplan.workloads().summary(workload);
        return new ReportSource(
                summary.name(),
                liftplan.workloads().open(workload),
                summary.madeUp(),
                liftplan.workloads().imports(workload).stream()
                        .map(past -> new ReportSource.Batch(past.files(), past.ledger()))
                        .toList(),
                List.of());
    }

    /** Files that were read and not stored. They go by the name of the first. */
    public ReportSource source(Import read) {
        boolean madeUp = Samples.isMadeUp(read.workload());
        Path first = Path.of(read.files().get(0)).toAbsolutePath().normalize();
        String name = Objects.requireNonNullElse(first.getFileName(), first)
                + (read.files().size() == 1
                        ? ""
                        : " and " + Words.count(read.files().size() - 1, "more file"));
        return new ReportSource(
                madeUp ? Samples.WORKLOAD : name,
                read.workload(),
                madeUp,
                List.of(new ReportSource.Batch(read.files(), read.ledger())),
                read.notes());
    }
}
