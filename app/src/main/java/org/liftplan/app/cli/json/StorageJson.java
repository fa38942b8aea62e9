package org.liftplan.app.cli.json;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.storage.StorageComparison;
import org.liftplan.core.estimate.storage.StorageOption;
import org.liftplan.pricing.StorageProduct;
import org.liftplan.pricing.Throughput;

/** The comparison of storage products in an estimate's JSON. */
record StorageJson(
        Optional<Throughput> demand,
        boolean demandStated,
        Optional<Product> cheapest,
        List<Product> products,
        List<BucketClass> classes) {

    record Product(
            int entry,
            String product,
            double minimumGib,
            List<Long> instancesGib,
            @Nullable Throughput limits,
            double monthlyUsd,
            boolean priceUnconfirmed,
            StorageOption.Fit fit,
            boolean chosen) {}

    record BucketClass(
            int entry,
            String product,
            int minimumDays,
            Optional<Double> fullRetrievalUsd,
            double monthlyUsd,
            boolean chosen) {}

    static StorageJson of(StorageComparison compared) {
        return new StorageJson(
                compared.demand(),
                compared.isDemandStated(),
                compared.cheapest().map(StorageJson::product),
                Json.each(compared.files(), StorageJson::product),
                Json.each(
                        compared.classes(),
                        option -> new BucketClass(
                                option.index(),
                                option.entry().product(),
                                compared.minimumDays(option),
                                compared.fullRetrievalUsd(option),
                                option.monthlyUsd(),
                                option.chosen())));
    }

    private static Product product(StorageOption option) {
        return new Product(
                option.index(),
                option.entry().product(),
                option.entry().minimumGib(),
                option.instancesGib(),
                option.limits(),
                option.monthlyUsd(),
                StorageProduct.isPriceUnconfirmed(option.entry().product()),
                option.fit(),
                option.chosen());
    }
}
