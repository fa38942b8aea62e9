package org.liftplan.core.service;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.estimate.databricks.ApplicationCost;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Workload;

/** Prices workloads. */
public record Estimates(Prices prices) {

    /** Throws a {@link BadSetting} if the scenario names something that has no price. */
    public Estimate estimate(Workload workload, Scenario scenario) {
        return estimate(workload, scenario, Progress.NONE);
    }

    /** Prices a workload, as work that can be cancelled. */
    public Estimate estimate(Workload workload, Scenario scenario, Progress progress) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        return Estimate.of(workload, scenario, prices.catalogFor(scenario), today, progress);
    }

    /** The arithmetic of a YARN application, by its id or its MapReduce job's. Empty if the history has no such application. */
    public Optional<ApplicationCost> explainApplication(Estimate estimate, String id) {
        String wanted = id.strip().replaceFirst("^job_", "application_");
        return estimate.workload().yarn().applications().stream()
                .filter(application -> application.id().equals(wanted))
                .findFirst()
                .map(estimate.databricks()::explain);
    }

    /** The arithmetic of each run of a job: several for one that was requeued, or for the id of a whole array. */
    public List<Explanation> explain(Estimate estimate, String jobId) {
        Workload history = estimate.workload();
        RunList runs = RunList.ofJob(history, jobId.strip());
        if (runs.isEmpty()) {
            throw new Refusal("The history has no job " + jobId
                    + (history.hasRuns() || !history.hasApplications()
                            ? ". Give an id as sacct prints it under JobID, such as 1234 or 1234_7, and not a step's."
                            : ".")
                    + (history.hasApplications()
                            ? " An application's id is such as "
                                    + history.yarn().applications().get(0).id() + "."
                            : ""));
        }
        return runs.stream().map(run -> estimate.runs().explain(run.row())).toList();
    }
}
