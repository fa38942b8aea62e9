package org.liftplan.core.estimate.charges;

import org.jspecify.annotations.Nullable;
import org.liftplan.pricing.Rate;

/**
 * A charge that arose in one slice of time.
 *
 * @param cover null unless it is the credit for usage that a commitment covered
 */
public record Accrual(Charge charge, @Nullable Cover cover) {
    /**
     * How a commitment covers a kind of usage.
     *
     * @param fee the rate at which the commitment is paid for
     * @param usage the on-demand rate of what it covers
     * @param feeUnits how much of the commitment one unit of usage spends
     */
    public record Cover(Rate fee, Rate usage, double feeUnits) {}

    public Accrual times(double factor) {
        return new Accrual(charge.times(factor), cover);
    }
}
