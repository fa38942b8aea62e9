package org.liftplan.app.cli.json;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.TypeCurve;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.MeasuredIo;
import org.liftplan.core.estimate.RuleCost;
import org.liftplan.core.estimate.ShapeCost;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.mapping.Vm;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;
import org.liftplan.pricing.MachineType;

/** The parts of an estimate's JSON that say how to set the cluster up. */
public final class SetupJson {
    private static final int SAMPLES = 200;

    private record Setup(
            List<?> discountCharges,
            List<?> pools,
            List<RuleRow> rules,
            Optional<Peaks> quota,
            Optional<Move> move,
            Optional<MeasuredIo> measuredIo,
            @Nullable StorageJson storage) {}

    private record RuleRow(int number, String text, long runs, long unpricedRuns, double usd) {}

    private record Peaks(
            Map<String, Long> vcpus,
            Map<String, Long> gpus,
            Map<String, Long> diskGib,
            long preemptibleVcpus,
            Map<String, Long> preemptibleGpus) {}

    private record Move(double gib, double days, @Nullable Double exitUsd) {}

    private record Choice(@Nullable Machine machine, List<Machine> runnersUp) {}

    private record Machine(
            String name,
            String model,
            int vcpus,
            double memoryGib,
            double gpus,
            @Nullable String gpuModel,
            double usdPerHour,
            double speed) {}

    private record Pool(String name, long runs, int peakNodes, double nodeHours, double utilisation, double usd) {}

    private record PoolTimes(Waits waitSeconds, @Nullable Waits recordedWaitSeconds, List<Nodes> nodesOverTime) {}

    private record Nodes(Instant from, double mean, int peak) {}

    private record Size(
            int cpus,
            @Nullable Integer memoryMib,
            int gpus,
            @Nullable String gpuType) {}

    private record ShapeRow(
            @Nullable Integer rule,
            long runs,
            long unpricedRuns,
            @Nullable Double usd,
            @Nullable Double unusedShare,
            @Nullable String cliff) {}

    private record Curve(Basis basis, List<TypeCurve.Point> points) {}

    private SetupJson() {}

    public static Object of(Estimate estimate) {
        return new Setup(
                estimate.charges().stream()
                        .filter(charge -> charge.line() == Line.COMMITMENTS || charge.line() == Line.DISCOUNTS)
                        .map(charge -> Json.merge(EstimateJson.charge(charge), Map.of("subject", charge.subject())))
                        .toList(),
                Json.each(estimate.runs().pools(), SetupJson::pool),
                Json.each(estimate.runs().byRule(), SetupJson::rule),
                estimate.quota()
                        .map(most -> new Peaks(
                                most.vcpusByFamily(),
                                most.gpusByModel(),
                                most.diskGibByProduct(),
                                most.preemptibleVcpus(),
                                most.preemptibleGpusByModel())),
                estimate.move().map(move -> new Move(move.gib(), move.days(), move.exitUsd())),
                estimate.runs().measuredIo(),
                estimate.withoutStorage() ? null : StorageJson.of(estimate.storage()));
    }

    public static Object shapes(Estimate estimate) {
        return Map.of("shapes", Json.each(estimate.runs().byShape(), SetupJson::shape));
    }

    public static Object typeCurve(TypeCurve curve) {
        return new Curve(curve.basis(), curve.points());
    }

    static Object choice(@Nullable Candidate chosen, List<Candidate> runnersUp) {
        return new Choice(chosen == null ? null : machine(chosen), Json.each(runnersUp, SetupJson::machine));
    }

    private static Machine machine(Candidate candidate) {
        Vm vm = candidate.vm();
        MachineType type = vm.machine();
        return new Machine(
                type.name(),
                vm.purchase().key(),
                type.vcpus(),
                type.memoryGib(),
                vm.gpus(),
                Json.orNull(vm.gpuModel()),
                vm.usdPerHour(),
                candidate.speed());
    }

    private static RuleRow rule(RuleCost cost) {
        return new RuleRow(
                cost.number(), ScenarioFormat.describe(cost.rule()), cost.runs(), cost.unpricedRuns(), cost.usd());
    }

    private static Object pool(PoolReport pool) {
        List<Nodes> nodes = Json.each(
                pool.nodesOverTime(SAMPLES),
                at -> new Nodes(Instant.ofEpochSecond(at.span().from()), at.meanNodes(), at.peakNodes()));
        return Json.merge(
                new Pool(pool.name(), pool.runs(), pool.peakNodes(), pool.nodeHours(), pool.utilisation(), pool.usd()),
                choice(pool.machine(), pool.runnersUp()),
                new PoolTimes(pool.waits(), pool.recordedWaits(), nodes));
    }

    private static Object shape(ShapeCost row) {
        Shape shape = row.shape();
        Integer memory = shape.memoryMib() == Column.UNKNOWN ? null : shape.memoryMib();
        Integer rule = row.ruleNumber() == 0 ? null : row.ruleNumber();
        return Json.merge(
                new Size(shape.cpus(), memory, shape.gpus(), Json.orNull(shape.gpuType())),
                new ShapeRow(
                        rule, row.runs(), row.unpricedRuns(), row.usd(), row.unusedShare(), Json.orNull(row.cliff())),
                choice(row.chosen(), row.runnersUp()));
    }
}
