package org.liftplan.core.view.chart;

import java.util.stream.IntStream;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.view.Verdict;

/** Charts that look ahead: staying, moving and bursting over the years. */
public final class YearCharts {
    private YearCharts() {}

    /** An option has the same colour wherever it is shown. */
    public static Hue hue(Decision.Choice choice) {
        return switch (choice) {
            case STAY -> Hue.ORANGE;
            case MOVE -> Hue.BLUE;
            case BURST -> Hue.GREEN;
        };
    }

    /** A line for each option. */
    public static Chart cumulative(Decision decision) {
        int months = decision.years().months();
        return new Chart(
                "Cumulative cost",
                "All that has been paid by the end of each month, at today's prices"
                        + (decision.years().plan().discountPercent() == 0 ? "" : ", discounted"),
                Chart.USD,
                IntStream.rangeClosed(0, months)
                        .mapToObj(month -> new Chart.Category(
                                "Month " + month,
                                monthLabel(month, months),
                                month == 0 ? "At the start" : "By the end of month " + month))
                        .toList(),
                decision.options().stream()
                        .map(option -> new Chart.Series(
                                Verdict.name(option.choice()),
                                hue(option.choice()),
                                option.cost().cumulativeUsd()))
                        .toList());
    }

    private static String monthLabel(int month, int months) {
        if (month == 0) {
            return "Start";
        }
        if (months == 12) {
            return month % 3 == 0 ? "Month " + month : "";
        }
        return month % 12 == 0 ? "Year " + month / 12 : "";
    }
}
