package org.liftplan.core.slurm;

import static org.liftplan.core.settings.SettingsText.group;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.settings.SettingsText;

/** The modules of a blueprint, in order. Each may use only those before it. */
final class Modules {
    static final String NETWORK = "network";

    private final List<ObjectNode> all = new ArrayList<>();

    /** Returns the id. */
    String add(String id, String source, List<String> uses, ObjectNode settings) {
        ObjectNode module = group("id", id, "source", source);
        if (!uses.isEmpty()) {
            module.set("use", SettingsText.node(uses));
        }
        if (!settings.isEmpty()) {
            module.set("settings", settings);
        }
        all.add(module);
        return id;
    }

    List<ObjectNode> all() {
        return all;
    }
}
