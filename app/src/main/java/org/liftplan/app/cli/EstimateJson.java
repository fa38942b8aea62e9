package org.liftplan.app.cli;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Coverage;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Span;

/** An estimate as JSON. Nothing is rounded. */
final class EstimateJson {
    private static final int MOST_JOBS_LISTED = 10_000;

    private EstimateJson() {}

    static JsonObject of(Estimate estimate, List<String> warnings, @Nullable Grouping grouping) {
        Span period = estimate.period();
        Coverage coverage = estimate.coverage();
        JsonObject lines = new JsonObject();
        Arrays.stream(Line.values()).forEach(line -> lines.put(line.key(), estimate.usd(line)));
        JsonObject json = JsonObject.of("scenario", estimate.scenario().name())
                .put("region", estimate.scenario().region())
                .put("totalUsd", estimate.totalUsd())
                .put("monthlyUsd", estimate.monthlyUsd())
                .put("withoutStorage", estimate.withoutStorage())
                .put("periodHours", period == null ? null : period.hours())
                .put("periodFrom", period == null ? null : Instant.ofEpochSecond(period.from()))
                .put("periodTo", period == null ? null : Instant.ofEpochSecond(period.to()))
                .put("lines", lines)
                .put("pricedRuns", estimate.pricedRuns())
                .put("unpricedRuns", coverage.unpricedRuns())
                .put("unpricedCpuShare", coverage.unpricedShare())
                .put("outsidePeriodCpuShare", coverage.outsideShare())
                .put(
                        "unpriced",
                        coverage.unpriced().stream()
                                .map(group -> JsonObject.of("reason", group.reason())
                                        .put("remedy", group.remedy())
                                        .put("runs", group.runs().size())
                                        .put("cpuHours", group.cpuHours())
                                        .put("jobs", ids(group.runs())))
                                .toList())
                .put("neverClosedJobs", ids(coverage.neverClosed()))
                .put("pricesAsOf", estimate.pricesAsOf())
                .put("notIncluded", estimate.notIncluded())
                .put("assumptions", estimate.assumptions())
                .put("warnings", warnings);
        if (grouping != null) {
            JsonObject groups = new JsonObject();
            estimate.by(grouping)
                    .forEach(group -> groups.put(
                            group.name(),
                            JsonObject.of("totalUsd", group.totalUsd())
                                    .put("directUsd", group.directUsd())
                                    .put("sharedUsd", group.sharedUsd())));
            json.put("groups", groups);
        }
        return json;
    }

    private static List<String> ids(RunList runs) {
        return runs.stream().limit(MOST_JOBS_LISTED).map(Run::id).toList();
    }
}
