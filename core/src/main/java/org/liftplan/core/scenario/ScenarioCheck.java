package org.liftplan.core.scenario;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Region;
import org.liftplan.pricing.StorageProduct;

/** Checks that everything a scenario names is in a catalog. */
public final class ScenarioCheck {
    private ScenarioCheck() {}

    /** Throws a {@link BadSetting} for the first name that is not. */
    public static void against(Catalog catalog, Scenario scenario) {
        Lineup lineup = catalog.lineup();
        List<String> families = lineup.families();
        List<String> gpus = lineup.gpuModels();
        List<String> machines =
                lineup.machines().stream().map(MachineType::name).toList();
        region(catalog, scenario.region());
        scenario.priceOverrides().keySet().forEach(id -> among("priceOverrides", id, "a rate's id", catalog.rateIds()));
        scenario.machines()
                .families()
                .forEach(family -> among("machines.families", family, "a machine family", families));
        scenario.machines()
                .speed()
                .keySet()
                .forEach(family -> among("machines.speed", family, "a machine family", families));
        scenario.machines().gpus().forEach((type, model) -> among("machines.gpus." + type, model, "a GPU model", gpus));
        for (int i = 0; i < scenario.rules().size(); i++) {
            Scenario.Rule rule = scenario.rules().get(i);
            among("rules[" + i + "].machine", rule.machine(), "a machine type", machines);
            among("rules[" + i + "].gpu", rule.gpu(), "a GPU model", gpus);
            for (String family : Objects.requireNonNullElse(rule.families(), List.<String>of())) {
                among("rules[" + i + "].families", family, "a machine family", families);
            }
        }
        for (int i = 0; i < scenario.servers().size(); i++) {
            among("servers[" + i + "].machine", scenario.servers().get(i).machine(), "a machine type", machines);
        }
        List<Scenario.Storage> storage = Objects.requireNonNullElse(scenario.storage(), List.of());
        List<String> products =
                lineup.storageProducts().stream().map(StorageProduct::name).toList();
        for (int i = 0; i < storage.size(); i++) {
            among("storage[" + i + "].product", storage.get(i).product(), "a product for shared storage", products);
        }
        if (scenario.egress().tier() == Scenario.Tier.PREMIUM) {
            List<String> destinations = catalog.networkDestinations("internet-premium", scenario.region());
            among("egress.destination", scenario.egress().destination(), "a destination", destinations);
        }
    }

    public static void region(Catalog catalog, String region) {
        among(
                "region",
                region,
                "a region",
                catalog.lineup().regions().stream().map(Region::id).toList());
    }

    private static void among(String key, @Nullable String value, String what, Collection<String> choices) {
        if (value != null && !choices.contains(value)) {
            throw BadSetting.notAmong(key, value, what, choices);
        }
    }
}
