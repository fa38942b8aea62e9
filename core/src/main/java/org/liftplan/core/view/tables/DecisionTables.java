package org.liftplan.core.view.tables;

import static org.liftplan.core.view.NumberStyle.TERMINAL;
import static org.liftplan.core.view.NumberStyle.WINDOW;
import static org.liftplan.core.view.TableSpec.detail;
import static org.liftplan.core.view.TableSpec.figures;
import static org.liftplan.core.view.TableSpec.prose;
import static org.liftplan.core.view.TableSpec.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.Turnaround;
import org.liftplan.core.estimate.LearntRequest;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.Options;
import org.liftplan.core.view.Rounding;
import org.liftplan.core.view.TableSpec;

/** Tables that help to choose: between scenarios, between savings, and between the cloud and staying. */
public final class DecisionTables {
    private DecisionTables() {}

    public static TableSpec<Options.Option> options(Options options, MoneyFormat money) {
        boolean monthly = options.basis() == Basis.MONTH;
        TableSpec<Options.Option> table = new TableSpec<>(
                words("Option", 2.24),
                detail("Terms", monthly ? 3.76 : 4.76),
                figures(monthly ? "A month" : "This history"),
                figures(options.years() == 0 ? "A year" : "Over " + Words.count(options.years(), "year"))
                        .when(monthly));
        for (Options.Option option : options.rows()) {
            double longer = Objects.requireNonNullElse(option.paidUsd(), option.usd() * 12);
            table.rowFor(option, option.name(), option.terms(), money.rounded(option.usd()), money.rounded(longer));
        }
        return table;
    }

    public static TableSpec<Void> comparison(Comparison comparison, MoneyFormat money) {
        return comparison(comparison, 1, comparison.names().size(), money);
    }

    /**
     * The first scenario by line, beside those numbered {@code from} up to {@code to} and their changes from it. It is
     * in cents, since whole amounts would not add up both down and across.
     */
    public static TableSpec<Void> comparison(Comparison comparison, int from, int to, MoneyFormat money) {
        List<TableSpec.Column> columns = new ArrayList<>(
                List.of(words("Line", 1.5), figures(comparison.names().get(0))));
        comparison.names().subList(from, to).forEach(name -> columns.addAll(List.of(figures(name), figures("Change"))));
        TableSpec<Void> table = new TableSpec<>("Cost " + comparison.basis().words(), "", columns);
        long[][] cents = Rounding.centsByScenario(comparison, money.perUsd());
        List<Line> lines = comparison.lines();
        for (Line line : lines) {
            int row = lines.indexOf(line);
            table.row(across(
                    line.label(),
                    from,
                    to,
                    i -> comparison.isGiven(i, line) ? money.part(cents[i][row], comparison.usd(i, line)) : "not given",
                    i -> change(cents[i][row] - cents[0][row], comparison.differenceUsd(i, line), money)));
        }
        table.total(across(
                "Total",
                from,
                to,
                i -> money.cents(comparison.usd(i)),
                i -> change(
                        money.toCents(comparison.usd(i)) - money.toCents(comparison.usd(0)),
                        comparison.differenceUsd(i),
                        money)));
        return comparison.basis() == Basis.MONTH
                ? table.row(across(
                        "Whole period",
                        from,
                        to,
                        i -> money.cents(comparison.estimates().get(i).totalUsd()),
                        i -> ""))
                : table;
    }

    /** The optimizer's way from its start to the best scenario that it found. */
    public static TableSpec<Optimized.Step> steps(Optimized found, MoneyFormat money) {
        return savings("Steps, each on top of those before", found.steps(), found.basis(), found.startUsd(), money);
    }

    /** Changes and what each saves, with that as a share of {@code startUsd}. A step that adds cost saves less than nothing. */
    public static TableSpec<Optimized.Step> savings(
            String title, List<Optimized.Step> steps, Basis basis, double startUsd, MoneyFormat money) {
        TableSpec<Optimized.Step> table = new TableSpec<>(
                title,
                "Turnaround is the mean time from a job's arrival to its end. It leaves out any wait for Google's capacity",
                words("Change", 2.3),
                prose("The catch", 4),
                figures("Saves " + basis.words()),
                figures("Share", 0.7),
                figures("Turnaround", 1.2),
                figures("Leaves").only(WINDOW, TERMINAL));
        for (Optimized.Step step : steps) {
            table.rowFor(
                    step,
                    step.change(),
                    step.theCatch(basis, money::rounded),
                    money.rounded(step.savingUsd()),
                    money.numbers().percent(step.savingUsd() / startUsd),
                    turnaround(step.turnaround(), money.numbers()),
                    money.rounded(step.afterUsd()));
        }
        return table;
    }

    /** What a change does to turnaround, in a word or two. */
    public static String turnaround(Turnaround turnaround, NumberStyle numbers) {
        if (turnaround.unknownWait()) {
            return "unknown wait";
        }
        return Math.abs(turnaround.change()) < 0.0005 ? "the same" : numbers.change(turnaround.change());
    }

    /** The first {@code most} of the requests that were learnt from earlier runs. */
    public static TableSpec<Void> learntRequests(List<LearntRequest> requests, int most, NumberStyle numbers) {
        TableSpec<Void> table = new TableSpec<>(
                "Memory to ask for",
                (requests.size() > most
                                ? "The " + most + " of " + numbers.count(requests.size(), "recurring job")
                                        + " that free the most. "
                                : "")
                        + "Amounts are for each node. Killed runs outgrew what had been learnt by their day",
                words("Job", 3),
                words("User"),
                figures("CPUs"),
                figures("Asks for"),
                figures("Should ask for"),
                figures("Runs"),
                figures("Killed"));
        requests.stream()
                .limit(most)
                .forEach(request -> table.row(
                        request.job(),
                        request.user(),
                        numbers.count(request.cpus()),
                        numbers.gib(request.askedMib()),
                        numbers.gib(request.learntMib()),
                        numbers.count(request.runs()),
                        numbers.count(request.killedRuns())));
        return table;
    }

    public static TableSpec<Void> staying(StayingCost cost, MoneyFormat money) {
        List<String> names = List.of(
                "Hardware, over " + Words.count(cost.lifeMonths(), "month"),
                "Power and cooling",
                "Staff",
                "Support",
                "Space");
        double[] usd = {cost.hardwareMonthlyUsd(), cost.powerUsd(), cost.staffUsd(), cost.supportUsd(), cost.spaceUsd()
        };
        long[] cents = money.split(Arrays.stream(usd), cost.monthlyUsd());
        TableSpec<Void> table = new TableSpec<>("What staying costs", "", words("Item", 4), figures("A month"));
        for (int i = 0; i < usd.length; i++) {
            table.row(names.get(i), usd[i] == 0 ? money.cents(0) : money.part(cents[i], usd[i]));
        }
        return table.total("Total", money.cents(cost.monthlyUsd()));
    }

    private static String change(long cents, double usd, MoneyFormat money) {
        long shown = money.numbers() == NumberStyle.TERMINAL ? money.toCents(usd) : cents;
        return (shown > 0 ? "+" : "") + money.cell(shown);
    }

    private static String[] across(
            String label, int from, int to, IntFunction<String> amount, IntFunction<String> change) {
        List<String> cells = new ArrayList<>(List.of(label, amount.apply(0)));
        IntStream.range(from, to).forEach(i -> cells.addAll(List.of(amount.apply(i), change.apply(i))));
        return cells.toArray(String[]::new);
    }
}
