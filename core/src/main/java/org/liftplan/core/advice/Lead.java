package org.liftplan.core.advice;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How much less one option costs than another over the years. The two are compared draw by draw, since what makes the
 * cloud dearer for one does so for the other.
 *
 * @param ahead the cheaper, with every assumption as the scenario has it
 * @param range of the difference, which is negative where {@code behind} is the cheaper
 */
public record Lead(Decision.Option ahead, Decision.Option behind, Range.Interval range) {
    private static final double HALF_CENT = 0.005;

    static Lead between(Decision.Option one, Decision.Option other) {
        return one.totalUsd() <= other.totalUsd()
                ? new Lead(one, other, gap(one, other, ""))
                : new Lead(other, one, gap(other, one, ""));
    }

    public double usd() {
        return behind.totalUsd() - ahead.totalUsd();
    }

    /** Whether the lead holds at both ends of the range. */
    public boolean holds() {
        return Math.min(usd(), range.lowUsd()) >= HALF_CENT;
    }

    /** The assumption whose answer would do most to make the lead hold. Empty where none would help. */
    public Optional<Range.Swing> bestAnswer() {
        return Stream.of(ahead, behind)
                .flatMap(option -> option.cloudRange().swings().stream())
                .filter(swing -> lowIfAnswered(swing) > range.lowUsd() + HALF_CENT)
                .max(Comparator.comparingDouble(this::lowIfAnswered));
    }

    /** Whether the lead would hold if this one answer were what the scenario assumes. */
    public boolean isSettledBy(Range.Swing swing) {
        return Math.min(usd(), lowIfAnswered(swing)) >= HALF_CENT;
    }

    private double lowIfAnswered(Range.Swing swing) {
        return gap(ahead, behind, swing.assumption()).lowUsd();
    }

    private static Range.Interval gap(Decision.Option ahead, Decision.Option behind, String answered) {
        double[] less = ahead.totalsIfAnswered(answered);
        double[] more = behind.totalsIfAnswered(answered);
        return Range.Interval.of(IntStream.range(0, Range.DRAWS).mapToDouble(draw -> more[draw] - less[draw]));
    }
}
