package org.liftplan.core.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.liftplan.core.settings.Key;

/** Pins and bans of machine types and families, as edits to a scenario. Each replaces the name's earlier mark. */
public final class MachineMarks {
    private MachineMarks() {}

    public static Scenario pin(Scenario scenario, String name) {
        return adding(unmark(scenario, name), Keys.PINNED, name);
    }

    /** A banned type also leaves the set that was given by hand. */
    public static Scenario ban(Scenario scenario, String name) {
        return adding(without(unmark(scenario, name), Keys.TYPES, name), Keys.BANNED, name);
    }

    public static Scenario unmark(Scenario scenario, String name) {
        return without(without(scenario, Keys.PINNED, name), Keys.BANNED, name);
    }

    private static Scenario adding(Scenario scenario, Key<List<String>> key, String name) {
        return scenario.with(
                key, Stream.concat(scenario.get(key).stream(), Stream.of(name)).toList());
    }

    private static Scenario without(Scenario scenario, Key<List<String>> key, String name) {
        return scenario.with(
                key,
                scenario.get(key).stream().filter(other -> !other.equals(name)).toList());
    }
}
