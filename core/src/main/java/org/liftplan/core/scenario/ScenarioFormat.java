package org.liftplan.core.scenario;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Refusal;

/** Reads, writes and edits scenarios by the keys of the scenario file. Every value is checked on the way in. */
public final class ScenarioFormat {
    private static final Pattern KEY_PART = Pattern.compile("([^.\\[\\]]+)|\\[(\\d{1,6})]");

    private ScenarioFormat() {}

    /** The mappers take a while to load, and a command with no scenario file needs neither. */
    private static final class Mappers {
        static final ObjectMapper JSON = new ObjectMapper().enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
        static final ObjectMapper YAML = YAMLMapper.builder()
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .build();
    }

    public static Scenario defaults() {
        return ScenarioReader.read(MissingNode.getInstance());
    }

    /** Reads YAML or JSON. */
    public static Scenario read(String text) {
        return ScenarioReader.read(parse(text));
    }

    public static String toYaml(Scenario scenario) {
        return print(Mappers.YAML.writer(), scenario);
    }

    public static String toJson(Scenario scenario) {
        return print(Mappers.JSON.writerWithDefaultPrettyPrinter(), scenario) + "\n";
    }

    /** A rule on one line, as it stands in a scenario file. */
    public static String describe(Scenario.Rule rule) {
        return ScenarioWriter.node(ScenarioWriter.rule(rule))
                .toString()
                .replace("\"", "")
                .replace(":", ": ")
                .replace(",", ", ");
    }

    /**
     * A copy of a scenario with one setting changed.
     *
     * @param key a path such as {@code machines.cpu} or {@code storage[0].gib}
     * @param value text, a number, a flag, one of {@link Scenario}'s enums, a rule, {@link Discounts}, a {@link Commitment}, or a list or map of those; null for the default
     */
    public static Scenario with(Scenario scenario, String key, @Nullable Object value) {
        ObjectNode root = ScenarioWriter.write(scenario);
        List<MatchResult> path = KEY_PART.matcher(key).results().toList();
        JsonNode parent = root;
        for (int i = 0; i < path.size(); i++) {
            JsonNode given = i == path.size() - 1 ? ScenarioWriter.node(value) : null;
            String name = path.get(i).group(1);
            int index = name == null ? Integer.parseInt(path.get(i).group(2)) : -1;
            if (name != null && parent instanceof ObjectNode group) {
                JsonNode kept = group.path(name).isContainerNode() ? group.get(name) : group.objectNode();
                parent = group.set(name, given == null ? kept : given).get(name);
            } else if (parent instanceof ArrayNode list && index >= 0 && index < list.size()) {
                list.set(index, given == null ? list.get(index) : given);
                parent = list.get(index);
            } else {
                throw new BadSetting(key, "The scenario has no such entry. Set the whole list instead.");
            }
        }
        return ScenarioReader.read(root);
    }

    /** A copy of a scenario in which a list has been edited. Its entries may be moved or removed, and any value that {@link #with} takes added. */
    public static Scenario withList(Scenario scenario, String key, Consumer<List<Object>> edit) {
        List<Object> entries = new ArrayList<>();
        ScenarioWriter.write(scenario).at("/" + key.replace('.', '/')).forEach(entries::add);
        edit.accept(entries);
        return with(scenario, key, entries);
    }

    /** Every setting that has a value, by its key: a string, a double, a boolean, or a list of strings. */
    public static Map<String, Object> settings(Scenario scenario) {
        Map<String, Object> settings = new HashMap<>();
        ScenarioWriter.write(scenario).properties().forEach(top -> flatten(top.getKey(), top.getValue(), settings));
        return settings;
    }

    /** As {@link #with}, for a value written in YAML. */
    public static Scenario withYaml(Scenario scenario, String key, String value) {
        return with(scenario, key, value.isBlank() ? null : parse(value));
    }

    private static JsonNode parse(String text) {
        String body = text.replaceFirst("^\uFEFF", "");
        if (body.stripLeading().matches("(?s)\\{\\s*\".*")) {
            // JSON may be indented with tabs, which YAML forbids. Within its strings a tab is always escaped.
            body = body.replace('\t', ' ');
        }
        try {
            return Mappers.YAML.readTree(body);
        } catch (JsonProcessingException e) {
            String where = e.getLocation() == null
                    ? ""
                    : " near line " + e.getLocation().getLineNr();
            String what = e.getOriginalMessage()
                    .lines()
                    .filter(line -> !line.startsWith(" "))
                    .collect(Collectors.joining(": "));
            throw new Refusal("This is not valid YAML or JSON" + where + ": " + what, e);
        }
    }

    private static String print(ObjectWriter writer, Scenario scenario) {
        try {
            return writer.writeValueAsString(ScenarioWriter.write(scenario));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void flatten(String key, JsonNode node, Map<String, Object> settings) {
        if (node.isObject()) {
            node.properties().forEach(member -> flatten(key + "." + member.getKey(), member.getValue(), settings));
        } else if (node.path(0).isTextual()) {
            settings.put(key, node.valueStream().map(JsonNode::asText).toList());
        } else if (node.isArray()) {
            IntStream.range(0, node.size()).forEach(i -> flatten(key + "[" + i + "]", node.get(i), settings));
        } else if (!node.isNull()) {
            settings.put(
                    key, node.isNumber() ? node.doubleValue() : node.isBoolean() ? node.booleanValue() : node.asText());
        }
    }
}
