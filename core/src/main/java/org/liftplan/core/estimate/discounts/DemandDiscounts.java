package org.liftplan.core.estimate.discounts;

import java.time.Instant;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.liftplan.core.estimate.charges.Accrual;
import org.liftplan.core.estimate.charges.Accruals;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.demand.DemandCurve;
import org.liftplan.core.estimate.demand.Timeline;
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
    private final Timeline timeline;
    private final Slices slices;
    private final Accruals accruals;

    private DemandDiscounts(Catalog catalog, Timeline timeline, Slices slices) {
        this.catalog = catalog;
        this.timeline = timeline;
        this.slices = slices;
        accruals = new Accruals(slices.size());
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
        DemandDiscounts discounts = new DemandDiscounts(catalog, demand.timeline(), slices);
        List<Allowance> resources = Pledge.of(catalog, scenario).stream()
                .map(pledge -> new Allowance(pledge, demand.coveredSteps()))
                .toList();
        SortedMap<Integer, Allowance> flexible = new TreeMap<>(Comparator.reverseOrder());
        for (int years : List.of(1, 3)) {
            if (flexible(scenario, years).hour().quantity() > 0) {
                flexible.put(years, new Allowance(flexible(scenario, years), demand.coveredSteps()));
            }
        }
        for (Meter meter : demand.inOrder(flexible.isEmpty() ? 3 : flexible.firstKey())) {
            double[] usage = demand.timeline().curve(meter::quantityIn);
            resources.stream()
                    .filter(allowance -> allowance.covers(meter))
                    .forEach(allowance -> discounts.coverResource(meter, usage, allowance));
            flexible.forEach((years, allowance) -> discounts.coverSpend(meter, usage, allowance, years));
            if (scenario.discounts().sustainedUse() && meter.sustainedUsePercent(catalog.lineup()) > 0) {
                discounts.sustain(meter, usage);
            }
        }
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

    private void coverResource(Meter meter, double[] usage, Allowance allowance) {
        Pledge pledge = allowance.pledge();
        double[] unitHours = take(usage, allowance, 1);
        // M2 is priced as M1 plus a premium, and a commitment leaves the premium to be paid.
        Rate worth =
                meter.custom() ? meter.rate() : catalog.rate(pledge.covers()).orElseThrow();
        accruals.add(
                new Accrual(
                        new Charge(
                                Line.DISCOUNTS, "covered by " + pledge.subject(), new Metered(meter.item(), -1, worth)),
                        new Accrual.Cover(pledge.hour().rate(), meter.rate(), 1)),
                unitHours);
        if (meter.custom()) {
            accruals.add(
                    Line.COMMITMENTS,
                    "5% more for custom shapes under " + pledge.subject(),
                    new Metered(meter.item(), CUSTOM_PREMIUM, pledge.hour().rate()),
                    unitHours);
        }
    }

    private void coverSpend(Meter meter, double[] usage, Allowance allowance, int years) {
        double shareOff = meter.flexibleShareOff(catalog.lineup(), years);
        if (shareOff > 0 && meter.rate().usd() > 0) {
            double cost = meter.rate().usd() * (1 - shareOff);
            Charge credit = new Charge(
                    Line.DISCOUNTS,
                    meter.family() + " covered by the " + allowance.pledge().subject(),
                    new Metered(meter.item(), -1, meter.rate()));
            accruals.add(
                    new Accrual(
                            credit, new Accrual.Cover(allowance.pledge().hour().rate(), meter.rate(), cost)),
                    take(usage, allowance, cost));
        }
    }

    private double[] take(double[] usage, Allowance allowance, double cost) {
        double[] unitHours = new double[slices.size()];
        allowance.take(
                usage,
                cost,
                (step, units) -> unitHours[slices.indexOf(timeline.start(step))] += units * timeline.hours(step));
        return unitHours;
    }

    private void sustain(Meter meter, double[] usage) {
        int percent = meter.sustainedUsePercent(catalog.lineup());
        double[] freeUnitHours = new double[slices.size()];
        int first = 0;
        while (first < usage.length) {
            YearMonth month =
                    YearMonth.from(Instant.ofEpochSecond(timeline.start(first)).atZone(Timeline.BILLING_ZONE));
            int end = timeline.stepsBefore(month.plusMonths(1)
                    .atDay(1)
                    .atStartOfDay(Timeline.BILLING_ZONE)
                    .toEpochSecond());
            DemandCurve curve = new DemandCurve(timeline, usage, first, end);
            double monthHours = SustainedUse.hoursOf(month);
            double free = curve.sumOverLayers(hours -> SustainedUse.freeHours(percent, hours, monthHours));
            for (int step = first; free > 0 && step < end; step++) {
                freeUnitHours[slices.indexOf(timeline.start(step))] +=
                        free * usage[step] * timeline.hours(step) / curve.unitHours();
            }
            first = end;
        }
        accruals.add(
                Line.DISCOUNTS,
                meter.family() + " sustained use",
                new Metered(meter.item(), -1, meter.rate()),
                freeUnitHours);
    }
}
