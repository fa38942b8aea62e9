package org.liftplan.core.scenario;

import java.util.List;
import java.util.Optional;

/**
 * The nodes that a site keeps, and how long a run waits for them before it goes to the cloud.
 *
 * @param maxWaitSeconds infinite where runs never give up
 */
public record Hybrid(List<NodeGroup> nodes, double maxWaitSeconds) {

    /** Empty for a scenario in which everything runs in the cloud. */
    public static Optional<Hybrid> of(Scenario scenario) {
        return scenario.get(SiteKeys.HYBRID)
                ? Optional.of(new Hybrid(
                        scenario.get(SiteKeys.KEPT_NODES),
                        scenario.get(SiteKeys.MAX_WAIT_MINUTES).orElse(Double.POSITIVE_INFINITY) * 60))
                : Optional.empty();
    }

    public int nodeCount() {
        return nodes.stream().mapToInt(NodeGroup::count).sum();
    }
}
