package org.liftplan.core.report.excel;

import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.OptimizerSteps;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.SheetTable;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.tables.DecisionTables;

/** The optimizer's steps from the baseline to a scenario. */
final class StepsSheet {
    static final String TITLE = "The optimizer's steps";

    private StepsSheet() {}

    /** Returns the sheet's name. */
    static String write(WorkbookContext context, ScenarioTabs tabs, OptimizerSteps path) {
        Basis basis = Basis.of(tabs.estimate());
        MoneyFormat money = MoneyFormat.REPORT;
        String note = "From " + path.from() + ", at " + money.cents(path.fromUsd()) + " " + basis.words()
                + ". These figures stay as exported when you change a price.";
        SheetPen pen = tabs.begin(context, "Steps", TITLE, note);
        CellLook wrapped = Format.PARAGRAPH.as(Role.PLAIN);
        SheetTable<Optimized.Step> table = pen.columnsOf(path.steps());
        table.numbered()
                .column(Head.text("Change", 44), step -> pen.text(step.change(), wrapped))
                .number("Saves " + basis.words(), CellLook.MONEY, Optimized.Step::savingUsd)
                .summed(Format.MONEY, Optimized.Step::savingUsd)
                .number("Leaves", CellLook.MONEY, Optimized.Step::afterUsd)
                .text("Turnaround", step -> DecisionTables.turnaround(step.turnaround(), NumberStyle.REPORT))
                .column(Head.text("The catch", 80), step -> pen.text(step.theCatch(basis, money::rounded), wrapped))
                .write();
        return table.sheet();
    }
}
