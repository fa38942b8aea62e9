package org.liftplan.core.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.databricks.PlanCost;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.pricing.PurchaseModel;

/** The uncertain assumptions of an estimate, and the bounds between which each is swung. The bounds are our own. */
final class SensitivityBounds {

    record Bound(String label, Supplier<Scenario> scenario) {}

    /** An assumption and its bounds. Where it has only one, the other is the scenario as it stands. */
    record Uncertain(String name, String range, List<Bound> bounds) {}

    private SensitivityBounds() {}

    static List<Uncertain> of(Estimate base) {
        Scenario now = base.scenario();
        Scenario.Cpu other = now.get(Keys.CPU) == Scenario.Cpu.THREAD ? Scenario.Cpu.CORE : Scenario.Cpu.THREAD;
        List<Uncertain> all = new ArrayList<>(List.of(
                new Uncertain(
                        "What a Slurm CPU is",
                        "a thread or a whole core",
                        List.of(new Bound(
                                other == Scenario.Cpu.CORE ? "a whole core" : "a thread",
                                () -> now.with(Keys.CPU, other)))),
                new Uncertain(
                        "Speed of Google's machines",
                        "0.75 to 1.25 times that in the scenario",
                        List.of(
                                new Bound("0.75 times the speed", () -> faster(now, 0.75)),
                                new Bound("1.25 times the speed", () -> faster(now, 1.25)))),
                range("Time to start a VM", seconds -> now.with(Keys.STARTUP_SECONDS, seconds), "30", "300", "seconds"),
                range(
                        "Memory where none is stated",
                        gib -> now.with(Keys.UNKNOWN_MEMORY, gib),
                        "2",
                        "8",
                        "GiB for each CPU")));
        if (now.get(Keys.PROCESSOR) == Processor.UNKNOWN || now.get(Keys.PROCESSOR) == Processor.EQUAL) {
            all.add(new Uncertain(
                    "Your processors",
                    "Cascade Lake to Turin",
                    List.of(
                            new Bound("Cascade Lake", () -> now.with(Keys.PROCESSOR, Processor.CASCADE_LAKE)),
                            new Bound("Turin", () -> now.with(Keys.PROCESSOR, Processor.TURIN)))));
        }
        all.addAll(ofClusters(base));
        if (now.usesSpot()) {
            all.add(range(
                    "Spot interruptions",
                    rate -> now.with(Keys.INTERRUPTIONS, rate),
                    "0.01",
                    "0.2",
                    "an hour for each node"));
            all.add(new Uncertain(
                    "Spot prices",
                    "14% lower to 40% higher",
                    List.of(
                            new Bound("14% lower", () -> spotPrices(base, 0.86)),
                            new Bound("40% higher", () -> spotPrices(base, 1.4)))));
        }
        return all;
    }

    private static List<Uncertain> ofClusters(Estimate base) {
        Scenario now = base.scenario();
        PlanCost cost = base.databricks();
        List<Uncertain> all = new ArrayList<>();
        if (cost.pricedApplications() > 0) {
            all.add(range(
                    "Time to start a Databricks node",
                    minutes -> now.withInPlan("startupMinutes", minutes),
                    "2",
                    "8",
                    "minutes"));
        }
        if (cost.assumesCores()) {
            all.add(range(
                    "Cores where vcores are in doubt",
                    gib -> now.withInPlan("gibPerCore", gib),
                    "2",
                    "8",
                    "GiB for each core"));
        }
        if (cost.plan().clusters().stream()
                .anyMatch(cluster -> cluster.software().photon())) {
            all.add(range(
                    "Photon's speed-up", times -> now.withInPlan("photonSpeedup", times), "1", "3", "times as fast"));
        }
        return all;
    }

    private static Uncertain range(
            String name, Function<Double, Scenario> change, String low, String high, String unit) {
        return new Uncertain(
                name,
                low + " to " + high + " " + unit,
                Stream.of(low, high)
                        .map(value -> new Bound(value + " " + unit, () -> change.apply(Double.valueOf(value))))
                        .toList());
    }

    private static Scenario faster(Scenario now, double factor) {
        return now.with(Keys.SPEED_FACTOR, Math.max(0.1, Math.min(10, now.get(Keys.SPEED_FACTOR) * factor)));
    }

    private static Scenario spotPrices(Estimate base, double factor) {
        Scenario now = base.scenario();
        Map<String, Double> prices = new TreeMap<>(now.priceOverrides());
        base.catalog().rateIds().stream()
                .filter(id -> id.contains("/" + now.region() + "/") && id.endsWith("/" + PurchaseModel.SPOT.key()))
                .forEach(id ->
                        prices.put(id, base.catalog().rate(id).orElseThrow().usd() * factor));
        return now.with(Keys.PRICE_OVERRIDES, prices);
    }
}
