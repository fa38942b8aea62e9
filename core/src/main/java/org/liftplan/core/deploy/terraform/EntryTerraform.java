package org.liftplan.core.deploy.terraform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.core.deploy.Deployed;
import org.liftplan.core.deploy.JobPolicy;
import org.liftplan.core.deploy.terraform.Hcl.Code;
import org.liftplan.core.plan.ClusterLibrary;
import org.liftplan.core.plan.ClusterPlan.Cloud;
import org.liftplan.core.plan.ClusterSpec;
import org.liftplan.core.plan.NodeNeeds;
import org.liftplan.core.plan.PlannedCluster;
import org.liftplan.core.plan.PlannedCluster.Scaling;

/** The Terraform of one entry's environment: a call of a module, or a policy. */
final class EntryTerraform {
    private final Cloud cloud;
    private final PlannedCluster entry;
    private final ObjectNode spec;

    EntryTerraform(Cloud cloud, PlannedCluster entry) {
        this.cloud = cloud;
        this.entry = entry;
        this.spec = ClusterSpec.of(cloud, entry);
    }

    String main() {
        Hcl file = new Hcl().block("provider \"databricks\"", new Hcl());
        boolean policy = Deployed.Kind.of(entry) == Deployed.Kind.POLICY;
        return (policy ? policy(file) : cluster(file)).text();
    }

    static String importOf(Deployed pushed) {
        String address = pushed.kind() == Deployed.Kind.POLICY
                ? "databricks_cluster_policy.this"
                : "module.cluster.databricks_cluster.this";
        return "# Already pushed to " + pushed.host() + "\n"
                + new Hcl()
                        .block("import", new Hcl().set("to", new Code(address)).set("id", pushed.id()))
                        .text();
    }

    private Hcl cluster(Hcl file) {
        Scaling pattern = entry.size().pattern();
        Hcl call = new Hcl()
                .set("source", "../../" + TerraformModules.folder(pattern))
                .gap();
        if (entry.software().runtime() == null) {
            call.comment("With no spark_version, each apply takes the latest runtime.");
        }
        if (entry.nodes().type() == null) {
            call.comment("With no node_type_id, each apply takes the smallest node type that fits.");
        }
        Stream.of(
                        "cluster_name",
                        "spark_version",
                        "node_type_id",
                        "driver_node_type_id",
                        "runtime_engine",
                        "autotermination_minutes",
                        "data_security_mode",
                        "single_user_name")
                .filter(spec::has)
                .forEach(key -> call.set(key, spec.get(key)));
        call.set("is_pinned", entry.pin());
        if (pattern == Scaling.FIXED) {
            call.set("num_workers", entry.size().maxWorkers());
        }
        spec.path("autoscale").properties().forEach(bound -> call.set(bound.getKey(), bound.getValue()));
        if (!entry.software().needs().asked().isEmpty()) {
            call.gap().set("runtime_needs", arguments(entry.software().needs().asked()));
        }
        if (!entry.nodes().needs().asked().isEmpty()) {
            call.gap().set("node_needs", arguments(entry.nodes().needs().asked()));
            refusedNodeType().ifPresent(id -> call.set("refused_node_type", id));
        }
        call.gap().set(ClusterSpec.attributesKey(cloud), object(spec.path(ClusterSpec.attributesKey(cloud))));
        if (!entry.software().sparkConf().isEmpty()) {
            call.gap().set("spark_conf", map(entry.software().sparkConf()));
        }
        Map<String, String> tags = new TreeMap<>(entry.tags());
        tags.put(ClusterSpec.TAG, ClusterSpec.tagValue(entry.name()));
        call.gap()
                .comment("Liftplan knows this cluster by the liftplan tag. Without it, a push would make a second one.")
                .set("custom_tags", map(tags));
        entry.software().libraries().stream()
                .collect(Collectors.groupingBy(
                        ClusterLibrary::kind,
                        TreeMap::new,
                        Collectors.mapping(ClusterLibrary::name, Collectors.toList())))
                .forEach((kind, names) -> call.gap().set(kind.key() + "_libraries", names));
        return file.block("module \"cluster\"", call)
                .block("output \"cluster_id\"", new Hcl().set("value", new Code("module.cluster.cluster_id")));
    }

