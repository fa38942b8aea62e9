package org.liftplan.core.advice;

import com.google.common.collect.MapMaker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.CostParts;
import org.liftplan.core.estimate.CostParts.Part;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.support.Percentiles;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.SideBySide;

/**
 * The 10th to 90th percentile of the headline, with all unanswered assumptions drawn together. Each bound is priced once,
 * and a draw combines those prices. Amounts are on the headline's basis.
 */
public final class Range {
    /** What must be said wherever the range is shown. */
    public static final String METHOD =
            "The range holds the middle 80% of 4,000 draws of all that you have not answered. The bounds and the odds are our assumptions.";

    public static final int DRAWS = 4000;

    private static final String STAGE = "Working out the range";

    /** Less than this is no amount. */
    private static final double HALF_CENT = 0.005;

    /** Several screens and pages show the range of one estimate. It is let go with the estimate. */
    private static final Map<Estimate, Range> KNOWN = new MapMaker().weakKeys().makeMap();

    /** The figure in one draw: the part that follows the amount of work, and the part that follows the clock. */
    public record Draw(double workUsd, double fixedUsd) {
        public double usd() {
            return workUsd + fixedUsd;
        }
    }

    /** The 10th and 90th percentiles of some amounts. */
    public record Interval(double lowUsd, double highUsd) {
        public static Interval of(DoubleStream usd) {
            Percentiles ends = new Percentiles(usd.toArray());
            return new Interval(ends.at(10), ends.at(90));
        }

        public double widthUsd() {
            return highUsd - lowUsd;
        }
    }

    /** The figure at one bound. */
    public record End(String label, double usd) {}

    /**
     * One assumption, with its bounds in words, and its cheapest and dearest figures when it is swung alone.
     *
     * @param setting the path of the setting that answers it; null where no setting can
     * @param ifAnswered the range that is left if the answer is what the scenario assumes
     */
    public record Swing(
            String assumption, String bounds, @Nullable String setting, End low, End high, Interval ifAnswered) {
        public boolean needsLongerHistory() {
            return assumption.equals(ShortHistory.NAME);
        }

        double effectUsd() {
            return high.usd() - low.usd();
        }
    }

    /** An assumption with its prices, from the lower bound through the scenario's value to the upper. */
    private static final class Drawn {
        final Uncertainty uncertainty;
        final List<Effect> effects;
        final double[] positions;

        Drawn(Uncertainty uncertainty, List<Effect> priced, CostParts base) {
            this.uncertainty = uncertainty;
            effects = new ArrayList<>(priced);
            effects.add(priced.size() / 2, new Effect("as in the scenario", base, List.of()));
            positions = uncertainty.positions(DRAWS);
        }

        /** A part of the cost with only this assumption drawn, on a straight line through the nearest two prices. */
        double usd(Part part, int draw) {
            double along = (positions[draw] + 1) / 2 * (effects.size() - 1);
            int below = Math.min((int) along, effects.size() - 2);
            double from = effects.get(below).cost().usd(part);
            double to = effects.get(below + 1).cost().usd(part);
            double usd = from + (along - below) * (to - from);
            // Beyond a bound, the line must not turn a cost into a credit, or a credit into a cost.
            return part == Part.CREDITS ? Math.min(0, usd) : Math.max(0, usd);
        }
    }

    private final Basis basis;
    private final CostParts base;
    private final List<Drawn> drawn;
    private final List<Draw> draws;
    private final Interval interval;
    private final List<Swing> swings;

    private Range(Basis basis, CostParts base, List<Drawn> drawn) {
        this.basis = basis;
        this.base = base;
        this.drawn = drawn;
        draws = drawsIfAnswered("");
        interval = Interval.of(draws.stream().mapToDouble(Draw::usd));
        swings = drawn.stream()
                .map(this::swing)
                .filter(swing -> swing.effectUsd() >= HALF_CENT)
                .sorted(Comparator.comparingDouble(Swing::effectUsd).reversed())
                .toList();
    }

