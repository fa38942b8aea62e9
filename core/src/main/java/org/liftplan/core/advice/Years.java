package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.StayingCost;

/**
 * What every option shares over the years compared: the growth, the discounting, and when hardware is due. Sizes and
 * purchases are multiples of today's whole cluster, and years and months count from 0.
 *
 * <p>Hardware that is already paid for costs no option anything, and is credited to none. What is bought later is
 * credited with the part of its life that is left at the end, so an option bears only what it uses up.
 *
 * @param hardwareSizes the cluster that each year needs
 * @param purchases what is bought at the start of each month
 */
public record Years(OnPrem plan, StayingCost staying, List<Double> hardwareSizes, List<Double> purchases) {

    /** The plan must lack nothing. The scenario tells how the data grows. */
    static Years of(OnPrem plan, Scenario scenario) {
        StayingCost staying = StayingCost.of(plan);
        double storageShare = Objects.requireNonNullElse(plan.storagePercent(), 0.0) / 100;
        List<Double> sizes = IntStream.range(0, plan.years())
                .mapToObj(year ->
                        (1 - storageShare) * plan.workSize(year) + storageShare * dataSize(plan, scenario, year))
                .toList();
        double[] bought = new double[plan.years() * 12];
        for (int month = 0; month < bought.length; month++) {
            double inService = (month < dueMonth(plan, staying) ? 1 : 0)
                    + Arrays.stream(bought, Math.max(0, month - staying.lifeMonths() + 1), month)
                            .sum();
            double lacking = sizes.get(month / 12) - inService;
            bought[month] = lacking < 1e-9 ? 0 : lacking;
        }
        return new Years(plan, staying, sizes, Arrays.stream(bought).boxed().toList());
    }

    public int count() {
        return plan.years();
    }

    public int months() {
        return purchases.size();
    }

    /** After how many months today's hardware is bought again. It may lie beyond the years compared. */
    public int dueMonth() {
        return dueMonth(plan, staying);
    }

    /** What is bought in a year, without what is bought {@link #boughtAtStart at the start}. */
    public double boughtIn(int year) {
        return purchases.subList(Math.max(1, year * 12), year * 12 + 12).stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    public double boughtAtStart() {
        return purchases.get(0);
    }

    /** The life that all purchases have left at the end, as a multiple of a new cluster's. */
    public double lifeLeft() {
        return IntStream.range(0, months())
                        .mapToDouble(
                                month -> purchases.get(month) * Math.max(0, month + staying.lifeMonths() - months()))
                        .sum()
                / staying.lifeMonths();
    }

    /** What a dollar paid in a year is worth today. A year's payments are taken to fall in its middle. */
    public double discount(int year) {
        return Math.pow(1 + plan.discountPercent() / 100, -(year + 0.5));
    }

    public double discountAtEnd() {
        return Math.pow(1 + plan.discountPercent() / 100, -count());
    }

    /** What a dollar a month of today's work comes to over all the years, grown and discounted. */
    public double workWeight() {
        return IntStream.range(0, count())
                .mapToDouble(year -> 12 * plan.workSize(year) * discount(year))
                .sum();
    }

    /** The scenario's storage as it is in a year. */
    static List<Scenario.Storage> storage(OnPrem plan, Scenario scenario, int year) {
        List<Scenario.Storage> grown = new ArrayList<>();
        for (Scenario.Storage data : scenario.givenStorage()) {
            grown.add(plan.growsWithWork(data) ? data.withGib(data.gib() * plan.workSize(year)) : data.grown(year));
        }
        return grown;
    }

    /** The data in a year as a multiple of today's. Where none is given, it follows the work. */
    static double dataSize(OnPrem plan, Scenario scenario, int year) {
        return scenario.storedGib() == 0
                ? plan.workSize(year)
                : storage(plan, scenario, year).stream()
                                .mapToDouble(Scenario.Storage::gib)
                                .sum()
                        / scenario.storedGib();
    }

    /** Only hardware that costs nothing may be without an age. */
    private static int dueMonth(OnPrem plan, StayingCost staying) {
        double ageYears = Objects.requireNonNullElse(plan.ageYears(), 0.0);
        return Math.max(0, staying.lifeMonths() - (int) Math.round(ageYears * 12));
    }
}
