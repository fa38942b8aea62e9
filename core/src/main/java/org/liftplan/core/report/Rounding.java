package org.liftplan.core.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Rounds amounts to whole units so that they still add up. Each is rounded up or down, never further. */
public final class Rounding {
    private Rounding() {}

    /** The nearest whole number, with a half away from zero as in every figure that is shown. */
    public static long whole(double amount) {
        return BigDecimal.valueOf(amount).setScale(0, RoundingMode.HALF_UP).longValue();
    }

    /** Those with the largest remainders are rounded up until the parts make the total. */
    public static long[] toTotal(double[] parts, long total) {
        return toTotal(parts, total, new double[parts.length]);
    }

    /** Each row makes its total, and what a column gains by rounding in one row it tends to lose in the next. */
    public static long[][] toTotals(double[][] rows, long[] totals) {
        long[][] rounded = new long[rows.length][];
        double[] owed = new double[rows.length == 0 ? 0 : rows[0].length];
        for (int row = 0; row < rows.length; row++) {
            rounded[row] = toTotal(rows[row], totals[row], owed);
            for (int column = 0; column < owed.length; column++) {
                owed[column] += rows[row][column] - (double) rounded[row][column];
            }
        }
        return rounded;
    }

    private static long[] toTotal(double[] parts, long total, double[] owed) {
        long[] rounded =
                Arrays.stream(parts).mapToLong(part -> (long) Math.floor(part)).toArray();
        IntToDoubleFunction claim = i ->
                parts[i] == (double) rounded[i] ? Double.NEGATIVE_INFINITY : parts[i] - (double) rounded[i] + owed[i];
        IntStream.range(0, parts.length)
                .boxed()
                .sorted(Comparator.comparingDouble(claim::applyAsDouble).reversed())
                .limit(Math.max(0, total - Arrays.stream(rounded).sum()))
                .toList()
                .forEach(i -> rounded[i]++);
        return rounded;
    }
}
