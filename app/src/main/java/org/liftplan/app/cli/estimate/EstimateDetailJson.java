package org.liftplan.app.cli.estimate;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.cli.kit.JsonObject;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.ShapeCost;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.mapping.Candidate;
import org.liftplan.core.estimate.placement.PoolReport;
import org.liftplan.core.estimate.placement.Waits;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.workload.Shape;
import org.liftplan.core.workload.columns.Column;

/** The parts of an estimate's JSON that say how to set the cluster up. */
final class EstimateDetailJson {
    private static final int SAMPLES = 200;

    private EstimateDetailJson() {}

    static JsonObject addTo(JsonObject json, Estimate estimate, boolean shapes) {
        json.put(
                        "discountCharges",
                        estimate.charges().stream()
                                .filter(charge -> charge.line() == Line.COMMITMENTS || charge.line() == Line.DISCOUNTS)
                                .map(charge -> ChargeOutput.json(charge).put("subject", charge.subject()))
                                .toList())
                .put(
                        "pools",
                        estimate.pools().stream().map(EstimateDetailJson::pool).toList())
                .put(
                        "rules",
                        estimate.byRule().stream()
                                .map(rule -> JsonObject.of("number", rule.number())
                                        .put("text", ScenarioFormat.describe(rule.rule()))
                                        .put("runs", rule.runs())
                                        .put("unpricedRuns", rule.unpricedRuns())
                                        .put("usd", rule.usd()))
                                .toList())
                .put(
                        "quota",
                        estimate.quota()
                                .map(quota -> JsonObject.of("vcpus", object(quota.vcpusByFamily()))
                                        .put("gpus", object(quota.gpusByModel()))
                                        .put("diskGib", object(quota.diskGibByProduct())))
                                .orElse(null))
                .put(
                        "move",
                        estimate.move()
                                .map(move -> JsonObject.of("gib", move.gib())
                                        .put("days", move.days())
                                        .put("exitUsd", move.exitUsd()))
                                .orElse(null))
                .put(
                        "measuredIo",
                        estimate.measuredIo()
                                .map(io -> JsonObject.of("runs", io.runs())
                                        .put("readGib", io.readGib())
                                        .put("writtenGib", io.writtenGib()))
                                .orElse(null));
        return shapes
                ? json.put(
                        "shapes",
                        estimate.byShape().stream()
                                .map(EstimateDetailJson::shape)
                                .toList())
                : json;
    }

    private static JsonObject pool(PoolReport pool) {
        return JsonObject.of("name", pool.name())
                .put("machine", ChargeOutput.json(pool.machine()))
                .put(
                        "runnersUp",
                        pool.runnersUp().stream().map(ChargeOutput::json).toList())
                .put("runs", pool.runs())
                .put("peakNodes", pool.peakNodes())
                .put("nodeHours", pool.nodeHours())
                .put("utilisation", pool.utilisation())
                .put("usd", pool.usd())
                .put("waitSeconds", waits(pool.waits()))
                .put("recordedWaitSeconds", waits(pool.recordedWaits()))
                .put(
                        "nodesOverTime",
                        pool.nodesOverTime(SAMPLES).stream()
                                .map(sample -> JsonObject.of(
                                                "from",
                                                Instant.ofEpochSecond(
                                                        sample.span().from()))
                                        .put("mean", sample.meanNodes())
                                        .put("peak", sample.peakNodes()))
                                .toList());
    }

    private static @Nullable JsonObject waits(@Nullable Waits waits) {
        return waits == null
                ? null
                : JsonObject.of("mean", waits.mean())
                        .put("median", waits.median())
                        .put("p95", waits.p95())
                        .put("longest", waits.longest());
    }

    private static JsonObject shape(ShapeCost row) {
        Shape shape = row.shape();
        Candidate chosen = row.chosen();
        return JsonObject.of("cpus", shape.cpus())
                .put("memoryMib", shape.memoryMib() == Column.UNKNOWN ? null : shape.memoryMib())
                .put("gpus", shape.gpus())
                .put("gpuType", shape.gpuType().isEmpty() ? null : shape.gpuType())
                .put("rule", row.ruleNumber() == 0 ? null : row.ruleNumber())
                .put("runs", row.runs())
                .put("unpricedRuns", row.unpricedRuns())
                .put("usd", row.usd())
                .put("machine", chosen == null ? null : ChargeOutput.json(chosen))
                .put("unusedShare", row.unusedShare())
                .put(
                        "runnersUp",
                        row.runnersUp().stream().map(ChargeOutput::json).toList())
                .put("cliff", row.cliff().isEmpty() ? null : row.cliff());
    }

    private static JsonObject object(Map<String, Long> amounts) {
        JsonObject json = new JsonObject();
        amounts.forEach(json::put);
        return json;
    }
}
