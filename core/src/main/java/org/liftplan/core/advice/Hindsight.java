package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.support.Words;

/** Finds the settings of a scenario that need to know how a run will turn out. */
final class Hindsight {
    private Hindsight() {}

    /** A sentence that names them; empty if there are none. */
    static Optional<String> in(Scenario scenario) {
        List<String> found = new ArrayList<>();
        if (scenario.get(Keys.SIZING) == Scenario.Sizing.USED) {
            found.add("memory is sized to each run's own peak");
        }
        if (scenario.hasSpotRuns()
                && scenario.get(Keys.SPOT_FALLBACK)
                && scenario.get(Keys.FALLBACK_BY) == Scenario.FallbackBy.RECORDED_TIME) {
            found.add("runs are judged for Spot by the time that they took");
        }
        for (int i = 0; i < scenario.rules().size(); i++) {
            Scenario.Rule rule = scenario.rules().get(i);
            if (!rule.exclude() && rule.when().readsOutcome()) {
                found.add("rule " + (i + 1) + " goes by run time or state");
            }
        }
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of("Your scenario needs hindsight, so no scheduler could reach its figure: "
                        + Words.list(found) + ".");
    }
}
