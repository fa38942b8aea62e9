package org.liftplan.core.scenario;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.settings.SettingsText;
import org.liftplan.core.settings.Values;

/**
 * Reads and writes scenario files, and edits a scenario by the paths of that file, as {@code --set} does. Every value is
 * checked on the way in. Code that knows which setting it changes uses {@link Scenario#with}.
 */
public final class ScenarioFormat {
    private ScenarioFormat() {}

    /** The mapper takes a while to load, and few commands need it. */
    private static final class Json {
        static final ObjectWriter WRITER = new ObjectMapper().writerWithDefaultPrettyPrinter();
    }

    public static Scenario defaults() {
        return read(MissingNode.getInstance());
    }

    /** Reads YAML or JSON. */
    public static Scenario read(String text) {
        return read(SettingsText.parse(text));
    }

    private static Scenario read(JsonNode document) {
        // The version comes first, since a newer file may have keys that are unknown here.
        boolean old = Keys.VERSION.read(new Setting("", document)) < 2;
        Values values = Values.read(Keys.all(), old ? VersionOne.migrate((ObjectNode) document) : document);
        Scenario scenario = Questions.afterReading(new Scenario(values), document, old);
        boolean statesServers =
                document.hasNonNull(Keys.SERVERS.path()) && !document.hasNonNull(Keys.SERVERS_FOR.path());
        return statesServers ? scenario.with(Keys.SERVERS_FOR, Scenario.ServersFor.ANY) : scenario;
    }

    public static String toYaml(Scenario scenario) {
        return SettingsText.toYaml(scenario.values().write());
    }

    public static String toJson(Scenario scenario) {
        try {
            return Json.WRITER.writeValueAsString(scenario.values().write()) + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A rule on one line, as it stands in a scenario file. */
    public static String describe(Scenario.Rule rule) {
        return RuleFormat.write(rule)
                .toString()
                .replace("\"", "")
                .replace("\\\\", "\\")
                .replace(":", ": ")
                .replace(",", ", ");
    }

    /**
     * A copy of a scenario with one setting changed.
     *
     * @param key a path such as {@code machines.cpu} or {@code storage[0].gib}
     * @param value text, a number, a flag, an enum's constant, or a list or map of those; null as in a file,
     *     where it is the default, but for {@code machines.mostTypes}
     */
    public static Scenario with(Scenario scenario, String key, @Nullable Object value) {
        return scenario.edited(key, SettingsText.node(value));
    }

    /** Every setting that has a value, by its key: a string, a double, a boolean, or a list of strings. */
    public static Map<String, Object> settings(Scenario scenario) {
        Map<String, Object> settings = new HashMap<>();
        scenario.values().write().properties().forEach(top -> flatten(top.getKey(), top.getValue(), settings));
        return settings;
    }

    /** A copy without its filter and its dates, so that it takes the whole history. */
    public static Scenario unfiltered(Scenario scenario) {
        Scenario all = scenario.withDefault(Keys.FILTER);
        return scenario.period() instanceof PeriodRule.Between ? all.withDefault(Keys.PERIOD) : all;
    }

    /** As {@link #with}, for a value written in YAML. No value at all is the default. */
    public static Scenario withYaml(Scenario scenario, String key, String value) {
        return with(scenario, key, value.isBlank() ? MissingNode.getInstance() : SettingsText.parse(value));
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
