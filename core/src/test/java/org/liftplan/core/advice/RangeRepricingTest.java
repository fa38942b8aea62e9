package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.estimate.CostParts;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Processor;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

/** Holds the draws, which combine a few prices, against pricing each of them in full. */
class RangeRepricingTest {
    private static final int REPRICED = 200;

    private static Workload mixedWork(int longestHours) {
        return history(IntStream.range(0, 90)
                .mapToObj(run -> switch (run % 9) {
                    case 0 -> job(run + 1, run * HOUR, 2 * HOUR, "cpu=4,mem=16G,gres/gpu:a100=1,gres/gpu=1");
                    case 1 -> job(run + 1, run * HOUR, longestHours * HOUR, "cpu=32,mem=100G");
                    case 2 -> job(run + 1, run * HOUR, 3 * HOUR, "cpu=8");
                    case 3 -> job(run + 1, run * HOUR, 4 * HOUR, "cpu=4,mem=60G");
                    default -> job(run + 1, run * HOUR, 600, "cpu=16,mem=24G");
                })
                .toArray(String[]::new));
    }

    /** Runs of 30 hours are on the edge of falling back on demand, so that any assumption tips them all at once. */
    @ParameterizedTest
    @CsvSource({
        "purchase=on-demand, 9, 1",
        "placement.mode=shared-pool, 9, 2",
        "purchase=spot, 9, 5",
        "purchase=spot, 30, 20"
    })
    void theDrawsAreCloseToTheirRealPrices(String setting, int longestHours, double percent) {
        Workload history = mixedWork(longestHours);
        Scenario scenario = bare(
                        setting,
                        "spot.fallbackBy=recorded-time",
                        "repeatsPerMonth=8",
                        "machines.processor=unknown",
                        "discounts.negotiatedPercent=10")
                .withDefault(Keys.STARTUP_SECONDS);
        Estimate base = estimate(history, scenario);
        Range range = Range.of(base, Progress.NONE);
        assertThat(range.baseUsd()).isCloseTo(base.monthlyUsd(), withinPercentage(1e-9));

        Map<String, double[]> positions = new TreeMap<>();
        Uncertainties.of(base, CostParts.of(base))
                .forEach(each -> positions.put(each.setting(), each.positions(Range.DRAWS)));
        assertThat(positions).hasSizeGreaterThanOrEqualTo(5);
        List<Double> real = new ArrayList<>();
        double error = 0;
        for (int draw = 0; draw < REPRICED; draw++) {
            Scenario drawn = scenario;
            for (Map.Entry<String, double[]> each : positions.entrySet()) {
                drawn = at(drawn, each.getKey(), each.getValue()[draw]);
            }
            real.add(estimate(history, drawn).monthlyUsd());
            error += Math.abs(range.draws().get(draw).usd() / real.get(draw) - 1) / REPRICED;
        }
        Range.Interval priced = Range.Interval.of(real.stream().mapToDouble(usd -> usd));
        Range.Interval combined =
                Range.Interval.of(range.draws().stream().limit(REPRICED).mapToDouble(Range.Draw::usd));

        assertThat(error).isLessThan(percent / 100);
        assertThat(combined.lowUsd()).isCloseTo(priced.lowUsd(), withinPercentage(percent));
        assertThat(combined.highUsd()).isCloseTo(priced.highUsd(), withinPercentage(percent));
    }

    /** A processor between two generations is Milan with every speed corrected. */
    private static Scenario at(Scenario scenario, String setting, double position) {
        double speed = scenario.get(Keys.SPEED_FACTOR);
        return switch (setting) {
            case "machines.cpu" -> scenario.with(Keys.CPU, position < 0 ? Scenario.Cpu.THREAD : Scenario.Cpu.CORE);
            case "machines.processor" ->
                scenario.with(
                        Keys.SPEED_FACTOR,
                        speed
                                * Processor.MILAN.speed()
                                / between(
                                        Processor.CASCADE_LAKE.speed(),
                                        Processor.MILAN.speed(),
                                        Processor.TURIN.speed(),
                                        position));
            case "machines.speedFactor" -> scenario.with(Keys.SPEED_FACTOR, speed * between(0.75, 1, 1.25, position));
            case "machines.unknownMemoryGibPerCpu" -> scenario.with(Keys.UNKNOWN_MEMORY, between(2, 4, 8, position));
            case "placement.startupSeconds" -> scenario.with(Keys.STARTUP_SECONDS, between(30, 90, 300, position));
            case "spot.interruptionsPerHour" -> scenario.with(Keys.INTERRUPTIONS, between(0.01, 0.05, 0.2, position));
            case "priceOverrides" -> scenario.with(Keys.PRICE_OVERRIDES, spotPrices(between(0.86, 1, 1.4, position)));
            default -> throw new IllegalArgumentException(setting);
        };
    }

    private static Map<String, Double> spotPrices(double factor) {
        Map<String, Double> prices = new TreeMap<>();
        Catalog.bundled().rateIds().stream()
                .filter(id -> id.contains("/us-central1/") && id.endsWith("/spot"))
                .forEach(id ->
                        prices.put(id, Catalog.bundled().rate(id).orElseThrow().usd() * factor));
        return prices;
    }

    private static double between(double lower, double middle, double upper, double position) {
        return middle + Math.abs(position) * ((position < 0 ? lower : upper) - middle);
    }
}
