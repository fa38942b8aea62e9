package org.liftplan.core.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.PlanFormat;
import org.liftplan.core.store.DocumentStore;
import org.liftplan.core.task.Refusal;

/** Databricks cluster plans: their files, and the one that is kept while no workload is open. */
public final class Plans {
    private static final String DRAFT = "draft";
    private static final long LARGEST_FILE = 3 << 20;

    private final Liftplan liftplan;

    Plans(Liftplan liftplan) {
        this.liftplan = liftplan;
    }

    /** Reads and checks a YAML or JSON file. */
    public static ClusterPlan read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new Refusal("It is far too large for a cluster plan. Choose the plan's YAML file.");
            }
            return PlanFormat.read(Files.readString(file));
        } catch (java.nio.charset.CharacterCodingException e) {
            throw new Refusal(file + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw Refusal.of("read", file, e);
        } catch (Refusal refusal) {
            throw new Refusal(file + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Writes JSON if the file's name ends in .json, and otherwise YAML. */
    public static void write(ClusterPlan plan, Path file) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        String text = json ? PlanFormat.toTree(plan).toPrettyString() + "\n" : PlanFormat.toYaml(plan);
        WholeFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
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
