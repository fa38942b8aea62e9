package org.liftplan.core.advice;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.CostParts;
import org.liftplan.core.scenario.Scenario;

/**
 * An assumption that the user has not answered, and the bounds between which it is drawn.
 *
 * @param bounds in words
 * @param setting the path of the setting that answers it; null where no setting can
 * @param eitherOr whether it has only the two values, and nothing between them
 * @param steps the values that are priced, from the lower bound to the upper. Half of them lie on each side of the
 *     scenario's value, at even distances
 */
record Uncertainty(String name, String bounds, @Nullable String setting, boolean eitherOr, List<Bound> steps) {
    private static final long SEED = 2026;

    /** The share of the draws that lie between the bounds.  */
    private static final double BETWEEN = 0.8;

    /** A scenario to price, and what is then done to its cost for a change that no scenario can state. */
    record Bound(String label, Supplier<Scenario> scenario, UnaryOperator<CostParts> then) {
        Bound(String label, Supplier<Scenario> scenario) {
            this(label, scenario, UnaryOperator.identity());
        }
    }

    /**
     * Where each draw lies, from -1 at the lower bound, through 0 at the scenario's value, to 1 at the upper, and a little beyond. The draws
     * cover the distribution evenly, in an order that depends on the name alone.
     */
    double[] positions(int draws) {
        double[] positions = IntStream.range(0, draws)
                .mapToDouble(draw -> (2 * draw + 1.0) / draws - 1)
                .map(even -> eitherOr ? Math.signum(even) : even / BETWEEN)
                .toArray();
        SplittableRandom random = new SplittableRandom(SEED + name.hashCode());
        for (int last = draws - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            double moved = positions[other];
            positions[other] = positions[last];
            positions[last] = moved;
        }
        return positions;
    }
}
