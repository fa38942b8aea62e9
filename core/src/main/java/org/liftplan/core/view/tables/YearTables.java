package org.liftplan.core.view.tables;

import static org.liftplan.core.view.TableSpec.detail;
import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.Projection;
import org.liftplan.core.advice.Range;
import org.liftplan.core.advice.Years;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.TableSpec;
import org.liftplan.core.view.Verdict;

/** Tables that look ahead: staying, moving and bursting over the years. */
public final class YearTables {
    private YearTables() {}

    /** A row for each option, with its cost, its range and its wait. */
    public static TableSpec<Decision.Option> options(Decision decision, MoneyFormat money) {
        boolean waits = decision.options().stream().anyMatch(option -> option.meanWaitSeconds() != null);
        TableSpec<Decision.Option> table = new TableSpec<>(
                decision.burst() == null ? "Stay or move" : "Stay, move or burst",
                "A month spreads the hardware over its life. The range is the 10th to 90th percentile"
                        + (waits ? ", and waits are simulated" : ""),
                words("Option", 0.7),
                detail("Terms", 2.4),
                figures("A month"),
                figures("Over " + Words.count(decision.years().count(), "year"), 1.2),
                figures("Range", 2.2),
                figures("Mean wait", 1.8).when(waits));
        for (Decision.Option option : decision.options()) {
            table.rowFor(
                    option,
                    Verdict.name(option.choice()),
                    Verdict.terms(decision, option),
                    money.rounded(option.cost().monthlyUsd()),
                    money.rounded(option.totalUsd()),
                    range(option, money),
                    meanWait(decision, option));
        }
        return table;
    }

    /** The range of an option's total. Staying has none, since its costs are the user's own. */
    public static String range(Decision.Option option, MoneyFormat money) {
        Range.Interval range = option.range();
        return money.toCents(range.widthUsd()) == 0
                ? "as given"
                : money.rounded(range.lowUsd()) + " to " + money.rounded(range.highUsd());
    }

    /** An option's simulated wait. That of staying has the recorded one beside it. */
    public static String meanWait(Decision decision, Decision.Option option) {
        Double seconds = option.meanWaitSeconds();
        Waits recorded = decision.today().recorded();
        return (seconds == null ? "unknown" : Phrases.duration(seconds))
                + (option.choice() == Decision.Choice.STAY && recorded != null
                        ? " (recorded " + Phrases.duration(recorded.mean()) + ")"
                        : "");
    }

    /** What each option pays in each year, and how that comes to its total. */
    public static TableSpec<Void> years(Decision decision, MoneyFormat money) {
        Years years = decision.years();
        List<TableSpec.Column> columns = new ArrayList<>(List.of(words("Paid", 2)));
        decision.options().forEach(option -> columns.add(figures(Verdict.name(option.choice()))));
        TableSpec<Void> table = new TableSpec<>("Year by year", "At today's prices", columns);
        table.row(across("At the start", decision, Projection::startUsd, money));
        IntStream.range(0, years.count())
                .forEach(year -> table.row(across("Year " + (year + 1), decision, cost -> cost.yearUsd(year), money)));
        if (decision.stay().cost().hardwareLeftUsd() >= 0.005) {
            table.row(across("Life left in hardware", decision, cost -> 0 - cost.hardwareLeftUsd(), money));
        }
        if (years.plan().discountPercent() != 0) {
            String rate = "Discounting, at " + Words.exact(years.plan().discountPercent()) + "%";
            table.row(across(rate, decision, cost -> cost.totalUsd() - undiscountedUsd(cost), money));
        }
        return table.total(across("Total", decision, Projection::totalUsd, money));
    }

    private static double undiscountedUsd(Projection cost) {
        return cost.startUsd()
                + IntStream.range(0, cost.years().count())
                        .mapToDouble(cost::yearUsd)
                        .sum()
                - cost.hardwareLeftUsd();
    }

    private static String[] across(
            String label, Decision decision, ToDoubleFunction<Projection> usd, MoneyFormat money) {
        return Stream.concat(
                        Stream.of(label),
                        decision.options().stream().map(option -> money.rounded(usd.applyAsDouble(option.cost()))))
                .toArray(String[]::new);
    }
}
