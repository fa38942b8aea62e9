package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.liftplan.core.estimate.CostParts;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.EstimateVariants;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.core.task.Progress;

/**
 * The cost with one assumption at one of its bounds. It is for the same runs as the headline, so that it does not move
 * only because fewer or more fit.
 *
 * @param notes where the bound could not be priced in full
 */
record Effect(String label, CostParts cost, List<String> notes) {

    static Effect of(Estimate base, CostParts cost, String assumption, Uncertainty.Bound bound, Progress progress) {
        String subject = assumption + ", with " + bound.label() + ": ";
        Estimate swung;
        try {
            Scenario scenario = bound.scenario().get();
            if (scenario.equals(base.scenario())) {
                return new Effect(bound.label(), bound.then().apply(cost), List.of());
            }
            swung = EstimateVariants.priced(base, scenario, progress);
        } catch (BadSetting unpriceable) {
            return new Effect(
                    bound.label(),
                    cost,
                    List.of(subject + "this has no price, so the range leaves it out. " + unpriceable.problem()));
        }
        int[] lost = pricedOnlyIn(base, swung);
        int[] gained = pricedOnlyIn(swung, base);
        List<String> notes = new ArrayList<>();
        if (lost.length > 0) {
            notes.add(subject + Words.count(lost.length, "run")
                    + " would have no price, so the figure keeps their present cost.");
        }
        if (gained.length > 0) {
            notes.add(subject + Words.count(gained.length, "more run")
                    + " would have a price. The figure leaves them out, as the headline does.");
        }
        CostParts priced = CostParts.of(swung);
        CostParts kept = CostParts.ofRuns(base, lost);
        CostParts added = CostParts.ofRuns(swung, gained);
        return new Effect(
                bound.label(),
                bound.then().apply(CostParts.of(part -> priced.usd(part) + kept.usd(part) - added.usd(part))),
                notes);
    }

    /** A run that stays on a hybrid's kept nodes has not lost its price. */
    private static int[] pricedOnlyIn(Estimate one, Estimate other) {
        BitSet kept = other.hybrid().map(hybrid -> hybrid.replay().kept()).orElseGet(BitSet::new);
        return IntStream.of(PricedRunSet.onlyIn(one, other))
                .filter(row -> !kept.get(row))
                .toArray();
    }
}
