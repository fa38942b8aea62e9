package org.liftplan.core.estimate.charges;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.StorageProduct;

/** A month of shared storage and its backups, in sizes that can be bought, with what buckets charge for access. */
public final class StorageCharges {
    private static final int MONTHS = 12;

    private StorageCharges() {}

    public static List<Charge> month(Catalog catalog, Scenario scenario) {
        List<Scenario.Storage> all = scenario.givenStorage();
        List<Charge> month = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Scenario.Storage storage = all.get(i);
            String key = "storage[" + i + "]";
            priced(catalog, scenario.region(), key, storage)
                    .forEach(part -> month.add(new Charge(Line.STORAGE, storage.product(), part)));
            storage.copies().ifPresent(copies -> {
                String subject = copies.product() + ", backup of " + storage.product();
                priced(catalog, scenario.region(), key + ".backup", copies)
                        .forEach(part -> month.add(new Charge(Line.STORAGE, subject, part)));
            });
        }
        return month;
    }

    /** The size of each instance that an entry's first month is priced with. A bucket has none. */
    public static List<Long> instancesGib(Catalog catalog, Scenario.Storage storage) {
        return product(catalog, storage).instancesGib(gibByMonth(storage).get(0));
    }

    /** The capacity that an entry needs in the middle of each month of its first year. Without growth, one month stands for all. */
    public static List<Double> gibByMonth(Scenario.Storage storage) {
        return IntStream.range(0, storage.growthPercentPerYear() == 0 ? 1 : MONTHS)
                .mapToObj(month -> Math.max(
                        storage.minimumGib(),
                        storage.gib() * Math.pow(1 + storage.growthPercentPerYear() / 100, (month + 0.5) / MONTHS)))
                .toList();
    }

    /** The mean month of an entry's first year, without its backup. Empty where the region has no price for it. */
    public static Optional<List<Metered>> meter(Catalog catalog, String region, Scenario.Storage storage) {
        StorageProduct sold = product(catalog, storage);
        List<List<Metered>> months = gibByMonth(storage).stream()
                .flatMap(gib -> catalog.storageMonth(sold.name(), region, sold.billedGib(gib)).stream())
                .toList();
        if (months.isEmpty()) {
            return Optional.empty();
        }
        Scenario.Access access = storage.access();
        return catalog.bucketAccess(sold.name(), access.retrievedGib(), access.writes(), access.reads())
                .map(parts -> Stream.concat(mean(months), parts.stream()).toList());
    }

    private static List<Metered> priced(Catalog catalog, String region, String key, Scenario.Storage storage) {
        return meter(catalog, region, storage)
                .orElseThrow(() -> new BadSetting(
                        key + ".product",
                        storage.product() + " has no price in " + region + ". Choose another product or region."));
    }

    private static StorageProduct product(Catalog catalog, Scenario.Storage storage) {
        return catalog.lineup().storageProduct(storage.product()).orElseThrow();
    }

    private static Stream<Metered> mean(List<List<Metered>> months) {
        return IntStream.range(0, months.get(0).size()).mapToObj(part -> {
            Metered first = months.get(0).get(part);
            double mean = months.stream()
                    .mapToDouble(month -> month.get(part).quantity())
                    .average()
                    .orElseThrow();
            return new Metered(part == 0 ? Words.number(mean) + " GiB" : first.item(), mean, first.rate());
        });
    }
}
