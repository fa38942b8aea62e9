package org.liftplan.core.databricks.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.settings.SettingsText;

/** Reads, writes and edits plans by the keys of the plan file. Every plan that it returns keeps the API's rules. */
public final class PlanFormat {
    static final int VERSION = 1;

    private PlanFormat() {}

    /** Reads YAML or JSON. */
    public static ClusterPlan read(String text) {
        return read(new Setting("", SettingsText.parse(text)));
    }

    /** Reads a plan from its place in a document. Faults are named by their path from that document's top. */
    public static ClusterPlan read(Setting place) {
        ClusterPlan plan = PlanReader.read(place);
        PlanRules.check(plan, place);
        return plan;
    }

    /** Checks a plan that was made with constructors. */
    public static ClusterPlan checked(ClusterPlan plan) {
        return read(new Setting("", toTree(plan)));
    }

    public static ObjectNode toTree(ClusterPlan plan) {
        return PlanWriter.write(plan);
    }

    public static String toYaml(ClusterPlan plan) {
        return SettingsText.toYaml(toTree(plan));
    }

    /**
     * A copy of a plan with settings changed, and checked only once all of them are.
     *
     * @param changes by a path such as {@code clusters[0].workers}: text, a number, a flag, an enum, or a list or map of those; null for the default
     */
    public static ClusterPlan with(ClusterPlan plan, Map<String, ? extends @Nullable Object> changes) {
        ObjectNode root = toTree(plan);
        changes.forEach((key, value) -> SettingsText.set(root, key, SettingsText.node(value)));
        return read(new Setting("", root));
    }
}
