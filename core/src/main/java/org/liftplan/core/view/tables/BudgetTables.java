package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import org.liftplan.core.advice.Budget;
import org.liftplan.core.advice.Trend;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.chart.YearCharts;

/** A budget for twelve months, in sentences and as a table. */
public final class BudgetTables {
    private BudgetTables() {}

    public static String answer(Budget budget, MoneyFormat money) {
        return "Budget " + money.rounded(budget.usd()) + " for the 12 months after the history, in a range of "
                + money.rounded(budget.range().lowUsd()) + " to "
                + money.rounded(budget.range().highUsd()) + ".";
    }

    /** Whether the budget follows a trend, and why. */
    public static String trend(Budget budget, MoneyFormat money) {
        Trend trend = budget.trend();
        String months = Words.count(trend.months(), "whole month");
        return switch (trend.kind()) {
            case TOO_FEW_MONTHS ->
                "The budget is flat, since a trend takes " + Trend.FEWEST_MONTHS
                        + " whole months to tell, and the history has "
                        + (trend.months() == 0 ? "none" : trend.months())
                        + ". A single month may fall well outside its range.";
            case LOST_IN_SCATTER ->
                "The budget is flat, since " + months + " show no trend that stands out from their scatter.";
            case DAMPED ->
                "Over " + months + ", the cost " + (trend.slopeUsd() > 0 ? "rose" : "fell") + " by "
                        + money.rounded(Math.abs(trend.slopeUsd()))
                        + " a month. The budget follows that, damped: each step is " + Words.percent(trend.damping())
                        + " of the one before"
                        + (trend.months() < 12 ? ", since under a year cannot tell a trend from a season." : ".");
        };
    }

    public static TableSpec<Void> months(Budget budget, MoneyFormat money) {
        TableSpec<Void> table = new TableSpec<>(
                "A 12-month budget",
                "Months of 730 hours, at today's prices. The range is the 10th to 90th percentile, so its ends do not add up",
                words("Month", 2),
                figures("Low"),
                figures("Budget"),
                figures("High"));
        for (int i = 0; i < Budget.MONTHS; i++) {
            Budget.Month month = budget.months().get(i);
            table.row(
                    YearCharts.monthName(budget, i),
                    money.rounded(month.range().lowUsd()),
                    money.rounded(month.usd()),
                    money.rounded(month.range().highUsd()));
        }
        return table.total(
                "12 months",
                money.rounded(budget.range().lowUsd()),
                money.rounded(budget.usd()),
                money.rounded(budget.range().highUsd()));
    }
}
