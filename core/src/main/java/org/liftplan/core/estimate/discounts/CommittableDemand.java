package org.liftplan.core.estimate.discounts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.liftplan.core.estimate.demand.DemandCurve;
import org.liftplan.core.estimate.demand.Timeline;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.workload.Span;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.PurchaseModel;

/** The on-demand usage that commitments could cover, servers included and Spot left out. */
public final class CommittableDemand {
    private final Timeline timeline;
    private final Catalog catalog;
    private final Scenario scenario;
    private final int steps;
    private final List<Meter> meters;

    public CommittableDemand(Timeline timeline, Catalog catalog, Scenario scenario, Span period) {
        this.timeline = timeline;
        this.catalog = catalog;
        this.scenario = scenario;
        steps = timeline.stepsBefore(coveredUntil(scenario, period));
        meters = timeline.holdings().stream().flatMap(Meter::of).distinct().toList();
    }

    /** Start-up moves the last runs just past the period. They are still covered; what runs on for longer is not. */
    public static long coveredUntil(Scenario scenario, Span period) {
        return period.to() + (long) Math.ceil(scenario.placement().startupSeconds());
    }

    /** The families in use that a resource commitment can name. M2 counts as M1. */
    public List<String> families() {
        return meters.stream()
                .map(meter -> Meter.commitmentFamily(meter.family()))
                .distinct()
                .filter(family -> catalog.rate(id(family, "vcpu", PurchaseModel.COMMIT_3Y))
                        .isPresent())
                .sorted()
                .toList();
    }

    /** Before any commitment; custom shapes included. */
    public DemandCurve vcpus(String family) {
        return of(id(family, "vcpu", PurchaseModel.ON_DEMAND));
    }

    /** Before any commitment; without extended memory. */
    public DemandCurve memoryGib(String family) {
        return of(id(family, "memory", PurchaseModel.ON_DEMAND));
    }

    public DemandCurve gpus(String model) {
        return of("gpu/" + scenario.region() + "/" + model + "/" + PurchaseModel.ON_DEMAND.key());
    }

    Timeline timeline() {
        return timeline;
    }

    int coveredSteps() {
        return steps;
    }

    /**
     * The order of cover: the highest flexible discount first, and custom shapes before predefined ones. Among equals,
     * families that earn sustained use go first, which never overstates the saving.
     */
    List<Meter> inOrder(int years) {
        Lineup lineup = catalog.lineup();
        return meters.stream()
                .sorted(Comparator.<Meter>comparingDouble(meter -> -meter.flexibleShareOff(lineup, years))
                        .thenComparingInt(meter -> -meter.sustainedUsePercent(lineup))
                        .thenComparing(meter -> !meter.custom())
                        .thenComparing(meter -> meter.rate().id()))
                .toList();
    }

    /** The hourly fee that would just cover the usage eligible for a term, after the scenario's resource commitments. */
    public DemandCurve flexibleFee(int years) {
        List<Allowance> allowances = Pledge.of(catalog, scenario).stream()
                .map(pledge -> new Allowance(pledge, steps))
                .toList();
        double[] spend = new double[steps];
        for (Meter meter : inOrder(years)) {
            double shareOff = meter.flexibleShareOff(catalog.lineup(), years);
            if (shareOff > 0) {
                double[] usage = timeline.curve(meter::quantityIn);
                allowances.stream()
                        .filter(allowance -> allowance.covers(meter))
                        .forEach(allowance -> allowance.take(usage, 1, (step, units) -> {}));
                double usd = meter.rate().usd() * (1 - shareOff);
                Arrays.setAll(spend, step -> spend[step] + usage[step] * usd);
            }
        }
        return new DemandCurve(timeline, spend, 0, steps);
    }

    private DemandCurve of(String rateId) {
        List<Meter> covered = meters.stream()
                .filter(meter -> meter.committedAs().equals(rateId))
                .toList();
        return new DemandCurve(
                timeline,
                timeline.curve(holding -> covered.stream()
                        .mapToDouble(meter -> meter.quantityIn(holding))
                        .sum()),
                0,
                steps);
    }

    private String id(String family, String resource, PurchaseModel model) {
        return String.join("/", "vm", scenario.region(), Meter.commitmentFamily(family), resource, model.key());
    }
}
