package org.liftplan.app.ui.session;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.liftplan.core.service.Preferences;
import org.liftplan.core.task.Refusal;

/** The window's place and the choosers' folders. Every change saves itself, and what cannot be read is forgotten. */
final class Remembered {
    private static final String KEY = "desktop";

    private Remembered() {}

    static Map<String, String> load(Preferences preferences, Workers workers) {
        ObservableMap<String, String> values = FXCollections.observableHashMap();
        preferences.get(KEY).map(Remembered::parse).ifPresent(values::putAll);
        values.addListener((InvalidationListener) changed -> {
            Map<String, String> now = Map.copyOf(values);
            workers.store(() -> {
                try {
                    preferences.set(KEY, format(now));
                } catch (Refusal diskFull) {
                    // Moving the window is no reason for a dialog. The next real edit will raise one.
                }
            });
        });
        return values;
    }

    private static Map<String, String> parse(String text) {
        Properties read = new Properties();
        try {
            read.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            return Map.of();
        }
        return read.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, read::getProperty));
    }

    private static String format(Map<String, String> values) {
        Properties properties = new Properties();
        values.forEach(properties::setProperty);
        StringWriter text = new StringWriter();
        try {
            properties.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