    private Hcl policy(Hcl file) {
        Hcl rules = new Hcl();
        if (entry.software().runtime() == null) {
            file.block(
                    "data \"databricks_spark_version\" \"latest\"",
                    arguments(entry.software().needs().asked()));
            rules.entry("spark_version", fixed("data.databricks_spark_version.latest.id"));
        }
        if (entry.nodes().type() == null) {
            Hcl needs = arguments(entry.nodes().needs().asked());
            refusedNodeType()
                    .ifPresent(
                            id -> needs.block(
                                    "lifecycle",
                                    new Hcl()
                                            .block(
                                                    "postcondition",
                                                    new Hcl()
                                                            .set("condition", new Code("self.id != " + Hcl.quote(id)))
                                                            .set(
                                                                    "error_message",
                                                                    "No node type meets these needs. Ask for less, or name one."))));
            file.block("data \"databricks_node_type\" \"smallest\"", needs);
            rules.entry("node_type_id", fixed("data.databricks_node_type.smallest.id"));
        }
        JobPolicy.definition(spec)
                .properties()
                .forEach(rule -> rules.entry(
                        rule.getKey(), fixed(Hcl.expression(rule.getValue().path("value")))));
        Hcl policy = new Hcl()
                .set("name", entry.name())
                .set("description", JobPolicy.DESCRIPTION)
                .gap()
                .set("definition", new Code("jsonencode(" + Hcl.expression(rules) + ")"));
        for (ClusterLibrary library : entry.software().libraries()) {
            String kind = library.kind().key();
            policy.block(
                    "libraries",
                    library.kind()
                            .field()
                            .map(field -> new Hcl().block(kind, new Hcl().set(field, library.name())))
                            .orElseGet(() -> new Hcl().set(kind, library.name())));
        }
        return file.block("resource \"databricks_cluster_policy\" \"this\"", policy)
                .block("output \"policy_id\"", new Hcl().set("value", new Code("databricks_cluster_policy.this.id")));
    }

    /** What the provider gives when nothing matches, if that could not be a true answer. Each has 4 x86 cores and no GPU. */
    private Optional<String> refusedNodeType() {
        NodeNeeds needs = entry.nodes().needs();
        Map.Entry<String, Integer> gbById = switch (cloud) {
            case GCP -> Map.entry("n1-standard-4", 15);
            case AZURE -> Map.entry("Standard_D4ds_v5", 16);
            case AWS -> Map.entry("i3.xlarge", 30);
        };
        boolean tooSmall = needs.minCores() > 4
                || needs.minGpus() > 0
                || Math.max(needs.minMemoryGb(), needs.gbPerCore() * 4) > gbById.getValue();
        boolean otherKind = needs.features().contains(NodeNeeds.Feature.ARM)
                || needs.features().contains(NodeNeeds.Feature.FLEET);
        return tooSmall || otherKind ? Optional.of(gbById.getKey()) : Optional.empty();
    }

    private static Code fixed(String expression) {
        return new Code("{ type = \"fixed\", value = " + expression + " }");
    }

    /** A plan's keys are the data sources' arguments, in camel case. */
    private static Hcl arguments(Map<String, Object> asked) {
        Hcl arguments = new Hcl();
        asked.forEach(
                (key, value) -> arguments.set(key.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT), value));
        return arguments;
    }

    private static Hcl object(JsonNode fields) {
        Hcl object = new Hcl();
        fields.properties().forEach(field -> object.set(field.getKey(), field.getValue()));
        return object;
    }

    private static Hcl map(Map<String, String> values) {
        Hcl map = new Hcl();
        values.forEach(map::entry);
        return map;
    }
}
