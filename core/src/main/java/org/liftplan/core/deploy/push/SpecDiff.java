package org.liftplan.core.deploy.push;

import com.databricks.sdk.service.compute.ClusterDetails;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.liftplan.core.deploy.JobPolicy;
import org.liftplan.core.deploy.push.PushChange.FieldChange;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.ClusterSpec;

/**
 * Compares a cluster with its entry. The plan rules every field that a plan can set. Others, such as init scripts and a
 * service account, are the workspace's own, and are carried through an edit.
 */
final class SpecDiff {
    private static final Set<String> PLANNED = Set.of(
            "cluster_name",
            "spark_version",
            "node_type_id",
            "driver_node_type_id",
            "instance_pool_id",
            "driver_instance_pool_id",
            "num_workers",
            "autoscale",
            "kind",
            "is_single_node",
            "autotermination_minutes",
            "runtime_engine",
            "data_security_mode",
            "single_user_name",
            "spark_conf",
            "custom_tags");
    private static final Set<String> PLANNED_ATTRIBUTES = Set.of(
            "availability",
            "first_on_demand",
            "zone_id",
            "local_ssd_count",
            "boot_disk_size",
            "ebs_volume_type",
            "ebs_volume_count",
            "ebs_volume_size");
    private static final List<String> ATTRIBUTES = Stream.of(ClusterPlan.Cloud.values())
            .map(ClusterSpec::attributesKey)
            .toList();
    private static final Set<String> SINGLE_NODE_MARKS = Set.of(
            "spark_conf.spark.master", "spark_conf.spark.databricks.cluster.profile", "custom_tags.ResourceClass");
    private static final Map<String, String> OLDER_NAMES =
            Map.of("DATA_SECURITY_MODE_DEDICATED", "SINGLE_USER", "DATA_SECURITY_MODE_STANDARD", "USER_ISOLATION");

    private final ObjectNode wanted;
    private final ObjectNode actual;
    private final boolean asSent;

    /** A cluster's {@code spec} is what was sent. Its other fields have the server's defaults mixed in. */
    SpecDiff(ObjectNode wanted, ClusterDetails cluster) {
        this.wanted = wanted;
        this.asSent = cluster.getSpec() != null;
        this.actual = SdkTypes.tree(asSent ? cluster.getSpec() : cluster);
    }

    static Map<String, String> texts(JsonNode spec) {
        Map<String, String> texts = new LinkedHashMap<>();
        JobPolicy.fields(spec).forEach((field, value) -> texts.put(field, value.asText()));
        return texts;
    }

    List<FieldChange> changes() {
        Map<String, String> to = comparable(wanted);
        Map<String, String> from = comparable(actual);
        from.keySet().removeIf(field -> !to.containsKey(field) && isServerDefault(field));
        List<FieldChange> changes = new ArrayList<>(FieldChange.between(from, to));
        // A driver that follows its workers is no change of its own.
        if (!wanted.has("driver_node_type_id")
                && Objects.equals(from.get("driver_node_type_id"), from.get("node_type_id"))) {
            changes.removeIf(change -> change.field().equals("driver_node_type_id"));
        }
        return changes;
    }

    /** Databricks cannot make such a change. */
    boolean addsWorkersToSingleNode() {
        boolean single = actual.path("is_single_node").asBoolean()
                || actual.path("spark_conf")
                        .path("spark.databricks.cluster.profile")
                        .asText()
                        .equals("singleNode");
        return single && (wanted.has("autoscale") || wanted.path("num_workers").asInt() > 0);
    }

    /** The body of an edit, which replaces the whole cluster. */
    ObjectNode edit() {
        ObjectNode edit = actual.deepCopy().remove(PLANNED).setAll(wanted.deepCopy());
        for (String key : ATTRIBUTES) {
            if (wanted.get(key) instanceof ObjectNode planned && actual.get(key) instanceof ObjectNode present) {
                edit.set(
                        key,
                        present.deepCopy()
                                .remove(PLANNED_ATTRIBUTES)
                                .<ObjectNode>without("use_preemptible_executors")
                                .setAll(planned));
            }
        }
        return edit;
    }

    private boolean isServerDefault(String field) {
        if (field.endsWith("_attributes.first_on_demand")
                || (wanted.has("is_single_node") && SINGLE_NODE_MARKS.contains(field))) {
            return true;
        }
        boolean filledIn = field.matches("\\w+_attributes\\..*|data_security_mode|single_user_name|kind");
        return !asSent && (filledIn || (field.startsWith("custom_tags.") && actual.has("policy_id")));
    }

    /** The planned fields, with each default spelt in one way. */
    private static Map<String, String> comparable(JsonNode spec) {
        Map<String, String> fields = texts(spec);
        fields.keySet().removeIf(field -> {
            String[] path = field.split("\\.", 2);
            return !(ATTRIBUTES.contains(path[0]) ? PLANNED_ATTRIBUTES.contains(path[1]) : PLANNED.contains(path[0]));
        });
        if (spec.has("autoscale")) {
            fields.remove("num_workers");
            fields.putIfAbsent("autoscale.min_workers", "0");
        } else {
            fields.putIfAbsent("num_workers", "0");
        }
        fields.putIfAbsent("driver_node_type_id", spec.path("node_type_id").asText());
        fields.putIfAbsent("runtime_engine", "STANDARD");
        fields.remove("is_single_node", "false");
        fields.computeIfPresent("data_security_mode", (field, mode) -> OLDER_NAMES.getOrDefault(mode, mode));
        return fields;
    }
}
