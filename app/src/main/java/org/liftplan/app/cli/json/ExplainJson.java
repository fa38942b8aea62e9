package org.liftplan.app.cli.json;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.databricks.ApplicationCost;
import org.liftplan.core.estimate.mapping.Needs;
import org.liftplan.core.workload.Run;
import org.liftplan.core.workload.yarn.Application;

/** The arithmetic of a job, with an entry in {@code runs} for each of its runs, or for the application. */
public record ExplainJson(String job, @Nullable Double totalUsd, LocalDate pricesAsOf, List<?> runs) {
    private record RunFacts(
            String job,
            String name,
            String state,
            @Nullable Instant start,
            @Nullable Number elapsedSeconds,
            @Nullable Number nodes) {}

    private record NodeNeeds(
            int cpus,
            double memoryMib,
            boolean memoryAssumed,
            int gpus,
            @Nullable String gpuModel) {}

    private record Placing(NodeNeeds needs, @Nullable RuleText rule) {}

    private record RuleText(int number, String text) {}

    private record ApplicationFacts(String job, String name, String user, String queue, String type) {}

    private record Sizing(
            ApplicationCost.@Nullable Held needs, @Nullable String cluster) {}

    private record Cost(List<?> charges, @Nullable Double totalUsd, List<String> notes) {}

    public static Object run(Explanation why) {
        Run run = why.run();
        Needs needs = why.needs();
        NodeNeeds node = new NodeNeeds(
                needs.cpus(), needs.memoryMib(), needs.memoryAssumed(), needs.gpus(), Json.orNull(needs.gpuModel()));
        RuleText rule = why.ruleNumber() == 0 ? null : new RuleText(why.ruleNumber(), why.rule());
        return Json.merge(
                new RunFacts(run.id(), run.name(), run.state(), run.start(), run.elapsedSeconds(), run.nodes()),
                new Placing(node, rule),
                SetupJson.choice(why.chosen(), why.runnersUp()),
                new Cost(Json.each(why.charges(), EstimateJson::charge), why.totalUsd(), why.notes()));
    }

    public static Object application(ApplicationCost cost) {
        Application one = cost.application();

        return Json.merge(
                new ApplicationFacts(one.id(), one.name(), one.user(), one.queue(), one.type()),
                new Sizing(cost.needs(), cost.cluster()),
                new Cost(Json.each(cost.charges(), EstimateJson::charge), cost.totalUsd(), cost.notes()));
    }
}
