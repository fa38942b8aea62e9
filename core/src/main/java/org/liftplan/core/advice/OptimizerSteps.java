package org.liftplan.core.advice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Provenance;
import org.liftplan.core.settings.Values;

/**
 * The steps that led from a baseline to an optimized scenario, read back from its {@link Provenance} without pricing
 * anything again. Amounts are on the headline's basis.
 */
public record OptimizerSteps(String from, double fromUsd, List<Optimized.Step> steps) {
    /** Empty if the scenario was not optimized, or if its settings, its history or its prices have changed since. */
    public static Optional<OptimizerSteps> of(Estimate estimate) {
        return estimate.scenario()
                .get(Keys.OPTIMIZED)
                .filter(kept -> estimate.hasFigure()
                        && kept.digest().equals(digest(estimate, kept.from(), kept.fromUsd(), kept.steps())))
                .map(OptimizerSteps::read);
    }

    /** A search that starts from an optimized scenario adds to its steps, so that they still run from the baseline. */
    static Provenance remember(Optimized found) {
        OptimizerSteps earlier = of(found.start())
                .orElseGet(() -> new OptimizerSteps(found.start().scenario().name(), found.startUsd(), List.of()));
        List<Provenance.Step> steps = Stream.concat(earlier.steps.stream(), found.steps().stream())
                .map(OptimizerSteps::kept)
                .toList();
        return new Provenance(
                earlier.from, earlier.fromUsd, steps, digest(found.best(), earlier.from, earlier.fromUsd, steps));
    }

    public double endUsd() {
        return steps.get(steps.size() - 1).afterUsd();
    }

    private static Provenance.Step kept(Optimized.Step step) {
        Downturn downturn = step.downturn();
        return new Provenance.Step(
                step.lever().key(),
                step.change(),
                step.risk(),
                step.afterUsd(),
                step.turnaround().beforeSeconds(),
                step.turnaround().afterSeconds(),
                step.turnaround().unknownWait(),
                downturn == null ? null : downturn.committedUsd(),
                downturn == null ? null : downturn.uncommittedUsd());
    }

    private static OptimizerSteps read(Provenance kept) {
        List<Optimized.Step> steps = new ArrayList<>();
        double before = kept.fromUsd();
        for (Provenance.Step step : kept.steps()) {
            Double committed = step.committedUsd();
            steps.add(new Optimized.Step(
                    Lever.valueOf(step.lever().toUpperCase(Locale.ROOT)),
                    step.change(),
                    before - step.afterUsd(),
                    step.afterUsd(),
                    new Turnaround(step.secondsBefore(), step.secondsAfter(), step.unknownWait()),
                    step.risk(),
                    committed == null ? null : new Downturn(committed, Objects.requireNonNull(step.uncommittedUsd()))));
            before = step.afterUsd();
        }
        return new OptimizerSteps(kept.from(), kept.fromUsd(), List.copyOf(steps));
    }

    /**
     * The history is known by its period, its runs and what they cost. Settings at their default are left out, so that a
     * version with a new setting still shows the steps.
     */
    private static String digest(Estimate end, String from, double fromUsd, List<Provenance.Step> steps) {
        Values values = end.scenario().values();
        List<String> settings = Keys.all().stream()
                .filter(key -> Comparison.bearsOnCost(key) && !key.equals(Keys.PRICES))
                .filter(key -> !values.get(key).equals(key.defaultValue()))
                .map(key -> key + "=" + values.write(key))
                .sorted()
                .toList();
        List<Object> grounds = List.of(
                settings,
                end.catalog().id(),
                String.valueOf(end.period()),
                end.pricedRuns(),
                Math.round(100 * end.totalUsd()),
                Math.round(100 * Basis.of(end).usd(end)),
                from,
                fromUsd,
                steps);
        return "sha256-" + Hashing.sha256().hashString(grounds.toString(), UTF_8);
    }
}
