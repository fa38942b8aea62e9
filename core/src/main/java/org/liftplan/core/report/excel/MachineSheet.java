package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.cells.SheetPen.TOTALS_ROW;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.estimate.NodeSet;
import org.liftplan.core.estimate.PricedRuns;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.LiveChart;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.chart.CostCharts;
import org.liftplan.pricing.Metered;

/** A scenario's cost by kind of VM, with the hourly prices that the sheets of jobs look up. */
final class MachineSheet {
    static final String TOPIC = "By machine";

    private static final int MACHINE = 1;
    private static final int COST = 2;
    private static final int HOURS = 4;
    private static final int VM_PRICE = 5;
    private static final int BOOT_PRICE = 6;
    private static final int SCRATCH_HOURS = 7;
    private static final int SCRATCH_PRICE = 8;

    /** The things that a job rents by the hour. */
    enum Part {
        VM("VM_hour", VM_PRICE, "VM-hours"),
        BOOT_DISK("Boot_disk_hour", BOOT_PRICE, "Boot disk hours"),
        SCRATCH("Scratch_hour", SCRATCH_PRICE, "Scratch disk hours");

        private final String stem;
        private final int column;
        private final String hoursTitle;

        Part(String stem, int column, String hoursTitle) {
            this.stem = stem;
            this.column = column;
            this.hoursTitle = hoursTitle;
        }

        String hoursTitle() {
            return hoursTitle;
        }

        /** The hours for which a run rents it. */
        double hours(PricedRuns runs, int piece) {
            return switch (this) {
                case VM ->
                    runs.hours(piece, Line.COMPUTE) + runs.hours(piece, Line.STARTUP) + runs.hours(piece, Line.RERUNS);
                case BOOT_DISK -> runs.hours(piece, Line.BOOT_DISKS);
                case SCRATCH -> runs.hours(piece, Line.SCRATCH);
            };
        }

        /** The formula for its hourly price on the machine that a cell names. */
        String price(ScenarioTabs tabs, String machine) {
            return "INDEX(" + tabs.defined(stem) + ",MATCH(" + machine + "," + tabs.defined("Machine") + ",0))";
        }
    }

    private MachineSheet() {}

    static LiveChart write(WorkbookContext context, ScenarioTabs tabs) {
        List<NodeSet> machines = tabs.estimate().runs().nodeSets();

        String sheet = tabs.sheet(TOPIC);
        int rows = machines.size();
        double usd = machines.stream().mapToDouble(NodeSet::usd).sum();
        boolean scratch = hasScratch(machines);
        SheetPen pen = context.sheet(sheet)
                .title(
                        tabs.title("Cost by machine"),
                        tabs.note("Slurm jobs and pools with their disks, before discounts."
                                + WorkSheets.scaled(tabs.estimate().periods().runScale(), "It lacks")))
                .band(1)
                .text("All machines", CellLook.TOTAL_TEXT)
                .sum(rows, usd, CellLook.TOTAL)
                .sum(rows, machines.stream().mapToDouble(NodeSet::runs).sum(), Format.COUNT.as(Role.TOTAL))
                .sum(rows, machines.stream().mapToDouble(NodeSet::vmHours).sum(), Format.QUANTITY.as(Role.TOTAL))
                .band(scratch ? 4 : 2);
        List<Head> heads = new ArrayList<>(List.of(
                Head.text("No.", 7),
                Head.text(
                        "Machine",
                        Stream.concat(
                                Stream.of("Other charges and discounts"),
                                machines.stream().map(machine -> machine.vm().name()))),
                Head.figure("Cost"),
                Head.figure("Runs"),
                Head.figure("VM-hours"),
                Head.figure("VM, an hour"),
                Head.figure("Boot disk, an hour")));
        if (scratch) {
            heads.addAll(List.of(Head.figure("Scratch disk hours"), Head.figure("Scratch disk, an hour")));
        }
        pen.table(heads, rows, 2);
        for (int i = 0; i < rows; i++) {
            NodeSet machine = machines.get(i);
            Vm vm = machine.vm();
            pen.next()
                    .number(i + 1, Format.RANK.as(Role.PLAIN))
                    .text(vm.name())
                    .formula(
                            pen.at(HOURS) + "*(" + pen.at(VM_PRICE) + "+" + pen.at(BOOT_PRICE) + ")"
                                    + (scratch ? "+" + pen.at(SCRATCH_HOURS) + "*" + pen.at(SCRATCH_PRICE) : ""),
                            machine.usd(),
                            CellLook.TOTAL)
                    .number((double) machine.runs(), CellLook.COUNT)
                    .number(machine.vmHours(), CellLook.QUANTITY);
            hour(pen, tabs, vm.hour());
            hour(pen, tabs, vm.bootDiskHour());
            if (scratch) {
                hour(pen.number(machine.scratchHours(), CellLook.QUANTITY), tabs, vm.scratchHour());
            }
        }
        reconcile(pen, tabs, usd);
        context.define(tabs.defined("Machine"), SheetPen.on(sheet, SheetPen.down(MACHINE, rows)));
        for (Part part : Part.values()) {
            context.define(tabs.defined(part.stem), SheetPen.on(sheet, SheetPen.down(part.column, rows)));
        }
        return new LiveChart(CostCharts.byMachine(tabs.estimate()), sheet, rows, series -> IntStream.of(COST), false);
    }

    static boolean hasScratch(List<NodeSet> machines) {
        return machines.stream().anyMatch(machine -> !machine.vm().scratchHour().isEmpty());
    }

    private static void hour(SheetPen pen, ScenarioTabs tabs, List<Metered> parts) {
        String formula = parts.stream()
                .map(part -> Words.exact(part.quantity()) + "*" + PricesSheet.price(tabs, part.rate()))
                .collect(Collectors.joining("+"));
        pen.formula(parts.isEmpty() ? "0" : formula, Metered.usd(parts), CellLook.PRICE);
    }

    /** Below the table, the way from the machines' cost to the estimate's total. */
    private static void reconcile(SheetPen pen, ScenarioTabs tabs, double usd) {
        double total = tabs.estimate().totalUsd();
        pen.next()
                .next()
                .skip(1)
                .text("Other charges and discounts")
                .formula(
                        ChargesSheet.total(tabs) + "-" + SheetPen.fixed(COST, TOTALS_ROW), total - usd, CellLook.MONEY);
        String rest = pen.at(COST);
        pen.next()
                .skip(1)
                .text("The period's total", CellLook.TOTAL_TEXT)
                .formula(SheetPen.fixed(COST, TOTALS_ROW) + "+" + rest, total, CellLook.TOTAL);
    }
}
