package org.liftplan.core.store;

import java.io.ByteArrayInputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFile;

/** The catalogs that saved scenarios are pinned to, so that a new release's prices move no saved figure. */
public final class CatalogStore {
    private final Database database;

    public CatalogStore(Database database) {
        this.database = database;
    }

    public List<LocalDate> dates() {
        return database.query(
                "SELECT as_of FROM price_catalog ORDER BY as_of", row -> row.getObject(1, LocalDate.class));
    }

    public Optional<Catalog> find(LocalDate asOf) {
        return database.query("SELECT tables FROM price_catalog WHERE as_of = ?", row -> row.getBytes(1), asOf).stream()
                .findFirst()
                .map(zip -> CatalogFile.fromZip(new ByteArrayInputStream(zip)).read());
    }

    public void put(LocalDate asOf, CatalogFile file) {
        database.atomically(() -> database.update(
                "MERGE INTO price_catalog (as_of, tables) KEY (as_of) VALUES (?, ?)", asOf, file.toZip()));
    }
}
