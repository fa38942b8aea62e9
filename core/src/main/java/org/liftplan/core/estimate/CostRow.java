package org.liftplan.core.estimate;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.Accrual;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.workload.Grouping;

/**
 * One part of an estimate's total: a charge, the slice of time in which it arose, and whose work it is for. A row sums
 * up all the work that has these in common. {@link CostRows} makes them.
 *
 * @param slice an index into the slices that were asked for
 * @param owner the name of its group in each grouping that was asked for; empty for a shared charge
 * @param fee whether it pays for a commitment, used or not
 * @param cover null unless the charge is the credit for usage that a commitment covered
 */
public record CostRow(
        int slice, Map<Grouping, String> owner, Charge charge, boolean fee, Accrual.@Nullable Cover cover) {

    /** The name of the group that it counts for; null for a shared charge. */
    public @Nullable String group(Grouping grouping) {
        return charge.line() == Line.KEPT_NODES ? CostGroup.KEPT_NODES : owner.get(grouping);
    }

    /** Whether a bill lists it as a quantity at a list price. The negotiated discount and a quantity of 0 are not listed. */
    public boolean isItem() {
        return charge.metered().quantity() != 0 && !Negotiated.is(charge);
    }
}
