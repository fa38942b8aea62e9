package org.liftplan.core.report.pdf;

import java.util.List;
import org.liftplan.core.queues.doctor.Finding;
import org.liftplan.core.report.QueueReport;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.pdf.layout.AxisFigure;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.tables.QueueTables;

/** Why YARN queues starve, and what would cure it. */
final class QueuePages {
    private static final int MOST_CHARTS = 2;
    private static final int MOST_FIXES = 3;

    private QueuePages() {}

    static void print(Pages pages, QueueReport queues, MoneyFormat money) {
        String[] summary = queues.summary().split("(?<=\\.) ", 2);
        pages.chapter(
                ReportOptions.Section.QUEUES.title(),
                summary[0].replaceFirst("\\.$", ""),
                queues.charts().isEmpty() ? 120 : AxisFigure.ROOM + 50);
        if (summary.length > 1) {
            pages.paragraph(summary[1], Lettering.BODY);
        }
        for (Chart chart :
                queues.charts().subList(0, Math.min(MOST_CHARTS, queues.charts().size()))) {
            List<Chart.Series> drawn = List.of(chart.series(Chart.Role.USED), chart.series(Chart.Role.AVAILABLE));
            Chart plain = new Chart(chart.title(), chart.note(), chart.unit(), chart.categories(), drawn);
            AxisFigure.areaUnderLine(pages, plain, money);
        }
        for (Finding.Kind kind : Finding.Kind.values()) {
            PrintedTable.print(
                    pages, QueueTables.findings(queues.findings(), kind, Finding::settings, money.numbers()));
        }
        PrintedTable.print(
                pages,
                QueueTables.fixes(queues.fixes().stream().limit(MOST_FIXES).toList(), money.numbers()));
        pages.bullets(queues.notes());
    }
}
