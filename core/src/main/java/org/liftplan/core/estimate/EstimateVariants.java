package org.liftplan.core.estimate;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.discounts.CommittableDemand;
import org.liftplan.core.estimate.placement.Placed;
import org.liftplan.core.scenario.Discounts;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.task.Progress;

/** Variations on an estimate, for the searches that need many. They keep to its prices, so that a refresh cannot pass for a saving. */
public final class EstimateVariants {

    private EstimateVariants() {}

    /** Whether an estimate has so many runs that its variants must be worked on one at a time. */
    public static boolean isVeryLarge(Estimate base) {
        return base.pricedRuns() > Placed.MOST_RUNS_SIDE_BY_SIDE;
    }

    /** Prices the same workload under other scenarios. */
    public static Function<Scenario, Estimate> pricer(Estimate base) {
        return scenario -> priced(base, scenario, Progress.NONE);
    }

    public static Estimate priced(Estimate base, Scenario scenario, Progress progress) {
        return Estimate.of(base.workload(), scenario, base.catalog(), base.today(), progress);
    }

    /** The same placement under other discounts, without choosing machines or replaying again. */
    public static Estimate with(Estimate base, Discounts discounts) {
        Scenario changed = base.scenario().withDiscounts(discounts);
        ScenarioCheck.against(base.catalog(), changed);
        return base.rebilled(base.context().under(changed), base.timeline());
    }

    /** A stand-in whose discounts follow a sample of a long history's moments. A short history stands for itself. */
    public static Estimate sampled(Estimate base) {
        Timeline sample = base.timeline().sampled();
        return sample == base.timeline() ? base : base.rebilled(base.context(), sample);
    }

    /** Whether it is known when the work ran. */
    public static boolean isDated(Estimate base) {
        return base.context().periods().runs().span() != null && base.isDated();
    }

    /** What a commitment could cover. Empty for a history without dates. */
    public static Optional<CommittableDemand> demand(Estimate base) {
        return Optional.of(base.context().periods().runs())
                .filter(period -> isDated(base))
                .map(period -> new CommittableDemand(
                        base.timeline(),
                        base.catalog(),
                        base.scenario(),
                        period,
                        base.workload().zone()));
    }

    /** The rows of the workload that have a price. */
    public static BitSet pricedRows(Estimate base) {
        return base.context().placed().pricedRows();
    }
}
