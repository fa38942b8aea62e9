package org.liftplan.core.view.chart;

import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.advice.Budget;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.view.Verdict;

/** Charts that look ahead: staying, moving and bursting over the years, and a budget. */
public final class YearCharts {
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMM yyyy", Locale.ENGLISH);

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
                        + (decision.years().plan().discountPercent() == 0 ? "" : ", discounted")
                        + (decision.stay().cost().hardwareLeftUsd() == 0
                                ? ""
                                : ". The totals also credit the life left in hardware"),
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

    /** The history's whole months, and then the budget between the ends of its range. */
    public static Chart budget(Budget budget) {
        List<String> names = Stream.concat(
                        budget.history().stream().map(past -> monthName(past.month())),
                        IntStream.range(0, Budget.MONTHS).mapToObj(month -> monthName(budget, month)))
                .toList();
        int every = Math.max(2, (names.size() + 5) / 6);
        List<Chart.Series> series = new ArrayList<>();
        if (!budget.history().isEmpty()) {
            series.add(new Chart.Series(
                    "History",
                    Hue.GREY,
                    Stream.concat(budget.history().stream().map(Budget.Past::usd), unknown(Budget.MONTHS))
                            .toList()));
        }
        series.add(ahead(budget, "Low", Hue.SKY, month -> month.range().lowUsd()));
        series.add(ahead(budget, "Budget", Hue.BLUE, Budget.Month::usd));
        series.add(ahead(budget, "High", Hue.VERMILION, month -> month.range().highUsd()));
        return new Chart(
                "A 12-month budget",
                "Cost for a month of 730 hours, with its 10th and 90th percentiles",
                Chart.USD,
                IntStream.range(0, names.size())
                        .mapToObj(
                                i -> new Chart.Category(names.get(i), i % every == 0 ? names.get(i) : "", names.get(i)))
                        .toList(),
                List.copyOf(series));
    }

    /** The name of one of the budget's months, counted from 0. */
    public static String monthName(Budget budget, int index) {
        YearMonth month = budget.months().get(index).month();
        return month == null ? "Month " + (index + 1) : monthName(month);
    }

    private static String monthName(YearMonth month) {
        return MONTH.format(month);
    }

    private static Chart.Series ahead(Budget budget, String name, Hue hue, Function<Budget.Month, Double> usd) {
        return new Chart.Series(
                name,
                hue,
                Stream.concat(
                                unknown(budget.history().size()),
                                budget.months().stream().map(usd))
                        .toList());
    }

    private static Stream<Double> unknown(int months) {
        return Collections.nCopies(months, Double.NaN).stream();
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
