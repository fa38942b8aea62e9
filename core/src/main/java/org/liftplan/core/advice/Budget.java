package org.liftplan.core.advice;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.MonthCost;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.pricing.Unit;

/**
 * What the twelve months after a history should cost, by its own trend. Every month is 730 hours long, as the headline's is.
 *
 * @param history the whole months that the trend is fitted to
 * @param range the 10th to 90th percentile of the twelve months' sum
 */
public record Budget(Trend trend, List<Past> history, List<Month> months, Range.Interval range) {
    public static final int MONTHS = 12;
    private static final long SEED = 12;

    public record Past(YearMonth month, double usd) {}

    /** One month of the budget. The calendar's month is null for a history without dates. */
    public record Month(@Nullable YearMonth month, double usd, Range.Interval range) {}

    /** Throws a {@link Refusal} for an estimate without a monthly figure. */
    public static Budget of(Estimate estimate, Progress progress) {
        if (estimate.withFigure().monthlyUsd() == null) {
            throw new Refusal(
                    "The history is too short for a monthly figure, or has no dates. Give a period, or say how often it repeats in a month.");
        }
        List<MonthCost> all = estimate.byMonth();
        List<Past> history = wholeMonths(estimate, all);
        YearMonth last = all.stream()
                .map(MonthCost::month)
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later)
                .orElse(null);
        int skipped = last == null || history.isEmpty()
                ? 0
                : (int) history.get(history.size() - 1).month().until(last, ChronoUnit.MONTHS);
        Forecast forecast = new Forecast(
                Trend.of(history.stream().map(Past::usd).toList()),
                Basis.MONTH.usd(estimate),
                Basis.MONTH.paidUsd(
                        estimate, Line.SERVERS, Line.STORAGE, Line.OTHER, Line.KEPT_NODES, Line.COMMITMENTS),
                skipped);
        double[][] draws = forecast.draws(Range.of(estimate, progress));
        return new Budget(
                forecast.trend,
                history,
                IntStream.range(0, MONTHS)
                        .mapToObj(month -> new Month(
                                last == null ? null : last.plusMonths(month + 1L),
                                forecast.usd(month),
                                Range.Interval.of(Arrays.stream(draws).mapToDouble(draw -> draw[month]))))
                        .toList(),
                Range.Interval.of(Arrays.stream(draws)
                        .mapToDouble(draw -> Arrays.stream(draw).sum())));
    }

    public double usd() {
        return months.stream().mapToDouble(Month::usd).sum();
    }

    /** Runs without dates are spread evenly. A history that is said to repeat does not follow the calendar, so it has none. */
    private static List<Past> wholeMonths(Estimate estimate, List<MonthCost> all) {
        if (estimate.scenario().get(Keys.REPEATS_PER_MONTH).isPresent()) {
            return List.of();
        }
        double undatedUsd = all.stream()
                        .filter(cost -> cost.month() == null)
                        .mapToDouble(Budget::usd)
                        .sum()
                / estimate.periods().whole().months();
        List<Past> whole = all.stream()
                .filter(cost -> cost.month() != null && !cost.partial())
                .map(cost -> {
                    YearMonth month = Objects.requireNonNull(cost.month());
                    return new Past(
                            month, undatedUsd + usd(cost) * Unit.HOURS_PER_MONTH / (24 * month.lengthOfMonth()));
                })
                .toList();
        return whole.subList(Math.max(0, whole.size() - Trend.MOST_MONTHS), whole.size());
    }

    private static double usd(MonthCost cost) {
        return Arrays.stream(Line.values()).mapToDouble(cost::usd).sum();
    }

    /**
     * The months ahead, counted from 0.
     *
     * @param owedUsd what a month costs however little work there is
     * @param skipped the part months between the last whole one and the budget's first
     */
    private record Forecast(Trend trend, double headlineUsd, double owedUsd, int skipped) {
        double usd(int month) {
            return Math.max(floorUsd(), expectedUsd(month, trend.damping()));
        }

        /** Each draw has the range's assumptions, an error in the line, a damping from twice ours to none, and scatter. */
        double[][] draws(Range range) {
            Random random = new Random(SEED);
            double workUsd = headlineUsd - floorUsd();
            // A scatter that is measured from few months is itself in doubt, which widens it as Student's t does.
            double doubt =
                    trend.months() < Trend.FEWEST_MONTHS ? 0 : Math.sqrt((trend.months() - 2.0) / (trend.months() - 4));
            double[][] draws = new double[Range.DRAWS][MONTHS];
            for (int draw = 0; draw < Range.DRAWS; draw++) {
                double assumedUsd = range.draws().get(draw).usd() - range.baseUsd();
                double meanError = random.nextGaussian() * trend.meanErrorUsd();
                double slopeError = random.nextGaussian() * trend.slopeErrorUsd();
                double damping = 1 - 2 * (1 - trend.damping()) * random.nextDouble();
                for (int month = 0; month < MONTHS; month++) {
                    double error = meanError
                            + slopeError * trend.steps(skipped + month + 1, damping)
                            + random.nextGaussian() * trend.scatterUsd();
                    double usd = Math.max(floorUsd(), expectedUsd(month, damping) + doubt * error);
                    // Where commitments cover nearly all the work, the rest is no measure of how much there is.
                    double size = workUsd < headlineUsd / 2 ? usd / headlineUsd : (usd - floorUsd()) / workUsd;
                    draws[draw][month] = usd + (headlineUsd == 0 ? 0 : assumedUsd * size);
                }
            }
            return draws;
        }

        private double expectedUsd(int month, double damping) {
            if (trend.kind() == Trend.Kind.DAMPED) {
                return trend.usd(skipped + month + 1, damping);
            }
            return trend.months() == Trend.MOST_MONTHS ? trend.meanUsd() : headlineUsd;
        }

        private double floorUsd() {
            return Math.min(owedUsd, headlineUsd);
        }
    }
}
