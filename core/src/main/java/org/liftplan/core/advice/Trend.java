package org.liftplan.core.advice;

import com.google.common.math.PairedStatsAccumulator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A straight line through the costs of a history's whole months, and whether a budget should follow it. The thresholds and the
 * damping are our own, after the usual practice of forecasting.
 *
 * @param months how many whole months it is fitted to
 * @param slopeUsd how much more each month cost than the one before; 0 where there are too few to tell
 * @param scatterUsd the standard deviation of the months about the line
 */
public record Trend(int months, double meanUsd, double slopeUsd, double scatterUsd) {
    public static final int FEWEST_MONTHS = 6;

    /** Older months tell little of the next year. */
    static final int MOST_MONTHS = 24;

    /** A slope of fewer standard errors than this is often chance. */
    private static final double LEAST_ERRORS = 2.5;

    /** A slope of a smaller share of a month's cost is no more than rounding. */
    private static final double LEAST_SHARE = 0.001;

    public enum Kind {
        TOO_FEW_MONTHS,
        LOST_IN_SCATTER,
        DAMPED
    }

    static Trend of(List<Double> usd) {
        int count = usd.size();
        if (count < FEWEST_MONTHS) {
            return new Trend(count, 0, 0, 0);
        }
        PairedStatsAccumulator points = new PairedStatsAccumulator();
        IntStream.range(0, count).forEach(month -> points.add(month, usd.get(month)));
        double slope = points.populationCovariance() / points.xStats().populationVariance();
        double unexplained = points.yStats().populationVariance() - slope * points.populationCovariance();
        return new Trend(
                count, points.yStats().mean(), slope, Math.sqrt(Math.max(0, unexplained) * count / (count - 2)));
    }

    public Kind kind() {
        if (months < FEWEST_MONTHS) {
            return Kind.TOO_FEW_MONTHS;
        }
        return Math.abs(slopeUsd) > Math.max(LEAST_ERRORS * slopeErrorUsd(), LEAST_SHARE * meanUsd)
                ? Kind.DAMPED
                : Kind.LOST_IN_SCATTER;
    }

    /** The share of its step that each month passes on. Under a year, a trend may be only the season, so it fades faster. */
    public double damping() {
        return months < 12 ? 0.8 : 0.9;
    }

    /** The line's value some months after the last that was fitted, when its steps fade by {@code damping}. */
    double usd(int monthsAhead, double damping) {
        return meanUsd + slopeUsd * steps(monthsAhead, damping);
    }

    /** How many steps of the slope such a month lies from the middle of those fitted. */
    double steps(int monthsAhead, double damping) {
        double steps = (months - 1) / 2.0;
        double step = 1;
        for (int month = 0; month < monthsAhead; month++) {
            step *= damping;
            steps += step;
        }
        return steps;
    }

    double meanErrorUsd() {
        return months < FEWEST_MONTHS ? 0 : scatterUsd / Math.sqrt(months);
    }

    double slopeErrorUsd() {
        return months < FEWEST_MONTHS ? 0 : scatterUsd / Math.sqrt(months * (months * months - 1) / 12.0);
    }
}
