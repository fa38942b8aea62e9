package org.liftplan.core.view;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.advice.Projection;
import org.liftplan.core.advice.Years;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;

/**
 * The scenarios and staying on premises as the rows of one table, which the window and the PDF both show.
 *
 * @param years how far the totals look ahead; 0 where staying is not among the rows
 * @param note what the totals over the years rest on; empty without them
 */
public record Options(Basis basis, List<Option> rows, int years, String note) {
    /**
     * One row.
     *
     * @param terms how it is bought, with its region and placement where the scenarios differ in those
     * @param usd on the table's basis
     * @param paidUsd over the years; null where staying is not among the rows
     */
    public record Option(
            String name, String terms, double usd, @Nullable Double paidUsd) {}

    /** Staying comes last. */
    public static Options of(Comparison comparison, DoubleFunction<String> money) {
        List<Projection> projected = comparison.overTheYears();
        List<Option> rows = new ArrayList<>();
        for (int i = 0; i < comparison.names().size(); i++) {
            rows.add(new Option(
                    comparison.names().get(i),
                    terms(comparison, i, money),
                    comparison.usd(i),
                    projected.isEmpty() ? null : projected.get(i).totalUsd()));
        }
        if (projected.isEmpty()) {
            return new Options(comparison.basis(), List.copyOf(rows), 0, "");
        }
        Years years = projected.get(0).years();
        Projection staying = Projection.ofStaying(years);
        rows.add(new Option(
                "Staying on premises",
                money.apply(years.staying().hardwareUsd()) + " of hardware "
                        + (years.dueMonth() == 0 ? "at the start" : "in " + Words.count(years.dueMonth(), "month")),
                staying.monthlyUsd(),
                staying.totalUsd()));
        return new Options(comparison.basis(), List.copyOf(rows), years.count(), note(comparison, years, money));
    }

    private static String note(Comparison comparison, Years years, DoubleFunction<String> money) {
        long unstaffed = comparison.withoutStaff();
        return (comparison.yearsAreProvisional() ? "The years are provisional. They" : "The years")
                + " add growth and the move, renew commitments, and credit hardware's life left."
                + (unstaffed == 0
                        ? ""
                        : " Staying counts " + money.apply(years.staying().staffUsd()) + " a month of staff, and "
                                + (unstaffed == comparison.names().size() ? "the cloud" : "some scenarios") + " none.");
    }

    private static String terms(Comparison comparison, int scenario, DoubleFunction<String> money) {
        Estimate estimate = comparison.estimates().get(scenario);
        Stream<Function<Scenario, String>> traits =
                Stream.of(Scenario::region, each -> Phrases.placement(each.get(Keys.MODE)));
        Stream<String> setApart = traits.filter(trait -> comparison.estimates().stream()
                                .map(Estimate::scenario)
                                .map(trait)
                                .distinct()
                                .count()
                        > 1)
                .map(trait -> trait.apply(estimate.scenario()));
        return Stream.concat(Stream.of(purchase(estimate, comparison.basis(), money)), setApart)
                .collect(Collectors.joining(" · "));
    }

    private static String purchase(Estimate estimate, Basis basis, DoubleFunction<String> money) {
        List<String> terms = new ArrayList<>();
        if ((estimate.scenario().hasSpotRuns() && estimate.workload().hasRuns())
                || (estimate.scenario().hasSpotWorkers() && estimate.workload().hasApplications())) {
            terms.add("Spot, which Google can interrupt");
        }
        if (estimate.scenario().asksFor(Scenario.Purchase.FLEX_START)
                && estimate.workload().hasRuns()) {
            terms.add("Flex-start, which waits for capacity");
        }
        IntSummaryStatistics years = estimate.scenario().discounts().commitments().stream()
                .mapToInt(Commitment::years)
                .summaryStatistics();
        if (years.getCount() > 0) {
            terms.add(money.apply(basis.usd(estimate, Line.COMMITMENTS)) + " " + basis.words() + " is owed for "
                    + (years.getMin() == years.getMax() ? "" : "up to ") + Words.count(years.getMax(), "year")
                    + ", used or not");
        }
        return terms.isEmpty() ? "On demand, with no commitment" : String.join("; ", terms);
    }
}
