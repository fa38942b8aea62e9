package org.liftplan.core.report.excel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.liftplan.core.estimate.PricedRuns;
import org.liftplan.core.report.excel.MachineSheet.Part;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.workload.Run;

/** The columns of the list of runs. A cost is hours times the hourly prices on the {@link MachineSheet}. */
final class RunSheets extends WorkSheets<Run> {

    private static final int MACHINE = 8;
    private static final int FIRST_HOURS = 10;

    private final PricedRuns runs;
    private final List<Part> parts;

    RunSheets(ScenarioTabs tabs) {
        super(
                tabs,
                tabs.estimate().pricedRuns(),
                "Jobs",
                "Each run's own cost within the period, without shared costs and discounts."
                        + scaled(tabs.estimate().periods().runScale(), "It lacks"));
        runs = tabs.estimate().runs();
        parts = MachineSheet.hasScratch(runs.nodeSets()) ? List.of(Part.values()) : List.of(Part.VM, Part.BOOT_DISK);
    }

    @Override
    void begin(SheetPen pen, int[] pieces, int rows) {
        List<Head> heads = new ArrayList<>(List.of(
                Head.text("Job", 16),
                Head.figure("Cost"),
                Head.text("Name", 28),
                Head.text("User", 16),
                Head.text("Account", 18),
                Head.text("Partition", 14),
                Head.text("State", 18),
                startHead(),
                Head.text("Machine", 36),
                Head.figure("CPUs")));
        parts.forEach(part -> heads.add(Head.figure(part.hoursTitle())));
        pen.sum(rows, Arrays.stream(pieces).mapToDouble(runs::pieceUsd).sum(), CellLook.TOTAL)
                .band(heads.size() - 2)
                .table(heads, rows, 1);
    }

    @Override
    void writePriced(SheetPen pen, int piece) {
        Run run = runs.run(piece);
        StringJoiner cost = new StringJoiner("+");
        parts.forEach(
                part -> cost.add(pen.at(FIRST_HOURS + parts.indexOf(part)) + "*" + part.price(tabs, pen.at(MACHINE))));
        pen.text(run.id()).formula(cost.toString(), runs.pieceUsd(piece), CellLook.MONEY);
        cpus(describe(pen, run).text(runs.vm(piece).name()), run);
        parts.forEach(part -> pen.number(part.hours(runs, piece), CellLook.QUANTITY));
    }

    @Override
    List<Unpriced<Run>> unpriced() {
        return tabs.estimate().coverage().unpriced().stream()
                .map(group -> new Unpriced<>(group.reason(), group.runs()))
                .toList();
    }

    @Override
    SheetPen writeUnpriced(SheetPen pen, Run run) {
        return cpus(describe(noCost(pen, run.id()), run).skip(1), run);
    }

    private SheetPen describe(SheetPen pen, Run run) {
        return describe(pen, List.of(run.name(), run.user(), run.account(), run.partition(), run.state()), run.start());
    }

    private static SheetPen cpus(SheetPen pen, Run run) {
        Integer cpus = run.cpus();
        return cpus == null ? pen.skip(1) : pen.number(cpus, CellLook.COUNT);
    }
}
