package org.liftplan.core.store;

import java.util.List;
import java.util.Optional;

/** Stores named texts of one kind, such as scenarios or preferences. */
public record DocumentStore(Database database, String kind) {

    public List<String> names() {
        return database.query(
                "SELECT name FROM document WHERE kind = ? ORDER BY LOWER(name)", row -> row.getString(1), kind);
    }

    public Optional<String> find(String name) {
        return database.queryFirst(
                "SELECT content FROM document WHERE kind = ? AND name = ?", row -> row.getString(1), kind, name);
    }

    /** Writes nothing if it is already stored, so that showing what was last shown needs no room on the disk. */
    public void put(String name, String content) {
        if (find(name).filter(content::equals).isEmpty()) {
            database.atomically(() -> database.update("MERGE INTO document VALUES (?, ?, ?)", kind, name, content));
        }
    }

    public void delete(String name) {
        database.atomically(() -> database.update("DELETE FROM document WHERE kind = ? AND name = ?", kind, name));
    }
}
