package org.liftplan.core.estimate;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Accruals;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.EgressCharges;
import org.liftplan.core.estimate.charges.FixedAndVariableCharges;
import org.liftplan.core.estimate.charges.ItemCharges;
import org.liftplan.core.estimate.charges.NatCharges;
import org.liftplan.core.estimate.charges.PoolCharges;
import org.liftplan.core.estimate.charges.ServerCharges;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.estimate.discounts.CommittableDemand;
import org.liftplan.core.estimate.discounts.DemandDiscounts;
import org.liftplan.core.estimate.discounts.EgressWaiver;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.estimate.period.BillingPeriod;
import org.liftplan.core.estimate.period.Periods;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.workload.Slices;
import org.liftplan.pricing.Catalog;

/**
 * Every charge of an estimate, kept apart by how it spreads over time.
 *
 * @param accruals shared charges whose months are known, for the runs' own period
 * @param even the period's shared charges that are spread evenly over it
 * @param scaled all charges, as fixed and variable ones, the negotiated percent included
 * @param charges all charges for the period
 */
record Bill(List<Accruals> accruals, List<Charge> even, FixedAndVariableCharges scaled, List<Charge> charges) {
    static Bill of(EstimateContext context, ServerCharges servers, Supplier<Timeline> timeline) {
        Catalog catalog = context.catalog();
        Scenario scenario = context.scenario();
        Periods periods = context.periods();
        BillingPeriod period = periods.whole();
        List<Charge> fees = DemandDiscounts.monthlyFees(catalog, scenario);
        List<Accruals> accruals = accrue(context, context.poolsByMonth(), timeline, context.months());
        HybridCost hybrid = context.hybrid();
        FixedAndVariableCharges egress = EgressCharges.of(
                catalog,
                scenario,
                hybrid == null ? 0 : hybrid.returnedGib() * periods.runScale(),
                context.work().stream()
                        .mapToDouble(kind -> kind.size() * kind.scale())
                        .sum(),
                Objects.requireNonNullElse(period.runsPerMonth(), 1.0));

        int serverCount = servers.vms().size();
        FixedAndVariableCharges nat = !scenario.get(Keys.NAT)
                ? FixedAndVariableCharges.NONE
                : NatCharges.of(catalog, scenario.get(Keys.NAT_GIB), timeline.get(), context.intervals(), serverCount);
        List<FixedAndVariableCharges> shared = List.of(
                FixedAndVariableCharges.fixed(servers.month()),
                FixedAndVariableCharges.fixed(StorageCharges.month(catalog, scenario)),
                egress,
                new FixedAndVariableCharges(nat.month(), times(nat.work(), periods.runScale())),
                FixedAndVariableCharges.fixed(ItemCharges.month(scenario)),
                FixedAndVariableCharges.fixed(hybrid == null ? List.of() : hybrid.month()),
                FixedAndVariableCharges.fixed(fees));
        List<Charge> month = join(shared.stream().map(FixedAndVariableCharges::month));
        List<Charge> variable = join(shared.stream().map(FixedAndVariableCharges::work));
        List<Charge> work = join(Stream.of(
                join(context.work().stream().map(WorkCost::charges)),
                times(join(accruals.stream().map(Accruals::charges)), periods.runScale()),
                variable));
        double percent = scenario.discounts().negotiatedPercent();
        if (scenario.get(Keys.EGRESS_WAIVER)) {
            Double factor = period.runsPerMonth();
            List<Charge> bill = factor == null
                    ? join(Stream.of(times(month, period.months()), work))
                    : join(Stream.of(month, times(work, factor)));
            FixedAndVariableCharges waived = EgressWaiver.of(egress, bill, percent);
            month = join(Stream.of(month, waived.month()));
            variable = join(Stream.of(variable, waived.work()));
            work = join(Stream.of(work, waived.work()));
        }
        List<Charge> clock = times(month, period.months());
        return new Bill(
                accruals,
                join(Stream.of(clock, variable)),
                new FixedAndVariableCharges(Negotiated.after(month, percent), Negotiated.after(work, percent)),
                Negotiated.after(join(Stream.of(work, clock)), percent));
    }

    /** The accruals in any slices of the estimate's period. Where the runs are moved to its dates, theirs are spread evenly. */
    List<Accruals> accrualsIn(Slices slices, EstimateContext context, Supplier<Timeline> timeline) {
        if (context.periods().movesRuns() || slices.size() == 1) {
            return accruals.stream()
                    .map(accrued -> accrued.spreadOver(slices, context.periods().runScale()))
                    .toList();
        }
        return slices.hasSameEdges(context.months())
                ? accruals
                : accrue(context, PoolCharges.of(context.placed(), slices), timeline, slices);
    }

    /** The shared charges that depend on when runs ran: what pools cost beyond their runs, and the credits that usage earns. */
    private static List<Accruals> accrue(
            EstimateContext context, Accruals pools, Supplier<Timeline> timeline, Slices slices) {
        Scenario scenario = context.scenario();

        if (!scenario.discounts().followDemand()) {
            return List.of(pools);
        }
        BillingPeriod period = context.periods().runs();
        if (period.span() == null || context.hasOnlyUndatedRuns()) {
            throw new BadSetting(
                    scenario.discounts().sustainedUse() ? "discounts.sustainedUse" : "discounts.commitments",
                    "This discount depends on when jobs run, and the history has no dates. Export with Start and End, or remove it.");
        }
        CommittableDemand demand = new CommittableDemand(
                timeline.get(),
                context.catalog(),
                scenario,
                period,
                context.workload().zone());
        return List.of(pools, DemandDiscounts.credits(demand, context.catalog(), scenario, slices));
    }

    private static List<Charge> join(Stream<List<Charge>> lists) {
        return lists.flatMap(List::stream).toList();
    }

    private static List<Charge> times(List<Charge> charges, double factor) {
        return charges.stream().map(charge -> charge.times(factor)).toList();
    }
}
