package org.liftplan.core.estimate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Shape;

/**
 * The runs that asked for one shape of node and fall under one rule.
 *
 * @param shape as recorded
 * @param ruleNumber from 1, or 0 for none
 * @param usd the priced runs' own costs, before discounts; null where none has a price
 * @param chosen the machine of the dearest run; others may differ by Spot fallback, measured use or pool
 * @param unusedShare of the machines' price, from 0 to 1, the part that the runs do not need; in a pool, the pool's
 * @param passedOver a sentence on why a cheaper machine was not used; empty where none was cheaper
 * @param cliff a sentence where a small change would move the price a lot; otherwise empty
 */
public record ShapeCost(
        Shape shape,
        int ruleNumber,
        long runs,
        long unpricedRuns,
        @Nullable Double usd,
        @Nullable Candidate chosen,
        @Nullable Double unusedShare,
        List<Candidate> runnersUp,
        String passedOver,
        String cliff) {
    /** The scenario with a rule that puts exactly these runs on a machine, and keeps their other choices. */
    public Scenario overriddenIn(Scenario scenario, String machine) {
        List<Scenario.Rule> rules = new ArrayList<>(scenario.rules());
        Scenario.Rule old = ruleNumber == 0 ? Scenario.Rule.NONE : rules.get(ruleNumber - 1);
        int place = ruleNumber == 0 ? rules.size() : ruleNumber - 1;
        if (old.shape() != null) {
            rules.remove(place);
        }
        rules.add(
                place,
                new Scenario.Rule(old.when(), shape, machine, null, old.purchase(), old.gpu(), old.speed(), false));
        return scenario.with(Keys.RULES, rules);
    }
}