    /** Prices the workload about ten more times, in parallel. Refuses an estimate that has no figure. */
    public static Range of(Estimate estimate, Progress progress) {
        Range range = KNOWN.get(estimate.withFigure());
        if (range == null) {
            CostParts cost = CostParts.of(estimate);
            range = new Range(Basis.of(estimate), cost, price(estimate, cost, progress));
            KNOWN.put(estimate, range);
        }
        return range;
    }

    /** Stands for the range of an estimate that has no figure. */
    public static Range none() {
        return new Range(Basis.PERIOD, CostParts.of(part -> 0), List.of());
    }

    public Basis basis() {
        return basis;
    }

    public double baseUsd() {
        return base.usd();
    }

    public double lowUsd() {
        return interval.lowUsd();
    }

    public double highUsd() {
        return interval.highUsd();
    }

    /** The largest effect first, without the assumptions that have none. */
    public List<Swing> swings() {
        return swings;
    }

    /** Where a bound could not be priced in full. */
    public List<String> notes() {
        return drawn.stream()
                .flatMap(each -> each.effects.stream())
                .flatMap(effect -> effect.notes().stream())
                .toList();
    }

    /** The assumption whose answer would narrow the range most. Empty where none would. */
    public Optional<Swing> bestAnswer() {
        return swings.stream().filter(swing -> narrowing(swing) > 0).max(Comparator.comparingDouble(this::narrowing));
    }

    /** The share of the range's width that an answer would take away. */
    public double narrowing(Swing swing) {
        return interval.widthUsd() < HALF_CENT ? 0 : 1 - swing.ifAnswered().widthUsd() / interval.widthUsd();
    }

    /** An assumption takes the same value in the same draw of any scenario, so two lists can be compared index by index. */
    public List<Draw> draws() {
        return draws;
    }

    /** The same draws, with one {@link Swing#assumption} held at the scenario's value. A name that is not drawn changes nothing. */
    public List<Draw> drawsIfAnswered(String assumption) {
        List<Drawn> open = drawn.stream()
                .filter(each -> !each.uncertainty.name().equals(assumption))
                .toList();
        Part[] parts = Part.values();
        return IntStream.range(0, DRAWS)
                .mapToObj(draw -> {
                    double work = 0;
                    for (Part part : parts) {
                        work += part == Part.FIXED ? 0 : usd(part, open, draw);
                    }
                    return new Draw(work, usd(Part.FIXED, open, draw));
                })
                .toList();
    }

    /** Each assumption multiplies a part by what it would alone. To a part that the headline lacks, it can only add. */
    private double usd(Part part, List<Drawn> open, int draw) {
        double start = base.usd(part);
        double usd = start;
        for (Drawn each : open) {
            double change = each.usd(part, draw) - start;
            usd += Math.abs(start) < HALF_CENT ? change : usd * change / start;
        }
        return usd;
    }

    private Swing swing(Drawn each) {
        Uncertainty uncertainty = each.uncertainty;
        List<End> ends = each.effects.stream()
                .map(effect -> new End(effect.label(), effect.cost().usd()))
                .sorted(Comparator.comparingDouble(End::usd))
                .toList();
        return new Swing(
                uncertainty.name(),
                uncertainty.bounds(),
                uncertainty.setting(),
                ends.get(0),
                ends.get(ends.size() - 1),
                Interval.of(drawsIfAnswered(uncertainty.name()).stream().mapToDouble(Draw::usd)));
    }

    private static List<Drawn> price(Estimate estimate, CostParts cost, Progress progress) {
        Progress quiet = progress.silent();
        List<Uncertainty> all = Uncertainties.of(estimate, cost);
        List<Supplier<Effect>> jobs = new ArrayList<>();
        all.forEach(each ->
                each.steps().forEach(step -> jobs.add(() -> Effect.of(estimate, cost, each.name(), step, quiet))));
        Iterator<Effect> effects =
                SideBySide.map(jobs, STAGE, progress, Supplier::get).iterator();
        List<Drawn> drawn = new ArrayList<>();
        for (Uncertainty each : all) {
            drawn.add(new Drawn(
                    each, each.steps().stream().map(step -> effects.next()).toList(), cost));
        }
        return drawn;
    }
}
