package org.liftplan.core.estimate.discounts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Accrual;
import org.liftplan.core.estimate.charges.Accruals;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.scenario.Commitment;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Slices;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.Unit;

/** The discounts that depend on when VMs are up. Resource commitments come first, then flexible ones, and sustained use applies to what is left. No usage gets two discounts. */
public final class DemandDiscounts {
    private static final double CUSTOM_PREMIUM = 0.05;

    private final Catalog catalog;
    private final Settlement settlement;
    private final Accruals accruals;

    /** What to accrue once the usage is settled. */
    private final List<Runnable> entries = new ArrayList<>();

    private DemandDiscounts(Catalog catalog, Settlement settlement, int slices) {
        this.catalog = catalog;
        this.settlement = settlement;
        accruals = new Accruals(slices);
    }

    /** The fees for one month, used or not. */
    public static List<Charge> monthlyFees(Catalog catalog, Scenario scenario) {
        return Stream.concat(
                        CommittedResource.of(catalog, scenario).stream(),
                        Stream.of(flexible(scenario, 3), flexible(scenario, 1)))
                .filter(committed -> committed.hour().quantity() > 0)
                .map(committed -> new Charge(
                        Line.COMMITMENTS, committed.subject(), committed.hour().times(Unit.HOURS_PER_MONTH)))
                .toList();
    }

    /** The credits for the period, each in the slice of the usage that earned it. */
    public static Accruals credits(CommittableDemand demand, Catalog catalog, Scenario scenario, Slices slices) {
        List<Allowance> resources = CommittedResource.of(catalog, scenario).stream()
                .map(Allowance::new)
                .toList();
        List<Integer> terms = Stream.of(3, 1)
                .filter(years -> flexible(scenario, years).hour().quantity() > 0)
                .toList();
        FlexibleCover cover = new FlexibleCover(slices.size());
        Settlement settlement = new Settlement(slices, resources, cover, demand);
        DemandDiscounts discounts = new DemandDiscounts(catalog, settlement, slices.size());
        Map<Meter, FlexibleCover.Usage> eligible = new HashMap<>();
        for (Meter meter : demand.inOrder(3)) {
            List<Claim> claims = resources.stream()
                    .filter(allowance -> allowance.covers(meter))
                    .map(allowance -> discounts.coverResource(meter, allowance))
                    .toList();
            boolean sustains = scenario.discounts().sustainedUse() && meter.sustainedUsePercent(catalog.lineup()) > 0;
            UsageSink rest = sustains ? discounts.sustain(meter, slices.size()) : UsageSink.NONE;
            if (terms.stream().anyMatch(years -> meter.takesFlexible(catalog.lineup(), years))) {
                FlexibleCover.Usage usage = cover.usage(rest);
                eligible.put(meter, usage);
                rest = usage;
            }
            settlement.add(meter, claims, rest);
        }
        for (int years : terms) {
            CommittedResource committed = flexible(scenario, years);
            cover.addFee(committed.hour().quantity());
            for (Meter meter : demand.inOrder(years)) {
                if (meter.takesFlexible(catalog.lineup(), years)) {
                    double cost = meter.flexibleUsd(catalog.lineup(), years);
                    double[] unitHours = cover.cover(Objects.requireNonNull(eligible.get(meter)), cost);
                    Accrual credit = covered(meter, committed, meter.rate(), cost);
                    discounts.entries.add(() -> discounts.accruals.add(credit, unitHours));
                }
            }
        }
        settlement.run();
        discounts.entries.forEach(Runnable::run);
        return discounts.accruals;
    }

    private static CommittedResource flexible(Scenario scenario, int years) {
        double usdPerHour = scenario.discounts().commitments().stream()
                .mapToDouble(each ->
                        each instanceof Commitment.Flexible spend && spend.years() == years ? spend.usdPerHour() : 0)
                .sum();
        Rate dollar = new Rate("scenario/commitments/flexible/commit_" + years + "y", 1, Unit.USD, null);
        return new CommittedResource(
                "flexible " + years + "-year commitment", "", new Metered("committed spend", usdPerHour, dollar));
    }

    private Claim coverResource(Meter meter, Allowance allowance) {
        Claim claim = allowance.claim();
        entries.add(() -> accrueResource(meter, allowance.committed(), settlement.coveredUnitHours(claim)));
        return claim;
    }

    private void accrueResource(Meter meter, CommittedResource committed, double[] unitHours) {
        // M2 is priced as M1 plus a premium, and a commitment leaves the premium to be paid.
        Rate worth =
                meter.custom() ? meter.rate() : catalog.rate(committed.covers()).orElseThrow();
        accruals.add(covered(meter, committed, worth, 1), unitHours);
        if (meter.custom()) {
            accruals.add(
                    Line.COMMITMENTS,
                    "5% more for custom shapes under the " + committed.subject(),
                    new Metered(meter.item(), CUSTOM_PREMIUM, committed.hour().rate()),
                    unitHours);
        }
    }

    private SustainedMeter sustain(Meter meter, int slices) {
        SustainedMeter sustained = new SustainedMeter(meter.sustainedUsePercent(catalog.lineup()), slices);
        settlement.add(sustained);
        entries.add(() -> accruals.add(
                Line.DISCOUNTS,
                meter.family() + " sustained use",
                new Metered(meter.item(), -1, meter.rate()),
                sustained.freeUnitHours()));
        return sustained;
    }

    /** The credit for a unit-hour that a commitment covers, which spends {@code feeUnits} of it. */
    private static Accrual covered(Meter meter, CommittedResource committed, Rate worth, double feeUnits) {
        String subject = meter.family() + " covered by the " + committed.subject();
        Charge credit = new Charge(Line.DISCOUNTS, subject, new Metered(meter.item(), -1, worth));
        return new Accrual(credit, new Accrual.Cover(committed.hour().rate(), meter.rate(), feeUnits));
    }
}
