package org.liftplan.core.service;

import java.util.Optional;
import org.liftplan.core.store.DocumentStore;

/** Small choices that outlive a restart, such as the workload last shown. */
public final class Preferences {
    private final DocumentStore store;

    Preferences(DocumentStore store) {
        this.store = store;
    }

    public Optional<String> get(String key) {
        return store.find(key);
    }

    public void set(String key, String value) {
        store.put(key, value);
    }
}
