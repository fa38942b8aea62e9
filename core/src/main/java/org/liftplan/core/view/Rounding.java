package org.liftplan.core.view;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Comparison;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;

/** Rounds amounts to whole units so that they still add up.  */
public final class Rounding {
    private Rounding() {}

    /** The nearest whole number, with a half away from zero as in every figure that is shown. */
    public static long whole(double amount) {
        return BigDecimal.valueOf(amount).setScale(0, RoundingMode.HALF_UP).longValue();
    }

    /** Those with the largest remainders are rounded up until the parts make the total. A zero stays one. */
    public static long[] toTotal(double[] parts, long total) {
        long[] rounded =
                Arrays.stream(parts).mapToLong(part -> (long) Math.floor(part)).toArray();
        List<Integer> claims = IntStream.range(0, parts.length)
                .filter(i -> parts[i] != 0)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> (double) rounded[i] - parts[i]))
                .toList();
        // A total that was itself rounded among others can lie a unit beyond what its parts reach.
        long lacking = claims.isEmpty() ? 0 : total - Arrays.stream(rounded).sum();
        for (long unit = Math.min(0, lacking); unit < Math.max(0, lacking); unit++) {
            rounded[claims.get(Math.floorMod(unit, claims.size()))] += Long.signum(lacking);
        }
        return rounded;
    }

    /** An estimate's lines, for its headline's time and in whole units of a currency, adding up to the headline. */
    public static ToLongFunction<Line> wholeLines(Estimate estimate, double perUsd) {
        Basis basis = Basis.of(estimate);
        List<Line> lines = List.of(Line.values());
        long[] whole = toTotal(
                lines.stream()
                        .mapToDouble(line -> basis.usd(estimate, line) * perUsd)
                        .toArray(),
                whole(basis.usd(estimate) * perUsd));
        return line -> whole[lines.indexOf(line)];
    }

    /** The cents of each scenario's lines, which add up to its total. A line that is as in the first is rounded as there. */
    public static long[][] centsByScenario(Comparison comparison, double perUsd) {
        List<Line> lines = comparison.lines();
        long[][] cents = new long[comparison.names().size()][];
        for (int scenario = 0; scenario < cents.length; scenario++) {
            double[] changed = new double[lines.size()];
            long[] kept = new long[lines.size()];
            for (int i = 0; i < lines.size(); i++) {
                if (scenario > 0 && Math.abs(comparison.differenceUsd(scenario, lines.get(i))) < 1e-9) {
                    kept[i] = cents[0][i];
                } else {
                    changed[i] = comparison.usd(scenario, lines.get(i)) * perUsd * 100;
                }
            }
            long total = cents(comparison.usd(scenario) * perUsd);
            long[] rest = toTotal(changed, total - Arrays.stream(kept).sum());
            // Where the only change is that a line is gone, one of the others must take the odd cent.
            DoubleStream whole = IntStream.range(0, rest.length).mapToDouble(i -> (double) (rest[i] + kept[i]));
            cents[scenario] = toTotal(whole.toArray(), total);
        }
        return cents;
    }

    public static long cents(double amount) {
        return BigDecimal.valueOf(amount)
                .setScale(2, RoundingMode.HALF_UP)
                .unscaledValue()
                .longValue();
    }

    /** A table that adds up both ways, given totals of its rows and of its columns that have the same sum. */
    public static long[][] toTotals(double[][] rows, long[] rowTotals, long[] columnTotals) {
        long[][] rounded = new long[rows.length][];
        Arrays.setAll(rounded, row -> toTotal(rows[row], rowTotals[row]));
        long[] excess = new long[columnTotals.length];
        Arrays.setAll(
                excess,
                column -> Arrays.stream(rounded).mapToLong(row -> row[column]).sum() - columnTotals[column]);
        for (int from = 0; from < excess.length; from++) {
            for (int to = 0; to < excess.length; to++) {
                while (excess[from] > 0 && excess[to] < 0) {
                    move(rows, rounded, from, to);
                    excess[from]--;
                    excess[to]++;
                }
            }
        }
        return rounded;
    }

    /** Moves a unit from one column to another, in the row where that does the least harm. */
    private static void move(double[][] rows, long[][] rounded, int from, int to) {
        int best = IntStream.range(0, rows.length)
                .boxed()
                .max(Comparator.comparing((Integer row) -> rows[row][from] != 0 && rows[row][to] != 0)
                        .thenComparingDouble(row ->
                                (double) (rounded[row][from] - rounded[row][to]) - rows[row][from] + rows[row][to]))
                .orElseThrow();
        rounded[best][from]--;
        rounded[best][to]++;
    }
}
