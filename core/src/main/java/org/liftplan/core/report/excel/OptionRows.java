package org.liftplan.core.report.excel;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.view.Verdict;

/**
 * Writes rows that have a label, and then a cell for each option of a decision. Each cell gets a name, such as
 * {@code Total_Stay}. In a formula, {@code @} stands for the end of the names of the cell's own option.
 */
record OptionRows(WorkbookContext context, SheetPen pen, Decision decision) {
    static String name(String stem, Decision.Option option) {
        return stem + "_" + Verdict.name(option.choice());
    }

    void header(String title) {
        pen.next().text(title, Format.TEXT.as(Role.HEADER));
        decision.options().forEach(option -> pen.text(Verdict.name(option.choice()), Format.CAPTION.as(Role.HEADER)));
    }

    void words(String label, Function<Decision.Option, String> text) {
        pen.next().text(label);
        decision.options().forEach(option -> pen.text(text.apply(option), Format.CAPTION.as(Role.PLAIN)));
    }

    /** Figures that stay as exported. */
    void numbers(String label, String stem, Format format, ToDoubleFunction<Decision.Option> value) {
        pen.next().text(label);
        for (Decision.Option option : decision.options()) {
            context.define(name(stem, option), pen.here());
            pen.number(value.applyAsDouble(option), format.as(Role.PLAIN));
        }
    }

    void money(String label, String stem, String formula, ToDoubleFunction<Decision.Option> usd) {
        formulas(label, stem, Format.DOLLARS.as(Role.PLAIN), option -> formula, usd);
    }

    void formulas(
            String label,
            String stem,
            CellLook look,
            Function<Decision.Option, String> formula,
            ToDoubleFunction<Decision.Option> value) {
        pen.next().text(label, Format.TEXT.as(look.role()));
        for (Decision.Option option : decision.options()) {
            context.define(name(stem, option), pen.here());
            pen.formula(formula.apply(option).replace("@", name("", option)), value.applyAsDouble(option), look);
        }
    }

    /** A row with one figure, which all options share. */
    void shared(String label, String name, Format format, String formula, double value) {
        context.define(name, pen.next().text(label).here());
        pen.formula(formula, value, format.as(Role.PLAIN));
    }
}
