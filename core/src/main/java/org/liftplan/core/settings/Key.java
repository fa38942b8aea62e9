package org.liftplan.core.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The declaration of one setting: its place in the file, its type and default, and how it is shown to people. */
public final class Key<T> {
    private final Builder<T> declared;
    private final Section section;
    private final String label;
    private final String meaning;

    private Key(Builder<T> declared, Section section, String label, String meaning) {
        this.declared = declared;
        this.section = section;
        this.label = label;
        this.meaning = meaning;
    }

    /** Such as {@code placement.idleSeconds}. */
    public String path() {
        return declared.path;
    }

    public ValueType<T> type() {
        return declared.type;
    }

    public T defaultValue() {
        return declared.defaultValue;
    }

    public Section section() {
        return section;
    }

    /** Its name in forms and reports. */
    public String label() {
        return label;
    }

    /** A sentence that says what it does. */
    public String meaning() {
        return meaning;
    }

    /** What 0, an empty list or no value stands for; empty text if it needs no words. */
    public String none() {
        return declared.none;
    }

    /** Whether it matters to a scheduler's runs alone, and so not to a history of YARN applications. */
    public boolean isForRuns() {
        return declared.forRuns;
    }

    /** Whether a form keeps it folded away until the user asks for more. */
    public boolean isAdvanced() {
        return declared.advanced;
    }

    /** Whether a form shows it beside these other values. It keeps its value while it is hidden. */
    public boolean isShownWith(Values values) {
        return declared.shown.test(values);
    }

    /** A {@code null} is the default, except that it empties an optional setting. */
    @SuppressWarnings("unchecked") // The default shows that T is an Optional.
    public T read(Setting root) {
        Setting at = root;
        for (String name : path().split("\\.", -1)) {
            at = at.get(name);
        }
        boolean emptied = at.node().isNull() && defaultValue() instanceof Optional;
        return emptied ? (T) Optional.empty() : type().read(at, defaultValue());
    }

    public JsonNode write(T value) {
        return SettingsText.node(type().writer().apply(value));
    }

    @Override
    public String toString() {
        return path();
    }

    /** A declaration that is being made. {@link #in} ends it, so that no key lacks its words. */
    public static final class Builder<T> {
        private final List<Key<?>> table;
        private final String path;
        private final ValueType<T> type;
        private final T defaultValue;
        private String none = "";
        private boolean forRuns;
        private boolean advanced;
        private Predicate<Values> shown = values -> true;

        /** The finished key is added to {@code table}. */
        public Builder(List<Key<?>> table, String path, ValueType<T> type, T defaultValue) {
            this.table = table;
            this.path = path;
            this.type = type;
            this.defaultValue = defaultValue;
        }

        public Builder<T> none(String words) {
            none = words;
            return this;
        }

        public Builder<T> forRuns() {
            forRuns = true;
            return this;
        }

        public Builder<T> advanced() {
            advanced = true;
            return this;
        }

        public Builder<T> shownIf(Predicate<Values> matters) {
            shown = matters;
            return this;
        }

        public <V> Builder<T> shownIf(Key<V> other, V value) {
            return shownIf(values -> values.get(other).equals(value));
        }

        public Key<T> in(Section section, String label, String meaning) {
            Key<T> key = new Key<>(this, section, label, meaning);
            table.add(key);
            return key;
        }
    }
}
