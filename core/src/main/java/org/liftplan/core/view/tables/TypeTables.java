package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import org.liftplan.core.advice.TypeCurve;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.chart.TypeChart;

/** The table of cost against the number of machine types. */
public final class TypeTables {
    private TypeTables() {}

    public static TableSpec<Void> curve(TypeCurve curve, MoneyFormat money) {
        NumberStyle numbers = money.numbers();
        TableSpec<Void> table = new TableSpec<>(
                "Cost by number of machine types",
                TypeChart.summary(curve, money),
                words("At most", 2),
                figures("Types used"),
                figures("Unpriced runs").when(curve.points().stream().anyMatch(point -> point.unpricedRuns() > 0)),
                figures(Words.capitalized(curve.basis().words())),
                figures("Against no limit"));
        for (TypeCurve.Point point : curve.points()) {
            Integer limit = point.mostTypes();
            table.row(
                    (limit == null ? "No limit" : numbers.count(limit))
                            + (point.equals(curve.today()) ? " (this scenario)" : ""),
                    numbers.count(point.types().size()),
                    numbers.count(point.unpricedRuns()),
                    money.cents(point.usd()),
                    limit == null ? "" : numbers.change(curve.extraShare(point)));
        }
        return table;
    }
}
