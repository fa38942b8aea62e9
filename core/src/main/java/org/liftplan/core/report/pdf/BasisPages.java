package org.liftplan.core.report.pdf;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.report.Assumption;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.ReportSource;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.tables.CoverageTables;

/** What the figures rest on: notices, every assumption, and where each row of the files went. */
final class BasisPages {
    private static final int FILES_NAMED = 5;
    private static final int PROBLEMS_SHOWN = 10;

    private final Pages pages;
    private final Report report;

    BasisPages(Pages pages, Report report) {
        this.pages = pages;
        this.report = report;
    }

    void print() {
        List<Assumption> assumptions = report.assumptions(report.headline());
        long defaults = assumptions.stream()
                .filter(assumption -> assumption.origin() == Assumption.Origin.DEFAULT)
                .count();
        pages.chapter(
                ReportOptions.Section.ASSUMPTIONS.title(),
                "Of " + Words.count(assumptions.size(), "assumption") + ", " + (assumptions.size() - defaults)
                        + " were measured or given and " + defaults + " are defaults",
                150);
        list(
                "Notices",
                report.notices(report.headline()).stream().map(Report::inWords).toList());
        list("Taken for granted", report.headline().assumptions());
        assumptions(
                "Every assumption of " + report.names().get(0),
                "Measured comes from the history. Given was set to something other than Liftplan's default",
                assumptions);
        for (int i = 1; i < report.estimates().size(); i++) {
            differences(report.names().get(i), report.estimates().get(i), assumptions);
        }
        List<ReportSource.Batch> imports = report.source().imports();
        for (int i = 0; i < imports.size(); i++) {
            ledger(
                    imports.size() == 1 ? "Import ledger" : "Ledger of import " + (i + 1) + " of " + imports.size(),
                    imports.get(i));
        }
    }

    /** No choice of sections may hide a warning. */
    void noticesAlone() {
        pages.chapter("Notices", "Reasons to trust the figures less", 60);
        pages.bullets(
                report.notices(report.headline()).stream().map(Report::inWords).toList());
    }

    private void differences(String name, Estimate other, List<Assumption> first) {
        List<Assumption> own = report.assumptions(other);
        Stream<Assumption> dropped = first.stream()
                .filter(assumption -> assumption.origin() == Assumption.Origin.GIVEN)
                .filter(assumption -> !assumption.topic().equals(Assumption.ON_PREMISES))
                .filter(assumption -> own.stream().noneMatch(kept -> kept.name().equals(assumption.name())))
                .map(assumption -> new Assumption(
                        assumption.topic(), assumption.name(), "Not in this scenario", Assumption.Origin.DEFAULT));
        List<String> topics = Stream.concat(first.stream(), own.stream())
                .map(Assumption::topic)
                .distinct()
                .toList();
        List<Assumption> changed = Stream.concat(
                        own.stream().filter(assumption -> !first.contains(assumption)), dropped)
                .sorted(Comparator.comparingInt(assumption -> topics.indexOf(assumption.topic())))
                .toList();
        assumptions("Where " + name + " differs", "", changed);
        List<String> granted = report.headline().assumptions();
        list(
                "Also taken for granted in " + name,
                other.assumptions().stream()
                        .filter(assumption -> !granted.contains(assumption))
                        .toList());

        list(
                "Further notices for " + name,
                other.notices().stream()
                        .filter(notice -> !notice.isAmong(report.headline().notices()))
                        .map(Report::inWords)
                        .toList());
    }

    private void assumptions(String title, String note, List<Assumption> assumptions) {
        TableSpec<Void> table =
                new TableSpec<>(title, note, words("Assumption", 2.6), words("Value", 3.8), words("Source", 0.9));
        String topic = "";
        for (Assumption assumption : assumptions) {
            if (!assumption.topic().equals(topic)) {
                topic = assumption.topic();
                table.group(topic);
            }
            table.row(assumption.name(), assumption.value(), assumption.origin().label());
        }
        PrintedTable.print(pages, table);
    }

    private void ledger(String title, ReportSource.Batch batch) {
        Ledger ledger = batch.ledger();
        List<String> files = batch.files();
        String from = "From "
                + files.stream().limit(FILES_NAMED).map(BasisPages::lastPart).collect(Collectors.joining(", "))
                + (files.size() > FILES_NAMED ? " and " + Words.count(files.size() - FILES_NAMED, "more file") : "");
        PrintedTable.print(
                pages,
                CoverageTables.ledger(title, from, ledger, report.source().workload(), NumberStyle.REPORT));
        TableSpec<Void> problems = new TableSpec<>(
                ledger.rejected() > PROBLEMS_SHOWN ? "The first " + PROBLEMS_SHOWN + " rejected rows" : "Rejected rows",
                "",
                words("File", 2),
                figures("Line", 0.7),
                words("Reason", 4.5));
        ledger.problems().stream()
                .limit(PROBLEMS_SHOWN)
                .forEach(problem -> problems.row(
                        lastPart(problem.file()), Words.number((double) problem.line()), problem.reason()));
        PrintedTable.print(pages, problems);
    }

    private void list(String title, List<String> items) {
        if (!items.isEmpty()) {
            pages.subheading(title, "", 40);
            pages.bullets(items);
        }
    }

    /** The folders on the author's machine are of no use to a reader. */
    private static String lastPart(String path) {
        return path.replaceFirst("^.*[/\\\\](?=.)", "");
    }
}
