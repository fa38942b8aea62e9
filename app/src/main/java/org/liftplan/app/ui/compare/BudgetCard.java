package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.LinePlot;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.core.advice.Budget;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.YearCharts;
import org.liftplan.core.view.tables.BudgetTables;

/** The current scenario's next twelve months, with the caveats of its figure. */
final class BudgetCard {
    private BudgetCard() {}

    static Node of(Budget budget, Priced priced) {
        MoneyFormat money = priced.money();
        ChartCard card = new ChartCard(new LinePlot()).show(YearCharts.budget(budget), money);
        String whose = text(
                "compare.budgetOf",
                priced.estimate().scenario().name(),
                priced.headline().caveatsAlone());
        card.getChildren()
                .add(1, new VBox(Ui.paragraph(BudgetTables.answer(budget, money), "strong"), Fields.hint(whose)));
        card.getChildren()
                .addAll(
                        Fields.hint(BudgetTables.trend(budget, money)),
                        Ui.more(
                                text("compare.monthByMonth"),
                                () -> new TableGrid<>(BudgetTables.months(budget, money)).grid()));
        return Ui.withId("budget", card);
    }
}
