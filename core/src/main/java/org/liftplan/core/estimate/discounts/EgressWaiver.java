package org.liftplan.core.estimate.discounts;

import java.util.List;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.FixedAndVariableCharges;
import org.liftplan.core.estimate.charges.Line;

/**
 * Google's data transfer waiver for research and education: internet egress, at list prices, is credited up to a share of
 * the month's fees. Google does not say whether those fees include the egress, so they are taken without it, which waives less.
 */
public final class EgressWaiver {
    public static final double SHARE_OF_FEES = 0.15;

    private EgressWaiver() {}

    /**
     * The credit, as the same share of every charge for egress.
     *
     * @param bill all charges of an average month, or of the period where it has no monthly figure, before the negotiated discount
     */
    public static FixedAndVariableCharges of(
            FixedAndVariableCharges egress, List<Charge> bill, double negotiatedPercent) {
        List<Charge> googles = bill.stream()
                .filter(charge -> charge.line() == Line.COMMITMENTS
                        || (charge.line() != Line.EGRESS && Negotiated.appliesTo(charge.line())))
                .toList();
        double most = SHARE_OF_FEES * Charge.usd(Negotiated.after(googles, negotiatedPercent));
        double egressUsd = Charge.usd(bill, Line.EGRESS);
        if (most <= 0 || egressUsd == 0) {
            return FixedAndVariableCharges.NONE;
        }
        double share = Math.min(1, most / egressUsd);
        return new FixedAndVariableCharges(credits(egress.month(), share), credits(egress.work(), share));
    }

    private static List<Charge> credits(List<Charge> egress, double share) {
        return egress.stream()
                .filter(charge -> charge.usd() > 0)
                .map(charge -> new Charge(
                        Line.DISCOUNTS,
                        "academic egress waiver",
                        charge.metered().times(-share)))
                .toList();
    }
}
