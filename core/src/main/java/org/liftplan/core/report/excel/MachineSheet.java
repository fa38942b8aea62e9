package org.liftplan.core.report.excel;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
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
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.chart.CostCharts;
import org.liftplan.pricing.Metered;

/** A scenario's cost by kind of VM, with the hourly prices that the sheets of jobs look up. */
final class MachineSheet {
    private static final String COST = "Cost";
    private static final String REST = "Other charges and discounts";

    /** The things that a job rents by the hour. */
    enum Part {
        VM("VM_hour", "VM-hours", "VM, an hour"),
        BOOT_DISK("Boot_disk_hour", "Boot disk hours", "Boot disk, an hour"),
        SCRATCH("Scratch_hour", "Scratch disk hours", "Scratch disk, an hour");

        private final String stem;
        private final String hoursTitle;
        private final String priceTitle;

        Part(String stem, String hoursTitle, String priceTitle) {
            this.stem = stem;
            this.hoursTitle = hoursTitle;
            this.priceTitle = priceTitle;
        }

        /** Those that some of the machines have. */
        static List<Part> of(List<NodeSet> machines) {
            boolean scratch = machines.stream()
                    .anyMatch(machine -> !machine.vm().scratchHour().isEmpty());
            return scratch ? List.of(values()) : List.of(VM, BOOT_DISK);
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

    static LiveChart write(WorkbookContext context, ScenarioTabs tabs, ChargesSheet charges) {
        List<NodeSet> machines = tabs.estimate().runs().nodeSets();
        List<Part> parts = Part.of(machines);
        boolean scratch = parts.contains(Part.SCRATCH);
        String note = "Slurm jobs and pools with their disks, before discounts."
                + WorkSheets.scaled(tabs.estimate().periods().runScale(), "It lacks");
        SheetTable<NodeSet> table =
                tabs.begin(context, "By machine", "Cost by machine", note).columnsOf(machines);
        Stream<String> names = machines.stream().map(machine -> machine.vm().name());
        table.numbered()
                .names(
                        Head.text("Machine", Stream.concat(Stream.of(REST), names)),
                        "All machines",
                        machine -> machine.vm().name())
                .cost(COST, Role.TOTAL, NodeSet::usd, machine -> cost(table, scratch))
                .number("Runs", CellLook.COUNT, NodeSet::runs)
                .summed(Format.COUNT, NodeSet::runs)
                .number(Part.VM.hoursTitle, CellLook.QUANTITY, NodeSet::vmHours)
                .summed(Format.QUANTITY, NodeSet::vmHours);
        price(table, tabs, Part.VM, Vm::hour);
        price(table, tabs, Part.BOOT_DISK, Vm::bootDiskHour);
        if (scratch) {
            table.number(Part.SCRATCH.hoursTitle, CellLook.QUANTITY, NodeSet::scratchHours);
            price(table, tabs, Part.SCRATCH, Vm::scratchHour);
        }
        table.write();
        reconcile(
                table,
                charges,
                tabs.estimate().totalUsd(),
                machines.stream().mapToDouble(NodeSet::usd).sum());
        context.define(tabs.defined("Machine"), table.range("Machine"));
        parts.forEach(part -> context.define(tabs.defined(part.stem), table.range(part.priceTitle)));
        return new LiveChart(CostCharts.byMachine(tabs.estimate()), table, series -> Stream.of(COST), false);
    }

    private static String cost(SheetTable<?> table, boolean scratch) {
        return table.at(Part.VM.hoursTitle) + "*(" + table.at(Part.VM.priceTitle) + "+"
                + table.at(Part.BOOT_DISK.priceTitle) + ")"
                + (scratch ? "+" + table.at(Part.SCRATCH.hoursTitle) + "*" + table.at(Part.SCRATCH.priceTitle) : "");
    }

    private static void price(
            SheetTable<NodeSet> table, ScenarioTabs tabs, Part part, Function<Vm, List<Metered>> hour) {
        table.column(Head.figure(part.priceTitle), machine -> {
            List<Metered> items = hour.apply(machine.vm());
            String formula = items.stream()
                    .map(item -> Words.exact(item.quantity()) + "*" + PricesSheet.price(tabs, item.rate()))
                    .collect(Collectors.joining("+"));
            table.pen().formula(items.isEmpty() ? "0" : formula, Metered.usd(items), CellLook.PRICE);
        });
    }

    /** Below the table, the way from the machines' cost to the estimate's total. */
    private static void reconcile(SheetTable<?> table, ChargesSheet charges, double total, double usd) {
        SheetPen pen = table.pen().next().next().skip(1);
        pen.text(REST).formula(charges.total() + "-" + table.total(COST), total - usd, CellLook.MONEY);
        String sum = table.total(COST) + "+" + table.at(COST);
        pen.next().skip(1).text("The period's total", CellLook.TOTAL_TEXT).formula(sum, total, CellLook.TOTAL);
    }
}
