package org.liftplan.core.report.pdf;

import java.util.List;
import java.util.Map;
import org.liftplan.core.advice.TypeCurve;
import org.liftplan.core.estimate.Coverage;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.ShapeCost;
import org.liftplan.core.estimate.demand.Quota;
import org.liftplan.core.report.ReportOptions;
import org.liftplan.core.report.pdf.layout.AxisFigure;
import org.liftplan.core.report.pdf.layout.Lettering;
import org.liftplan.core.report.pdf.layout.Pages;
import org.liftplan.core.report.pdf.layout.PrintedTable;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.chart.TypeChart;
import org.liftplan.core.view.tables.CapacityTables;
import org.liftplan.core.view.tables.CoverageTables;
import org.liftplan.core.view.tables.MachineTables;

/** Which machines the runs would get, and how many of them to ask Google for. */
final class MachinePages {
    private static final int MOST_ROWS = 15;

    private final Pages pages;
    private final Estimate estimate;
    private final MoneyFormat money;

    MachinePages(Pages pages, Estimate estimate, MoneyFormat money) {
        this.pages = pages;
        this.estimate = estimate;
        this.money = money;
    }

    void mappings(Progress progress) {
        List<NodeSet> machines = estimate.runs().nodeSets();
        List<Coverage.Unpriced> unpriced = estimate.coverage().unpriced();
        if (machines.isEmpty() && unpriced.isEmpty()) {
            return;
        }
        pages.chapter(
                ReportOptions.Section.MACHINES.title(),
                machines.isEmpty()
                        ? "No run could be given a machine"
                        : (estimate.hybrid().isEmpty() ? "The runs" : "The runs that burst") + " go on "
                                + Words.count(machines.size(), "kind") + " of machine"
                                + (machines.size() == 1 ? ": " : ", led by ")
                                + machines.get(0).vm().name(),
                PrintedTable.ROOM);
        if (!machines.isEmpty()) {
            PrintedTable.print(pages, MachineTables.machines(machines, MOST_ROWS, money));
            TypeCurve.of(estimate, progress)
                    .ifPresent(curve -> AxisFigure.types(pages, TypeChart.of(curve, money), money));
            List<ShapeCost> shapes = estimate.runs().byShape().stream()
                    .filter(shape -> shape.chosen() != null)
                    .toList();
            PrintedTable.print(pages, MachineTables.shapes(shapes, MOST_ROWS, money));
        }
        PrintedTable.print(pages, MachineTables.pools(estimate, money));
        PrintedTable.print(pages, MachineTables.rules(estimate.runs().byRule(), money));
        PrintedTable.print(pages, CoverageTables.unpricedRuns(estimate, money.numbers()));
    }

    void quotas() {
        Quota quota = estimate.quota().orElse(null);
        if (quota == null
                || (quota.vcpusByFamily().isEmpty() && quota.preemptibleVcpus() == 0)
                || estimate.pricedRuns() + estimate.databricks().pricedApplications() == 0) {
            return;
        }
        TableSpec<Void> table = CapacityTables.quota(quota, money.numbers());
        long gpus = sum(quota.gpusByModel());
        pages.chapter(
                ReportOptions.Section.QUOTAS.title(),
                "Ask Google for " + Words.count(sum(quota.vcpusByFamily()), "vCPU")
                        + (gpus == 0 ? "" : " and " + Words.count(gpus, "GPU")) + " in "
                        + estimate.scenario().region()
                        + (quota.preemptibleVcpus() == 0 ? "" : ", and preemptible quota"),
                PrintedTable.ROOM);
        pages.paragraph(table.note() + ".", Lettering.NOTE);
        PrintedTable.printRows(pages, table);
    }

    private static long sum(Map<String, Long> peaks) {
        return peaks.values().stream().mapToLong(Long::longValue).sum();
    }
}
