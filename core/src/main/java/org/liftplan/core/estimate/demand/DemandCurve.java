package org.liftplan.core.estimate.demand;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** For how long a demand stood at each level. This is all that the worth of a commitment or a layer depends on. */
public final class DemandCurve {
    private final double[] levels;
    private final double[] hoursAtLeast;
    private final double[] unitHoursUpTo;

    /** The levels are ascending and above zero, and {@code hours} has the time spent at each. */
    DemandCurve(double[] levels, double[] hours) {
        this.levels = levels;
        hoursAtLeast = Arrays.copyOf(hours, levels.length + 1);
        for (int i = levels.length - 1; i >= 0; i--) {
            hoursAtLeast[i] += hoursAtLeast[i + 1];
        }
        unitHoursUpTo = new double[levels.length + 1];
        for (int i = 0; i < levels.length; i++) {
            unitHoursUpTo[i + 1] = unitHoursUpTo[i] + (levels[i] - below(i)) * hoursAtLeast[i];
        }
    }

    /** The levels above zero that occur, ascending. What a commitment covers is linear between them. */
    public DoubleStream levels() {
        return Arrays.stream(levels);
    }

    public double peak() {
        return below(levels.length);
    }

    /** The hours for which demand was at a positive level or above it. */
    public double hoursAtLeast(double level) {
        return hoursAtLeast[indexOf(level)];
    }

    /** The area under the curve. */
    public double unitHours() {
        return unitHoursUpTo[levels.length];
    }

    /** The area under the curve and under a level: what a commitment of that size covers. */
    public double unitHoursUpTo(double level) {
        int i = indexOf(level);
        return unitHoursUpTo[i] + (level - below(i)) * hoursAtLeast[i];
    }

    /** The sum, over every unit of demand, of a function of the hours for which that unit is in use. */
    public double sumOverLayers(DoubleUnaryOperator ofHours) {
        return IntStream.range(0, levels.length)
                .mapToDouble(i -> (levels[i] - below(i)) * ofHours.applyAsDouble(hoursAtLeast[i]))
                .sum();
    }

    private int indexOf(double level) {
        int at = Arrays.binarySearch(levels, level);
        return at >= 0 ? at : -at - 1;
    }

    private double below(int index) {
        return index == 0 ? 0 : levels[index - 1];
    }
}
