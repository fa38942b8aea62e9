package org.liftplan.core.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A checked value for each of a list of {@link Key}s. It never changes: an edit makes a copy. */
public final class Values {
    private final List<Key<?>> keys;
    private final Map<Key<?>, Object> values;

    /** How the paths start in each group that is left out. */
    private final List<String> leftOut;

    private Values(List<Key<?>> keys, Map<Key<?>, Object> values) {
        this.keys = keys;
        this.values = values;
        leftOut = keys.stream()
                .filter(key -> key.type().kind() == ValueType.Kind.GROUP && Boolean.FALSE.equals(values.get(key)))
                .map(group -> group.path() + ".")
                .toList();
    }

    /** Reads a document, which may hold no key but these. What it leaves out has its default. */
    public static Values read(List<Key<?>> keys, JsonNode document) {
        return new Values(keys, Map.of()).reread(keys, document);
    }

    public List<Key<?>> keys() {
        return keys;
    }

    @SuppressWarnings("unchecked") // Each value was read by its own key.
    public <T> T get(Key<T> key) {
        return (T) Objects.requireNonNull(values.get(key), key.path());
    }

    /** False for a member of a group that is left out. Such a member has its default. */
    public boolean has(Key<?> key) {
        return leftOut.stream().noneMatch(key.path()::startsWith);
    }

    /**
     * A copy with one value changed, which is checked as if it stood in a file.
     *
     * @param path that of a key, of a group, or of a part of a value, such as {@code storage[0].gib}
     * @param value a missing node for the default
     */
    public Values with(String path, JsonNode value) {
        // The other groups are not written and read again, since a scenario may have thousands of rules.
        String top = SettingsText.firstName(path);
        List<Key<?>> group =
                keys.stream().filter(key -> firstName(key.path()).equals(top)).toList();
        ObjectNode document = write(group);
        SettingsText.set(document, path, value);
        return reread(group, document);
    }

    /** Defaults are written too, so that a later change of one moves no saved figure. */
    public ObjectNode write() {
        return write(keys);
    }

    public <T> JsonNode write(Key<T> key) {
        return key.write(get(key));
    }

    private ObjectNode write(List<Key<?>> some) {
        ObjectNode document = JsonNodeFactory.instance.objectNode();
        for (Key<?> key : some) {
            if (has(key)) {
                SettingsText.set(document, key.path(), write(key));
            }
        }
        return document;
    }

    private Values reread(List<Key<?>> some, JsonNode document) {
        Setting root = new Setting("", document);
        requireKnown(root);
        Map<Key<?>, Object> changed = new HashMap<>(values);
        for (Key<?> key : some) {
            changed.put(key, key.read(root));
        }
        return new Values(keys, changed);
    }

    /** The parts of a compound value have no keys, and are checked by its reader. */
    private void requireKnown(Setting group) {
        String prefix = group.key().isEmpty() ? "" : group.key() + ".";
        String[] members = keys.stream()
                .filter(key -> key.path().startsWith(prefix))
                .map(key -> firstName(key.path().substring(prefix.length())))
                .toArray(String[]::new);
        if (members.length > 0) {
            for (String name : group.allowing(members).names()) {
                requireKnown(group.get(name));
            }
        }
    }

    private static String firstName(String path) {
        return path.contains(".") ? path.substring(0, path.indexOf('.')) : path;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return write().toString();
    }
}
