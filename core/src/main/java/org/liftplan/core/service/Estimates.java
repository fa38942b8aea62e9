package org.liftplan.core.service;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.Explanation;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.RunList;
import org.liftplan.core.workload.Workload;

/** Prices workloads. */
public final class Estimates {
    private final Prices prices;
    private final Clock clock;

    Estimates(Prices prices, Clock clock) {
        this.prices = prices;
        this.clock = clock;
    }

    /** Throws a {@link BadSetting} if the scenario names something that has no price. */
    public Estimate estimate(Workload workload, Scenario scenario) {
        return Estimate.of(workload, scenario, prices.catalogFor(scenario), LocalDate.now(clock));
    }

    /** The arithmetic of each run of a job: several for one that was requeued, or for the id of a whole array. */
    public List<Explanation> explain(Estimate estimate, String jobId) {
        RunList runs = RunList.ofJob(estimate.workload(), jobId.strip());
        if (runs.isEmpty()) {
            throw new Refusal("The history has no job " + jobId
                    + ". Give an id as sacct prints it under JobID, such as 1234 or 1234_7, and not a step's.");
        }
        return runs.stream().map(run -> estimate.explain(run.row())).toList();
    }
}
