package org.liftplan.core.service;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.store.CatalogStore;
import org.liftplan.core.task.Refusal;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFile;
import org.liftplan.pricing.CatalogId;
import org.liftplan.pricing.CatalogOrigin;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Region;

/** The price catalogs: the bundled one, and those that are stored. */
public final class Prices {
    private final @Nullable CatalogStore store;
    private final Map<CatalogId, Catalog> loaded = new ConcurrentHashMap<>();

    /**
     * What an hour of a machine costs in a region, with all that it bundles.
     *
     * @param asOf the day of the oldest rate in it; null if all are overridden
     */
    public record MachinePrice(
            MachineType machine,
            String region,
            PurchaseModel model,
            double usdPerHour,
            @Nullable LocalDate asOf) {}

    /** Holds the bundled catalog's name, which is read without parsing its rates. */
    private static final class Bundled {
        static final CatalogId ID = CatalogFile.bundled().id();
    }

    Prices(@Nullable CatalogStore store) {
        this.store = store;
    }

    /** Every catalog and where it came from, the oldest first. */
    public NavigableMap<CatalogId, CatalogOrigin> catalogs() {
        NavigableMap<CatalogId, CatalogOrigin> all = store == null ? new TreeMap<>() : store.origins();
        all.putIfAbsent(Bundled.ID, CatalogOrigin.BUNDLED);
        return all;
    }

    public Catalog newest() {
        return catalog(Scenario.NEWEST_PRICES);
    }

    /** The catalog that a scenario's {@code prices} names, without its overrides. */
    public Catalog catalogFor(Scenario scenario) {
        return catalog(scenario.get(Keys.PRICES));
    }

    /** A catalog by its name, or {@code newest} or {@code bundled}. */
    public Catalog catalog(String name) {
        if (name.equals(Scenario.BUNDLED_PRICES)) {
            return Catalog.bundled();
        }
        CatalogId id = idOf(name);
        return isBundled(id) ? Catalog.bundled() : loaded.computeIfAbsent(id, unused -> file(id).read());
    }

    /** Every price of a catalog in one region, or with null in all. A machine without a price is not listed. */
    public static List<MachinePrice> list(Catalog catalog, @Nullable String region) {
        if (region != null) {
            ScenarioCheck.region(catalog, region);
        }
        return (region != null ? Stream.of(region) : regions(catalog))
                .flatMap(
                        id -> catalog.lineup().machinesIn(id).stream().flatMap(machine -> prices(catalog, machine, id)))
                .toList();
    }

    /** The prices of one machine, predefined or custom, in every region that has it. */
    public static List<MachinePrice> acrossRegions(Catalog catalog, String machineName) {
        List<String> names =
                catalog.lineup().machines().stream().map(MachineType::name).toList();
        MachineType machine = catalog.lineup()
                .machine(machineName)
                .orElseThrow(() -> BadSetting.notAmong("machine", machineName, "a machine type", names));
        return regions(catalog)
                .flatMap(region -> prices(catalog, machine, region))
                .toList();
    }

    /** Stores the bundled catalog, so that a scenario keeps its prices in a later release. Any other is stored already. */
    void keep(Catalog catalog) {
        if (store != null && catalog.id().equals(Bundled.ID)) {
            store.addUnlessThere(Bundled.ID, CatalogFile::bundled, CatalogOrigin.BUNDLED);
        }
    }

    /** Stores a catalog, as the day's next edition if its name is taken, unless that day already has the same prices. */
    synchronized CatalogId add(CatalogFile file, CatalogOrigin origin) {
        CatalogId wanted = file.id();
        List<CatalogId> ofTheDay = catalogs().keySet().stream()
                .filter(id -> id.date().equals(wanted.date()))
                .toList();
        // A refresh must end as the day's last, even if it returns to the prices of the day's first.
        boolean mustBeLast = origin == CatalogOrigin.REFRESHED && !ofTheDay.isEmpty();
        for (CatalogId id : mustBeLast ? List.of(Collections.max(ofTheDay)) : ofTheDay) {
            if (file(id).holdsTheSameAs(file)) {
                return id;
            }
        }
        CatalogId id = mustBeLast || ofTheDay.contains(wanted)
                ? new CatalogId(wanted.date(), Collections.max(ofTheDay).edition() + 1)
                : wanted;
        Objects.requireNonNull(store).add(file.withId(id), origin);
        return id;
    }

    synchronized void delete(CatalogId id) {
        if (isBundled(id)) {
            throw new Refusal("The catalog " + id + " is part of this release, and cannot be deleted.");
        }
        Objects.requireNonNull(store).delete(id);
        loaded.remove(id);
    }

    CatalogId idOf(String name) {
        NavigableMap<CatalogId, CatalogOrigin> all = catalogs();
        return switch (name) {
            case Scenario.NEWEST_PRICES -> all.lastKey();
            case Scenario.BUNDLED_PRICES -> Bundled.ID;
            default ->
                CatalogId.parse(name)
                        .filter(all::containsKey)
                        .orElseThrow(() -> new BadSetting(
                                "prices",
                                "There is no catalog of " + name + " here. Import it, or use newest or one of "
                                        + all.keySet() + "."));
        };
    }

    CatalogFile file(CatalogId id) {
        return isBundled(id)
                ? CatalogFile.bundled()
                : Objects.requireNonNull(store).find(id).orElseThrow();
    }

    /** Whether a name means the bundled catalog. A refresh that the user made on the day of its snapshot wins over it. */
    private boolean isBundled(CatalogId id) {
        return id.equals(Bundled.ID) && catalogs().get(id) == CatalogOrigin.BUNDLED;
    }

    private static Stream<String> regions(Catalog catalog) {
        return catalog.lineup().regions().stream().map(Region::id);
    }

    private static Stream<MachinePrice> prices(Catalog catalog, MachineType machine, String region) {
        return Arrays.stream(PurchaseModel.values())
                .flatMap(model -> catalog.machineHour(machine, region, model).stream()
                        .map(hour -> new MachinePrice(
                                machine,
                                region,
                                model,
                                Metered.usd(hour),
                                Metered.oldestDate(hour).orElse(null))));
    }
}
