package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.liftplan.core.scenario.BadSetting;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.task.Words;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;

/** A month of shared storage, in sizes that can be bought. */
public final class StorageCharges {
    private StorageCharges() {}

    public static List<Charge> month(Catalog catalog, Scenario scenario) {
        List<Scenario.Storage> storage = Objects.requireNonNullElse(scenario.storage(), List.of());
        List<Charge> month = new ArrayList<>();
        for (int i = 0; i < storage.size(); i++) {
            String product = storage.get(i).product();
            String key = "storage[" + i + "].product";
            Rate rate = catalog.capacity(product, scenario.region())
                    .orElseThrow(() -> new BadSetting(
                            key,
                            product + " has no price in " + scenario.region() + ". Choose another product or region."));
            double gib = catalog.lineup()
                    .storageProduct(product)
                    .orElseThrow()
                    .billedGib(storage.get(i).gib());
            month.add(new Charge(Line.STORAGE, product, new Metered(Words.number(gib) + " GiB", gib, rate)));
        }
        return month;
    }
}
