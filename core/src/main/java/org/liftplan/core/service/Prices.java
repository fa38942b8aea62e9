package org.liftplan.core.service;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.scenario.BadSetting;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioCheck;
import org.liftplan.core.store.CatalogStore;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFile;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Region;

/** The price catalogs: the bundled one, and those that are stored. */
public final class Prices {
    private final @Nullable CatalogStore store;
    private final Map<LocalDate, Catalog> loaded = new ConcurrentHashMap<>();

    /** What an hour of a machine costs in a region, with all that it bundles. */
    public record MachinePrice(MachineType machine, String region, PurchaseModel model, double usdPerHour) {}

    Prices(@Nullable CatalogStore store) {
        this.store = store;
    }

    /** The dates of all catalogs, the oldest first. */
    public List<LocalDate> dates() {
        return Stream.concat(storedDates().stream(), Stream.of(Catalog.bundled().asOf()))
                .distinct()
                .sorted()
                .toList();
    }

    public Catalog newest() {
        return catalogOf(Collections.max(dates()));
    }

    /** The catalog that a scenario's {@code prices} names, without its overrides. */
    public Catalog catalogFor(Scenario scenario) {
        return switch (scenario.prices()) {
            case Scenario.NEWEST_PRICES -> newest();
            case Scenario.BUNDLED_PRICES -> Catalog.bundled();
            default -> catalogOf(LocalDate.parse(scenario.prices()));
        };
    }

    /** Every price of the newest catalog in one region, or with null in all. A machine without a price is not listed. */
    public List<MachinePrice> list(@Nullable String region) {
        Catalog catalog = newest();
        if (region != null) {
            ScenarioCheck.region(catalog, region);
        }
        List<MachinePrice> prices = new ArrayList<>();
        for (String id : region != null
                ? List.of(region)
                : catalog.lineup().regions().stream().map(Region::id).toList()) {
            for (MachineType machine : catalog.lineup().machinesIn(id)) {
                for (PurchaseModel model : PurchaseModel.values()) {
                    catalog.machineHour(machine, id, model)
                            .ifPresent(hour -> prices.add(new MachinePrice(machine, id, model, Metered.usd(hour))));
                }
            }
        }
        return prices;
    }

    /** Makes sure that a catalog outlives this release. Any but the bundled one came from the store. */
    void keep(Catalog catalog) {
        if (store != null && !storedDates().contains(catalog.asOf())) {
            store.put(catalog.asOf(), CatalogFile.bundled());
        }
    }

    private Catalog catalogOf(LocalDate date) {
        if (date.equals(Catalog.bundled().asOf())) {
            return Catalog.bundled();
        }
        return loaded.computeIfAbsent(
                date,
                unused -> (store == null ? Optional.<Catalog>empty() : store.find(date))
                        .orElseThrow(() -> new BadSetting(
                                "prices",
                                "There is no catalog of " + date + " here. Use newest, or one of " + dates() + ".")));
    }

    private List<LocalDate> storedDates() {
        return store == null ? List.of() : store.dates();
    }
}
