package org.liftplan.core.service;

import java.nio.file.Path;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.databricks.plan.PlanFormat;
import org.liftplan.core.store.DocumentStore;
import org.liftplan.core.support.SmallFile;

/** Databricks cluster plans: their files, and the one that is kept while no workload is open. */
public record Plans(Liftplan liftplan) {
    private static final String DRAFT = "draft";

    /** Reads and checks a YAML or JSON file. */
    public static ClusterPlan read(Path file) {
        return SmallFile.read(file, "a cluster plan", PlanFormat::read);
    }

    /** Writes JSON if the file's name ends in .json, and otherwise YAML. */
    public static void write(ClusterPlan plan, OutputFile file) {
        file.writeSettings(() -> PlanFormat.toTree(plan).toPrettyString() + "\n", () -> PlanFormat.toYaml(plan));
    }

    /** The plan that belongs to no scenario. */
    public ClusterPlan draft() {
        return store().find(DRAFT).map(PlanFormat::read).orElse(ClusterPlan.EMPTY);
    }

    public void saveDraft(ClusterPlan plan) {
        store().put(DRAFT, PlanFormat.toTree(plan).toString());
    }

    private DocumentStore store() {
        return new DocumentStore(liftplan.database(), "cluster-plan");
    }
}
