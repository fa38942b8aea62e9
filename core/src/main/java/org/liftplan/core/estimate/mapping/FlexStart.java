package org.liftplan.core.estimate.mapping;

import java.util.Optional;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.PurchaseModel;

/** Decides which of the runs that ask for Flex-start get it, from what is known when a run is submitted. */
public final class FlexStart {
    private static final int LONGEST_MINUTES = 7 * 24 * 60;

    private FlexStart() {}

    /** The best Flex-start machine, unless it saves nothing: nobody would wait for capacity at the on-demand price. */
    public static Optional<Candidate> machine(MachineChooser chooser, Needs needs, Scenario.Rule rule) {
        Optional<Candidate> onDemand = chooser.winner(needs, rule, PurchaseModel.ON_DEMAND);
        return chooser.winner(needs, rule, PurchaseModel.FLEX_START)
                .filter(flex -> onDemand.map(other -> flex.extraCostOver(other) < -0.001)
                        .orElse(true));
    }

    /** Google removes the VM after seven days, so only a time limit within them makes a run safe on it. */
    public static boolean allowsLimit(int minutes) {
        return minutes != Column.UNKNOWN && minutes <= LONGEST_MINUTES;
    }
}
