package org.liftplan.core.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.settings.SettingsText;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.workload.Workload;

/** Makes exports for tests, and holds each blueprint to the toolkit's rules. */
final class Exports {
    private Exports() {}

    /** A run of half an hour, which starts some seconds into April. Its limit is in minutes. */
    static String run(int id, long start, String partition, String name, String limit, String tres) {
        long from = Fixtures.APRIL + start;
        return id + "|ana|lab|" + partition + "|COMPLETED|" + from + "|" + from + "|" + (from + 1800) + "|1800|" + tres
                + "|" + name + "|" + limit;
    }

    static Workload history(String... runs) {
        return Fixtures.workload(
                Fixtures.read(ZoneOffset.UTC, Fixtures.HEADER + "|TimelimitRaw", String.join("\n", runs)));
    }

    static Scenario scenario(String... settings) {
        Scenario scenario = ScenarioFormat.read("{period: whole, storage: []}");
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            scenario = ScenarioFormat.withYaml(scenario, parts[0], parts[1]);
        }
        return scenario;
    }

    static SlurmExport export(Workload history, String... settings) {
        return export(Fixtures.estimate(history, scenario(settings)));
    }

    static SlurmExport export(Estimate estimate) {
        return SlurmExport.of(estimate, estimate.notices(), NumberStyle.TERMINAL);
    }

    /** The settings of the modules whose source ends in a word, by id. */
    static Map<String, JsonNode> settings(SlurmExport export, String kind) {
        return modules(export).stream()
                .filter(module -> module.get("source").asText().endsWith(kind))
                .collect(Collectors.toMap(module -> module.get("id").asText(), module -> module.path("settings")));
    }

    static List<JsonNode> modules(SlurmExport export) {
        JsonNode blueprint = SettingsText.parse(export.files().get("blueprint.yaml"));
        List<JsonNode> modules =
                blueprint.at("/deployment_groups/0/modules").valueStream().toList();
        JsonNode known = definitions();
        Map<String, JsonNode> earlier = new HashMap<>();
        Set<String> used = new HashSet<>();
        for (JsonNode module : modules) {
            String id = module.get("id").asText();
            JsonNode facts = known.required(module.get("source").asText());
            Set<String> inputs = Sets.union(texts(facts.get("needs")), texts(facts.get("takes")));
            Set<String> given = names(module.path("settings"));
            assertThat(inputs).as("the inputs of " + id).containsAll(given);
            for (String other : texts(module.path("use"))) {
                Set<String> supplied =
                        Sets.intersection(texts(earlier.get(other).get("gives")), inputs);
                assertThat(supplied).as("what " + other + " gives " + id).isNotEmpty();
                given.addAll(supplied);
                used.add(other);
            }
            given.addAll(names(blueprint.get("vars")));
            given.addAll(List.of("labels", facts.path("idFills").asText()));
            assertThat(given).as("what " + id + " is given").containsAll(texts(facts.get("needs")));
            assertThat(earlier.put(id, facts)).as("another " + id).isNull();
        }
        List<String> unused = new ArrayList<>(Sets.difference(earlier.keySet(), used));
        assertThat(unused).noneMatch(id -> earlier.get(id).has("mustBeUsed"));
        return modules;
    }

    static Set<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    private static Set<String> names(JsonNode group) {
        return group.propertyStream().map(Map.Entry::getKey).collect(Collectors.toCollection(HashSet::new));
    }

    private static JsonNode definitions() {
        try {
            return SettingsText.parse(Files.readString(Fixtures.file("blueprint/modules.yaml")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
