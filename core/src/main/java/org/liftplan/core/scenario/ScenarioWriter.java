package org.liftplan.core.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.plan.ClusterPlan;
import org.liftplan.core.plan.PlanFormat;
import org.liftplan.core.task.Setting;
import org.liftplan.core.workload.Column;
import org.liftplan.core.workload.Shape;

/** A {@link Scenario} to a document. Defaults are written too, so that a later change of one moves no saved figure. */
final class ScenarioWriter {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private ScenarioWriter() {}

    /** A group of settings being written. */
    record Group(ObjectNode node) {
        Group set(String key, @Nullable Object value) {
            put(node, key, value);
            return this;
        }
    }

    static Group group() {
        return new Group(NODES.objectNode());
    }

    static ObjectNode write(Scenario scenario) {
        ObjectNode root = NODES.objectNode();
        put(root, "version", ScenarioReader.VERSION);
        put(root, "name", scenario.name());
        put(root, "region", scenario.region());
        put(root, "prices", scenario.prices());
        put(root, "priceOverrides", scenario.priceOverrides());
        if (scenario.period() instanceof PeriodRule.Between days) {
            root.putObject("period")
                    .put("from", days.from().toString())
                    .put("to", days.to().toString());
        } else {
            put(root, "period", scenario.period());
        }
        put(root, "repeatsPerMonth", scenario.repeatsPerMonth());
        put(root, "filter", FilterFormat.write(scenario.filter()));
        machines(root.putObject("machines"), scenario.machines());
        put(root, "purchase", scenario.purchase());
        ObjectNode spot = root.putObject("spot");
        put(spot, "interruptionsPerHour", scenario.spot().interruptionsPerHour());
        put(spot, "checkpointMinutes", scenario.spot().checkpointMinutes());
        put(spot, "fallback", scenario.spot().fallback());
        put(root, "rules", scenario.rules().stream().map(ScenarioWriter::rule).toList());
        Scenario.Placement placement = scenario.placement();
        Group rest = new Group(root)
                .set(
                        "placement",
                        group().set("mode", placement.mode())
                                .set("startupSeconds", placement.startupSeconds())
                                .set("idleSeconds", placement.idleSeconds())
                                .set("bootDiskGib", placement.bootDiskGib())
                                .set("bootDiskType", placement.bootDiskType())
                                .set("arrival", placement.arrival())
                                .set("nodes", placement.nodes())
                                .set("poolNodes", placement.poolNodes())
                                .set("targetWaitMinutes", placement.targetWaitMinutes()))
                .set("discounts", scenario.discounts())
                .set(
                        "servers",
                        scenario.servers().stream().map(ScenarioWriter::server).toList())
                .set("serversFor", scenario.serversFor());
        OverheadFormat.write(rest, scenario);
        ComparisonFormat.write(rest, scenario);
        rest.set("databricks", scenario.databricks());
        return root;
    }

    /** Text, a number, a flag, a choice, a rule, discounts, a commitment, a plan, null, or a list or map of them. */
    static JsonNode node(@Nullable Object value) {
        if (value == null) {
            return NODES.nullNode();
        } else if (value instanceof JsonNode node) {
            return node;
        } else if (value instanceof Group group) {
            return group.node();
        } else if (value instanceof Scenario.Rule rule) {
            return node(rule(rule));
        } else if (value instanceof Discounts discounts) {
            return DiscountFormat.write(discounts);
        } else if (value instanceof Commitment commitment) {
            return DiscountFormat.write(commitment);
        } else if (value instanceof ClusterPlan plan) {
            return PlanFormat.toTree(plan);
        } else if (value instanceof Boolean flag) {
            return NODES.booleanNode(flag);
        } else if (value instanceof Number number) {
            boolean whole = number.doubleValue() == (double) number.longValue();
            return whole ? NODES.numberNode(number.longValue()) : NODES.numberNode(number.doubleValue());
        } else if (value instanceof Enum<?> choice) {
            return NODES.textNode(Setting.wordFor(choice));
        } else if (value instanceof Collection<?> items) {
            return NODES.arrayNode()
                    .addAll(items.stream().map(ScenarioWriter::node).toList());
        } else if (value instanceof Map<?, ?> map) {
            ObjectNode group = NODES.objectNode();
            map.forEach((key, item) -> put(group, String.valueOf(key), item));
            return group;
        }
        return NODES.textNode(value.toString());
    }

    static void putIfGiven(Map<String, Object> group, String key, @Nullable Object value) {
        if (value != null) {
            group.put(key, value);
        }
    }

    static Map<String, Object> rule(Scenario.Rule rule) {
        Map<String, Object> group = new LinkedHashMap<>();
        group.put("when", FilterFormat.write(rule.when()));
        Shape shape = rule.shape();
        if (shape != null) {
            Map<String, Object> node = new LinkedHashMap<>(Map.of("cpus", shape.cpus()));
            putIfGiven(node, "memoryMib", shape.memoryMib() == Column.UNKNOWN ? null : shape.memoryMib());
            putIfGiven(node, "gpus", shape.gpus() == 0 ? null : shape.gpus());
            putIfGiven(node, "gpuType", shape.gpuType().isEmpty() ? null : shape.gpuType());
            group.put("shape", node);
        }
        putIfGiven(group, "machine", rule.machine());
        putIfGiven(group, "families", rule.families());
        putIfGiven(group, "purchase", rule.purchase());
        putIfGiven(group, "gpu", rule.gpu());
        putIfGiven(group, "speed", rule.speed());
        putIfGiven(group, "exclude", rule.exclude() ? true : null);
        return group;
    }

    private static void machines(ObjectNode group, Scenario.Machines machines) {
        put(group, "families", machines.families());
        put(group, "custom", machines.custom());
        put(group, "cpu", machines.cpu());
        put(group, "reserveMemory", machines.reserveMemory());
        put(group, "sizing", machines.sizing());
        put(group, "headroomPercent", machines.headroomPercent());
        put(group, "unknownMemoryGibPerCpu", machines.unknownMemoryGibPerCpu());
        put(group, "speed", machines.speed());
        put(group, "gpus", machines.gpus());
    }

    private static JsonNode server(Scenario.Server server) {
        return NODES.objectNode()
                .put("name", server.name())
                .put("machine", server.machine())
                .set("diskGib", node(server.diskGib()));
    }

    private static void put(ObjectNode group, String key, @Nullable Object value) {
        group.set(key, node(value));
    }
}
