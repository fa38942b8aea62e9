package org.liftplan.core.service;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.scenario.SitePart;
import org.liftplan.core.store.Database;
import org.liftplan.core.store.DocumentStore;
import org.liftplan.core.support.SmallFile;
import org.liftplan.core.task.Refusal;
import org.liftplan.pricing.Catalog;

/** Stores scenarios, and reads and writes scenario files. */
public final class Scenarios {

    static final String KIND = "scenario";

    private final Database database;
    private final DocumentStore store;
    private final Prices prices;

    Scenarios(Database database, Prices prices) {
        this.database = database;
        this.store = new DocumentStore(database, KIND);
        this.prices = prices;
    }

    /** Reads a YAML or JSON scenario file. */
    public static Scenario read(Path file) {
        return SmallFile.read(file, "a scenario", ScenarioFormat::read);
    }

    /** Writes a scenario as JSON if the file's name ends in {@code .json}, and otherwise as YAML. */
    public static void write(Scenario scenario, OutputFile file) {
        file.writeSettings(() -> ScenarioFormat.toJson(scenario), () -> ScenarioFormat.toYaml(scenario));
    }

    /** The name of the first scenario that the window makes for a workload. */
    public static String baselineName(String workload) {
        return workload + " baseline";
    }

    public List<String> names() {
        return store.names();
    }

    public List<Scenario> all() {
        return names().stream().map(this::open).toList();
    }

    public Scenario open(String name) {
        return ScenarioFormat.read(store.find(name).orElseThrow(() -> StoredNames.missing("scenario", name, names())));
    }

    /** A stored scenario as a workload sees it: with that workload's costs of staying and nodes, unless it states its own. */
    public Scenario open(String name, String workload) {
        return open(name).orSiteOf(new Workloads(database).site(workload));
    }

    /**
     * Stores an edit of a scenario that was {@link #open(String, String) seen with a workload}. A change to the costs of
     * staying or to the nodes goes to the workload, unless the stored scenario states its own.
     */
    public Scenario saveEdit(String workload, Scenario before, Scenario after) {
        Workloads workloads = new Workloads(database);
        Scenario stored = storedOrDefaults(after.name());
        Predicate<SitePart> shared = part -> !part.isStatedIn(stored) && part.differs(before, after);
        if (Arrays.stream(SitePart.values()).anyMatch(shared)) {
            if (workloads.find(workload).isEmpty()) {
                return save(after);
            }
            workloads.changeSite(workload, site -> SitePart.copy(after, site, shared));
        }
        return save(withoutLent(after, after.name()));
    }

    /** A scenario that was made from the stored one named {@code parent}, less what a workload only lent to that. */
    public Scenario withoutLent(Scenario scenario, String parent) {
        Scenario stored = storedOrDefaults(parent);
        return SitePart.copy(stored, scenario, part -> !part.isStatedIn(stored));
    }

    /** Stores a scenario under its name, in place of any other. Returns it pinned to the date of its prices, which are stored too. */
    public Scenario save(Scenario scenario) {
        Catalog catalog = prices.catalogFor(scenario);
        ScenarioCheck.names(catalog, scenario);
        prices.keep(catalog);
        Scenario pinned = pinned(scenario);
        store.put(pinned.name(), ScenarioFormat.toJson(pinned));
        return pinned;
    }

    /** The refusal to clear a price that a scenario does not override. */
    public static final class NotOverridden extends Refusal {
        NotOverridden(String scenario, String rateId) {
            super("\"" + scenario + "\" does not override " + rateId + ".");
        }
    }

    /** Takes some of a stored scenario's own prices away, gives it others, and returns it as saved. Both are by rate id. */
    public Scenario overridePrices(String name, List<String> cleared, Map<String, Double> given) {
        Scenario scenario = open(name);
        Map<String, Double> own = new TreeMap<>(scenario.priceOverrides());
        for (String id : cleared) {
            if (own.remove(id) == null) {
                throw new NotOverridden(name, id);
            }
        }
        own.putAll(given);
        return save(scenario.with(Keys.PRICE_OVERRIDES, own));
    }

    /** Whether saving a scenario would lose a different one of the same name. */
    public boolean wouldReplaceAnother(Scenario scenario) {
        return store.find(scenario.name())
                .filter(stored -> !ScenarioFormat.read(stored).equals(pinned(scenario)))
                .isPresent();
    }

    /** Deletes a scenario without trace. Returns a warning for each automatic backup that may still hold its name. */
    public List<String> delete(String name) {
        String deleted = store.find(name).orElseThrow(() -> StoredNames.missing("scenario", name, names()));
        return database.erase(each -> {
            if (new DocumentStore(each, KIND)
                    .find(name)
                    .filter(found -> !found.equals(deleted))
                    .isPresent()) {
                return false;
            }
            new StoredReferences(each).dropScenario(name, "");
            return true;
        });
    }

    /** Stores a scenario in place of the one of its present name, under the wanted name or the next that is free. */
    public Scenario rename(Scenario scenario, String wanted) {
        Scenario renamed = save(withoutLent(scenario, scenario.name()).with(Keys.NAME, freeName(wanted)));
        database.atomically(() -> new StoredReferences(database).dropScenario(scenario.name(), renamed.name()));
        return renamed;
    }

    /** The wanted name, with a number after it if a scenario already has it. */
    public String freeName(String wanted) {
        return StoredNames.free(wanted, names());
    }

    private Scenario storedOrDefaults(String name) {
        return store.find(name).map(ScenarioFormat::read).orElseGet(ScenarioFormat::defaults);
    }

    private Scenario pinned(Scenario scenario) {
        return scenario.with(Keys.PRICES, prices.catalogFor(scenario).id().toString());
    }
}
