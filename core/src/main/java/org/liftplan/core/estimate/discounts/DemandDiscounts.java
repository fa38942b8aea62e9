package org.liftplan.core.estimate.discounts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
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

/** Resource commitments, then flexible ones, then sustained use on what is left. No usage gets two discounts. */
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
                        Pledge.of(catalog, scenario).stream(), Stream.of(flexible(scenario, 3), flexible(scenario, 1)))
                .filter(pledge -> pledge.hour().quantity() > 0)
                .map(pledge -> new Charge(
                        Line.COMMITMENTS, pledge.subject(), pledge.hour().times(Unit.HOURS_PER_MONTH)))
                .toList();
    }

    /** The credits for the period, each in the slice of the usage that earned it. */
    public static Accruals credits(CommittableDemand demand, Catalog catalog, Scenario scenario, Slices slices) {
        List<Allowance> resources =
                Pledge.of(catalog, scenario).stream().map(Allowance::new).toList();
        SortedMap<Integer, Allowance> flexible = new TreeMap<>(Comparator.reverseOrder());
        for (int years : List.of(1, 3)) {
            if (flexible(scenario, years).hour().quantity() > 0) {
                flexible.put(years, new Allowance(flexible(scenario, years)));
            }
        }
        Settlement settlement = new Settlement(
                slices,
                Stream.concat(resources.stream(), flexible.values().stream()).toList(),
                demand.coveredUntil());
        DemandDiscounts discounts = new DemandDiscounts(catalog, settlement, slices.size());
        for (Meter meter : demand.inOrder(flexible.isEmpty() ? 3 : flexible.firstKey())) {
            List<Claim> claims = new ArrayList<>();
            resources.stream()
                    .filter(allowance -> allowance.covers(meter))
                    .forEach(allowance -> claims.add(discounts.coverResource(meter, allowance)));
            flexible.forEach((years, allowance) ->
                    discounts.coverSpend(meter, allowance, years).ifPresent(claims::add));
            boolean sustains = scenario.discounts().sustainedUse() && meter.sustainedUsePercent(catalog.lineup()) > 0;
            settlement.add(meter, claims, sustains ? discounts.sustain(meter, slices.size()) : null);
        }
        settlement.run(demand.timeline());
        discounts.entries.forEach(Runnable::run);
        return discounts.accruals;
    }

    private static Pledge flexible(Scenario scenario, int years) {
        double usdPerHour = scenario.discounts().commitments().stream()
                .mapToDouble(each ->
                        each instanceof Commitment.Flexible spend && spend.years() == years ? spend.usdPerHour() : 0)
                .sum();
        Rate dollar = new Rate("scenario/commitments/flexible/commit_" + years + "y", 1, Unit.USD, null);
        return new Pledge(
                "flexible " + years + "-year commitment", "", new Metered("committed spend", usdPerHour, dollar));
    }

    private Claim coverResource(Meter meter, Allowance allowance) {
        Claim claim = allowance.claim(1);
        entries.add(() -> accrueResource(meter, allowance.pledge(), settlement.coveredUnitHours(claim)));
        return claim;
    }

    private void accrueResource(Meter meter, Pledge pledge, double[] unitHours) {
        // M2 is priced as M1 plus a premium, and a commitment leaves the premium to be paid.
        Rate worth =
                meter.custom() ? meter.rate() : catalog.rate(pledge.covers()).orElseThrow();
        accruals.add(
                new Accrual(
                        new Charge(
                                Line.DISCOUNTS,
                                meter.family() + " covered by the " + pledge.subject(),
                                new Metered(meter.item(), -1, worth)),
                        new Accrual.Cover(pledge.hour().rate(), meter.rate(), 1)),
                unitHours);
        if (meter.custom()) {
            accruals.add(
                    Line.COMMITMENTS,
                    "5% more for custom shapes under the " + pledge.subject(),
                    new Metered(meter.item(), CUSTOM_PREMIUM, pledge.hour().rate()),
                    unitHours);
        }
    }

    private Optional<Claim> coverSpend(Meter meter, Allowance allowance, int years) {
        double shareOff = meter.flexibleShareOff(catalog.lineup(), years);
        if (shareOff <= 0 || meter.rate().usd() <= 0) {
            return Optional.empty();
        }
        double cost = meter.rate().usd() * (1 - shareOff);
        Claim claim = allowance.claim(cost);
        Charge credit = new Charge(
                Line.DISCOUNTS,
                meter.family() + " covered by the " + allowance.pledge().subject(),
                new Metered(meter.item(), -1, meter.rate()));
        entries.add(() -> accruals.add(
                new Accrual(credit, new Accrual.Cover(allowance.pledge().hour().rate(), meter.rate(), cost)),
                settlement.coveredUnitHours(claim)));
        return Optional.of(claim);
    }

    private SustainedMeter sustain(Meter meter, int slices) {
        SustainedMeter sustained = new SustainedMeter(meter.sustainedUsePercent(catalog.lineup()), slices);
        entries.add(() -> accruals.add(
                Line.DISCOUNTS,
                meter.family() + " sustained use",
                new Metered(meter.item(), -1, meter.rate()),
                sustained.freeUnitHours()));
        return sustained;
    }
}
