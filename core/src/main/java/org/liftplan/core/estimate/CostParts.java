package org.liftplan.core.estimate;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.workload.columns.Column;

/**
 * The headline's figure, split so that assumptions multiply each other within a part, and add up across parts. Amounts
 * are as paid, and for a month wherever there is a monthly figure.
 */
public final class CostParts {

    /** All but the last follow the amount of work. */
    public enum Part {
        CPU_RUNS,
        GPU_RUNS,
        /** The work lost on Spot, which grows faster than a run's length. */
        CPU_RERUNS,
        GPU_RERUNS,
        STARTUP,
        APPLICATIONS,
        TRAFFIC,
        /** What sustained use and commitments take off, which is negative. */
        CREDITS,
        FIXED
    }

    private final Map<Part, Double> usd;

    private CostParts(Map<Part, Double> usd) {
        this.usd = usd;
    }

    public static CostParts of(ToDoubleFunction<Part> usd) {
        return new CostParts(new EnumMap<>(Maps.toMap(List.of(Part.values()), usd::applyAsDouble)));
    }

    public static CostParts of(Estimate estimate) {
        Map<Part, Double> usd = new EnumMap<>(Part.class);
        List<String> withGpus = estimate.context()
                .usedVms()
                .filter(vm -> vm.gpus() > 0)
                .map(Vm::name)
                .toList();
        for (Charge charge : estimate.bill().scaled().work()) {
            if (!Negotiated.is(charge)) {
                usd.merge(
                        partOf(charge, withGpus),
                        charge.usd() * scale(estimate) * (Negotiated.appliesTo(charge.line()) ? paid(estimate) : 1),
                        Double::sum);
            }
        }
        usd.merge(
                Part.FIXED,
                Charge.usd(estimate.bill().scaled().month())
                        * (estimate.monthlyUsd() == null
                                ? estimate.periods().whole().months()
                                : 1),
                Double::sum);
        return new CostParts(usd);
    }

    /** What some rows of the workload add to an estimate, before any credits. A row without a price adds nothing. */
    public static CostParts ofRuns(Estimate estimate, int[] rows) {
        Map<Part, Double> usd = new EnumMap<>(Part.class);
        int[] gpus = estimate.workload().values(Column.GPUS);
        PricedRuns runs = estimate.runs();
        double scale = runs.scale() * scale(estimate) * paid(estimate);
        for (int row : rows) {
            if (!Double.isNaN(runs.usd(row))) {
                usd.merge(gpus[row] > 0 ? Part.GPU_RUNS : Part.CPU_RUNS, runs.usd(row) * scale, Double::sum);
            }
        }
        return new CostParts(usd);
    }

    public double usd(Part part) {
        return usd.getOrDefault(part, 0.0);
    }

    public double usd() {
        return Arrays.stream(Part.values()).mapToDouble(this::usd).sum();
    }

    /** The subject of a pool's own charges ends with its VM's name in brackets. */
    private static Part partOf(Charge charge, List<String> withGpus) {
        if (charge.line().databricks()) {
            return Part.APPLICATIONS;
        }
        boolean gpus = withGpus.stream()
                .anyMatch(vm -> charge.subject().equals(vm) || charge.subject().endsWith("(" + vm + ")"));
        return switch (charge.line()) {
            case STARTUP -> Part.STARTUP;
            case EGRESS, NAT -> Part.TRAFFIC;
            case COMMITMENTS, DISCOUNTS -> Part.CREDITS;
            case RERUNS -> gpus ? Part.GPU_RERUNS : Part.CPU_RERUNS;
            default -> gpus ? Part.GPU_RUNS : Part.CPU_RUNS;
        };
    }

    private static double scale(Estimate estimate) {
        return Objects.requireNonNullElse(estimate.periods().whole().runsPerMonth(), 1.0);
    }

    private static double paid(Estimate estimate) {
        return 1 - estimate.scenario().discounts().negotiatedPercent() / 100;
    }
}
