package org.liftplan.core.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.secrets.Vault;
import org.liftplan.core.store.CatalogStore;
import org.liftplan.core.store.Database;
import org.liftplan.core.store.DocumentStore;
import org.liftplan.core.store.WorkloadStore;
import org.liftplan.core.task.Refusal;

/**
 * The way in to everything that Liftplan does. Its methods block, so a window calls them off its own thread. What cannot
 * be done throws a {@link Refusal}, whose message is for the user.
 */
public final class Liftplan implements AutoCloseable {
    private final @Nullable Database database;

    /** The database whose prices are read and whose files are guarded. It can be there even when nothing is to be stored. */
    private final @Nullable Database stored;

    private final Prices prices;
    private final FileGuard guard;
    private final Vault vault = Vault.ofSystem();

    private Liftplan(Path dataFolder, @Nullable Database database, @Nullable Database stored) {
        this.database = database;
        this.stored = stored;
        this.guard = new FileGuard(
                List.of(dataFolder, defaultDataFolder()),
                () -> stored == null ? List.of() : new WorkloadStore(stored).importedFiles());
        this.prices = new Prices(stored == null ? null : new CatalogStore(stored));
    }

    /** Works on the data in a folder, which is made if need be. One process can have a folder open in this way at a time. */
    public static Liftplan open(Path dataFolder) {
        Database database = Database.open(dataFolder);
        try {
            StoredReferences.dropStale(database);
        } catch (Refusal noRoom) {
            // The data can still be read, and the next opening tries again.
        }
        return new Liftplan(dataFolder, database, database);
    }

    /** Reads the data in a folder, even while another process has it open, and stores nothing. If it holds no data, there is no store. */
    public static Liftplan openToRead(Path dataFolder) {
        Database database = dataIn(dataFolder);
        return new Liftplan(dataFolder, database, database);
    }

    /** Works on files alone, with the bundled prices, and stores nothing. */
    public static Liftplan withoutStore() {
        return new Liftplan(defaultDataFolder(), null, null);
    }

    /** Works on files alone, with the prices that are stored in a folder if there are any. The folder is neither made nor locked. */
    public static Liftplan withoutStore(Path dataFolder) {
        return new Liftplan(dataFolder, null, dataIn(dataFolder));
    }

    /** The folder that this system gives a user's application data. */
    public static Path defaultDataFolder() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        Path home = folderIn("HOME", Path.of(System.getProperty("user.home")));
        if (system.startsWith("windows")) {
            return folderIn("LOCALAPPDATA", home.resolve("AppData/Local")).resolve("Liftplan");
        }
        return system.startsWith("mac")
                ? home.resolve("Library/Application Support/Liftplan")
                : folderIn("XDG_DATA_HOME", home.resolve(".local/share")).resolve("liftplan");
    }

    public boolean hasStore() {
        return database != null;
    }

    public Path dataFolder() {
        return database().folder();
    }

    public FileGuard guard() {
        return guard;
    }

    public Backups backups() {
        return new Backups(this);
    }

    public Imports imports() {
        return new Imports(this);
    }

    public Workloads workloads() {
        return new Workloads(database());
    }

    public Scenarios scenarios() {
        return new Scenarios(database(), prices);
    }

    public Prices prices() {
        return prices;
    }

    public Estimates estimates() {
        return new Estimates(prices);
    }

    public Samples samples() {
        return new Samples(imports(), guard);
    }

    public Preferences preferences() {
        return new Preferences(new DocumentStore(database(), Preferences.KIND));
    }

    public Advice advice() {
        return new Advice(estimates());
    }

    public Queues queues() {
        return new Queues(this);
    }

    public Sizing sizing() {
        return new Sizing(this);
    }

    public Plans plans() {
        return new Plans(this);
    }

    public Deployments deployments() {
        return new Deployments(this);
    }

    public Blueprints blueprints() {
        return new Blueprints(guard);
    }

    public Reports reports() {
        return new Reports(this);
    }

    public PriceUpdates priceUpdates() {
        return new PriceUpdates(this);
    }

    @Override
    public void close() {
        if (stored != null) {
            stored.close();
        }
    }

    Vault vault() {
        return vault;
    }

    Database database() {
        if (database == null) {
            throw new IllegalStateException("This needs a data folder: use Liftplan.open");
        }
        return database;
    }

    private static @Nullable Database dataIn(Path folder) {
        return Backups.holdsData(folder) ? Database.openToRead(folder) : null;
    }

    private static Path folderIn(String variable, Path otherwise) {
        String value = System.getenv(variable);
        return value == null || !Path.of(value).isAbsolute() ? otherwise : Path.of(value);
    }
}
