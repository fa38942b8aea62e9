package org.liftplan.core.advice;

import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Commitment;

/** The cost, with commitments and without, if all use of VMs, servers included, falls by {@link #FALL} at every moment. */
public record Downturn(double committedUsd, double uncommittedUsd) {
    public static final double FALL = 0.3;

    /** Less demand under a commitment is a scaled copy of the same demand under a larger one, so nothing is replayed. */
    static Downturn of(Estimate plain, List<Commitment> commitments) {
        Basis basis = Basis.of(plain);
        double left = 1 - FALL;
        double unchanged =
                FALL * basis.paidUsd(plain, Line.STORAGE, Line.EGRESS, Line.NAT, Line.OTHER, Line.KEPT_NODES);
        Estimate larger = BestCommitment.under(
                plain, commitments.stream().map(each -> each.times(1 / left)).toList());
        return new Downturn(left * basis.usd(larger) + unchanged, left * basis.usd(plain) + unchanged);
    }
}
