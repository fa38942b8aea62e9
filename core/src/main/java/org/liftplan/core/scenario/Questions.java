package org.liftplan.core.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.liftplan.core.databricks.plan.ClusterPlan.Costing;
import org.liftplan.core.settings.Key;
import org.liftplan.core.settings.Setting;
import org.liftplan.core.settings.SettingsText;

/**
 * Tells the user's answers from the values that only stand in for them. Any value but the stand-in is an answer. A saved
 * scenario writes out its defaults, so an answer that equals the stand-in is also listed in {@link Keys#CONFIRMED}.
 */
public final class Questions {
    public static final String NODE_STARTUP = "databricks.startupMinutes";
    public static final String GIB_PER_CORE = "databricks.gibPerCore";
    public static final String PHOTON_SPEEDUP = "databricks.photonSpeedup";

    private record Question(String path, Predicate<Scenario> hasStandIn) {}

    private static final List<Question> QUESTIONS = List.of(
            // This is what a version-1 scenario is given. The default, which is no processor, cannot be confirmed.
            new Question(Keys.PROCESSOR.path(), scenario -> scenario.get(Keys.PROCESSOR) == Processor.EQUAL),
            atDefault(Keys.CPU),
            atDefault(Keys.SPEED_FACTOR),
            atDefault(Keys.UNKNOWN_MEMORY),
            atDefault(Keys.INTERRUPTIONS),
            atDefault(Keys.STARTUP_SECONDS),
            atDefault(NODE_STARTUP, Costing::startupMinutes),
            atDefault(GIB_PER_CORE, Costing::gibPerCore),
            atDefault(PHOTON_SPEEDUP, Costing::photonSpeedup));

    private Questions() {}

    /** Whether the setting at a path still has a stand-in that the user has not confirmed. */
    public static boolean isOpen(Scenario scenario, String path) {
        return !scenario.get(Keys.CONFIRMED).contains(path)
                && QUESTIONS.stream()
                        .anyMatch(question -> question.path.equals(path) && question.hasStandIn.test(scenario));
    }

    static List<String> read(Setting list) {
        return list.list(
                path -> path.oneOf(QUESTIONS.stream().map(Question::path).toList()));
    }

    /** A file without the list was written by hand, so that each key in it is an answer, or else exported by version 1. */
    static Scenario afterReading(Scenario scenario, JsonNode document, boolean versionOne) {
        boolean exported = document.has(Keys.CONFIRMED.path())
                || (versionOne
                        && Stream.of(Keys.CPU, Keys.UNKNOWN_MEMORY, Keys.INTERRUPTIONS, Keys.STARTUP_SECONDS)
                                .allMatch(key -> states(document, key.path())));
        return exported
                ? scenario
                : confirming(scenario, path -> states(document, path) && !isInExportedPlan(document, path));
    }

    /** Setting a value answers its question, and clearing it opens the question again. */
    static Scenario afterEdit(Scenario scenario, String edited, JsonNode value) {
        Predicate<String> replaced = path -> (path + ".").startsWith(edited + ".");
        if (QUESTIONS.stream().map(Question::path).noneMatch(replaced)) {
            return scenario;
        }
        ObjectNode edit = JsonNodeFactory.instance.objectNode();
        SettingsText.set(edit, edited, value);
        return confirming(
                scenario,
                path -> (replaced.test(path) && !isInExportedPlan(edit, path))
                        ? states(edit, path)
                        : scenario.get(Keys.CONFIRMED).contains(path));
    }

    private static Scenario confirming(Scenario scenario, Predicate<String> answered) {
        List<String> paths = QUESTIONS.stream()
                .filter(question -> answered.test(question.path) && question.hasStandIn.test(scenario))
                .map(Question::path)
                .toList();
        return paths.equals(scenario.get(Keys.CONFIRMED)) ? scenario : scenario.with(Keys.CONFIRMED, paths);
    }

    /** A plan that Liftplan wrote has a version and all of its defaults, wherever it is pasted. */
    private static boolean isInExportedPlan(JsonNode document, String path) {
        return path.startsWith(Keys.DATABRICKS.path())
                && Stream.of("databricks.version", NODE_STARTUP, GIB_PER_CORE, PHOTON_SPEEDUP)
                        .allMatch(each -> states(document, each));
    }

    private static boolean states(JsonNode document, String path) {
        return !new Setting(path, document.at("/" + path.replace('.', '/'))).isAbsent();
    }

    private static Question atDefault(Key<?> key) {
        return new Question(key.path(), scenario -> scenario.get(key).equals(key.defaultValue()));
    }

    private static Question atDefault(String path, ToDoubleFunction<Costing> setting) {
        return new Question(
                path,
                scenario -> scenario.get(Keys.DATABRICKS)
                        .filter(plan -> setting.applyAsDouble(plan.costing()) == setting.applyAsDouble(Costing.DEFAULT))
                        .isPresent());
    }
}
