package org.liftplan.core.scenario;

import java.util.List;

/**
 * What is taken off list prices.
 *
 * @param negotiatedPercent applied last, to every Google charge but commitment fees
 */
public record Discounts(boolean sustainedUse, List<Commitment> commitments, double negotiatedPercent) {
    /** Whether the discounts depend on when each VM is up. */
    public boolean followDemand() {
        return sustainedUse || !commitments.isEmpty();
    }
}
