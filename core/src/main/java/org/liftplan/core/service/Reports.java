package org.liftplan.core.service;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.report.Insights;
import org.liftplan.core.report.Logo;
import org.liftplan.core.report.QueueReport;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.ReportFormat;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.ReportSource;
import org.liftplan.core.report.excel.ExcelReport;
import org.liftplan.core.report.focus.FocusReport;
import org.liftplan.core.report.pdf.PdfReport;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Workload;

/** Writes reports: a PDF, a workbook or FOCUS rows. */
public record Reports(Liftplan liftplan) {

    /**
     * Writes the kind of file that the extension names, whole or not at all. The first scenario is the headline's.
     *
     * @return what the file says, masked if it is
     */
    public Report write(
            ReportSource source, List<Scenario> scenarios, ReportOptions options, OutputFile file, Progress progress) {
        ReportFormat format = formatOf(file.path());
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        Report report = Report.of(source, scenarios, options, liftplan.estimates()::estimate, today, progress);
        file.write(out -> {
            switch (format) {
                case PDF ->
                    PdfReport.write(
                            report, Insights.of(report.estimates(), progress), queues(report, progress), out, progress);
                case WORKBOOK -> ExcelReport.write(report, out, progress);
                case FOCUS -> FocusReport.write(report, out, progress);
            }
            progress.advance("Writing", 1);
        });
        return report;
    }

    /** The same, to a file that has yet to pass the guard. A file of another kind is not replaced. */
    public Report write(
            ReportSource source, List<Scenario> scenarios, ReportOptions options, Path file, Progress progress) {
        return write(
                source,
                scenarios,
                options,
                liftplan.guard().approve(file, FileKind.of(formatOf(file)), false),
                progress);
    }

    /** Reads a logo for a report, and sees that nothing is written over its file. */
    public Logo logo(Path file) {
        return Logo.read(liftplan.guard().input(file));
    }

    /** A stored workload, with the ledgers of its imports. */
    public ReportSource source(String workload) {
        Workloads.Summary summary = liftplan.workloads().summary(workload);
        return source(
                summary,
                liftplan.workloads().open(workload),
                liftplan.workloads().imports(workload));
    }

    /** Files that were read and not stored. They go by the name of the first. */
    public ReportSource source(Import read) {
        boolean madeUp = Samples.isMadeUp(read.workload());
        Path first = Path.of(read.files().get(0)).toAbsolutePath().normalize();
        String name = Objects.requireNonNullElse(first.getFileName(), first)
                        .toString()
                        .replaceFirst("(?<=.)(\\.[A-Za-z]{1,4}){1,2}$", "")
                + (read.files().size() == 1
                        ? ""
                        : " and " + Words.count(read.files().size() - 1, "more file"));
        return new ReportSource(
                madeUp ? (read.workload().hasRuns() ? Samples.WORKLOAD : Samples.HADOOP_WORKLOAD) : name,
                read.workload(),
                madeUp,
                List.of(new ReportSource.Batch(read.files(), read.ledger())),
                read.notes());
    }

    private static ReportFormat formatOf(Path file) {
        return ReportFormat.of(file)
                .orElseThrow(() -> new Refusal("Cannot tell what kind of report " + file
                        + " is to be. End its name with .pdf, .xlsx or .csv."));
    }

    private @Nullable QueueReport queues(Report report, Progress progress) {
        return report.options().has(ReportOptions.Section.QUEUES)
                ? liftplan.queues().report(report.source().workload(), progress).orElse(null)
                : null;
    }

    /** A stored workload that is already open. */
    public static ReportSource source(
            Workloads.Summary summary, Workload workload, List<Workloads.PastImport> imports) {
        List<ReportSource.Batch> batches = imports.stream()
                .map(past -> new ReportSource.Batch(past.files(), past.ledger()))
                .toList();
        return new ReportSource(summary.name(), workload, summary.madeUp(), batches, List.of());
    }
}
