package org.liftplan.core.scenario;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.databricks.plan.ClusterPlan;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Words;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.DatabricksNode;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Region;
import org.liftplan.pricing.StorageProduct;

/** Checks that everything a scenario names is in a catalog, and that its settings can be priced together. */
public final class ScenarioCheck {
    private ScenarioCheck() {}

    /** Throws a {@link BadSetting} for the first fault. */
    public static void against(Catalog catalog, Scenario scenario) {
        names(catalog, scenario);
        combinations(scenario);
        for (Key<List<String>> key : List.of(Keys.TYPES, Keys.PINNED)) {
            scenario.get(key).forEach(name -> priced(catalog, scenario.region(), key, name));
        }
    }

    /** Checks the names alone, which is enough to keep a scenario that is still being edited. */
    public static void names(Catalog catalog, Scenario scenario) {
        Lineup lineup = catalog.lineup();
        List<String> families = lineup.families();
        List<String> gpus = lineup.gpuModels();

        region(catalog, scenario.region());
        scenario.priceOverrides()
                .keySet()
                .forEach(id -> among(Keys.PRICE_OVERRIDES.path(), id, "a rate's id", catalog.rateIds()));
        scenario.get(Keys.FAMILIES)
                .forEach(family -> among(Keys.FAMILIES.path(), family, "a machine family", families));
        typeLists(lineup, scenario);
        nodeCounts(scenario);
        scenario.get(Keys.SPEED)
                .keySet()
                .forEach(family -> among(Keys.SPEED.path(), family, "a machine family", families));
        scenario.get(Keys.GPUS)
                .forEach((type, model) -> among(Keys.GPUS.path() + "." + type, model, "a GPU model", gpus));
        for (int i = 0; i < scenario.rules().size(); i++) {
            Scenario.Rule rule = scenario.rules().get(i);
            machine(lineup, "rules[" + i + "].machine", rule.machine());
            among("rules[" + i + "].gpu", rule.gpu(), "a GPU model", gpus);
            for (String family : Objects.requireNonNullElse(rule.families(), List.<String>of())) {
                among("rules[" + i + "].families", family, "a machine family", families);
            }
        }
        for (int i = 0; i < scenario.get(Keys.SERVERS).size(); i++) {
            machine(
                    lineup,
                    "servers[" + i + "].machine",
                    scenario.get(Keys.SERVERS).get(i).machine());
        }
        List<Scenario.Storage> storage = scenario.givenStorage();
        List<String> products =
                lineup.storageProducts().stream().map(StorageProduct::name).toList();
        for (int i = 0; i < storage.size(); i++) {
            among("storage[" + i + "].product", storage.get(i).product(), "a product for shared storage", products);
            Scenario.Backup backup = storage.get(i).backup();
            among(
                    "storage[" + i + "].backup.product",
                    backup == null ? null : backup.product(),
                    "a product for shared storage",
                    products);
        }
        commitments(lineup, scenario.discounts().commitments());
        ownDbus(catalog, scenario.databricks());
        if (scenario.get(Keys.EGRESS_TIER) == Scenario.Tier.PREMIUM) {
            List<String> destinations = catalog.networkDestinations("internet-premium", scenario.region());
            among(Keys.EGRESS_DESTINATION.path(), scenario.get(Keys.EGRESS_DESTINATION), "a destination", destinations);
        }
    }

    public static void region(Catalog catalog, String region) {
        among(
                Keys.REGION.path(),
                region,
                "a region",
                catalog.lineup().regions().stream().map(Region::id).toList());
    }

    private static void nodeCounts(Scenario scenario) {
        for (Key<List<NodeGroup>> key : List.of(SiteKeys.SITE_NODES, SiteKeys.KEPT_NODES)) {
            long count = scenario.get(key).stream().mapToLong(NodeGroup::count).sum();
            if (count > NodeGroup.MOST_NODES) {
                throw new BadSetting(
                        key.path(),
                        "These are " + Words.count(count, "node") + ", and a replay takes at most "
                                + Words.count(NodeGroup.MOST_NODES, "node") + ". Check the counts.");
            }
        }
    }

    private static void machine(Lineup lineup, String key, @Nullable String name) {
        if (name == null || lineup.machine(name).isPresent()) {
            return;
        }
        if (name.contains("-custom-")) {
            throw new BadSetting(
                    key,
                    "\"" + name
                            + "\" is not a custom shape that Google allows. Write FAMILY-custom-VCPUS-MIB, with memory in steps of 256 MiB and -ext after it for extended memory. The families are "
                            + String.join(", ", lineup.customFamilies()) + ".");
        }
        among(
                key,
                name,
                "a machine type",
                lineup.machines().stream().map(MachineType::name).toList());
    }

    private static void typeLists(Lineup lineup, Scenario scenario) {
        for (Key<List<String>> key : List.of(Keys.TYPES, Keys.PINNED, Keys.BANNED)) {
            for (String name : scenario.get(key)) {
                if (key == Keys.TYPES && lineup.families().contains(name)) {
                    throw new BadSetting(
                            key.path(), name + " is a family. Name its types, or give it in machines.families.");
                }
                if (key != Keys.TYPES && !name.contains("-")) {
                    among(key.path(), name, "a machine family", lineup.families());
                } else {
                    machine(lineup, key.path(), name);
                }
                if (key != Keys.BANNED && named(lineup, lineup.machines(), name).noneMatch(MachineType::forCpuJobs)) {
                    throw new BadSetting(
                            key.path(),
                            name
                                    + " has GPUs or a shared core, or is bare metal, so runs without GPUs never get it. Name another.");
                }
                if (key != Keys.BANNED && scenario.get(Keys.BANNED).contains(name)) {
                    throw new BadSetting(key.path(), name + " is also banned. Take it off one of the two lists.");
                }
            }
        }
    }

    private static void priced(Catalog catalog, String region, Key<?> key, String name) {
        Lineup lineup = catalog.lineup();
        if (named(lineup, lineup.machinesIn(region), name)
                .allMatch(machine -> catalog.machineHour(machine, region, PurchaseModel.ON_DEMAND)
                        .isEmpty())) {
            throw new BadSetting(
                    key.path(),
                    name + " has no price in " + region + ". Take it off the list, or choose another region.");
        }
    }

    /** The type of this name, or those of some machines that are in the family of this name. */
    private static Stream<MachineType> named(Lineup lineup, List<MachineType> machines, String name) {
        return Stream.concat(
                lineup.machine(name).stream(),
                machines.stream().filter(machine -> machine.family().equals(name)));
    }

    private static void commitments(Lineup lineup, List<Commitment> commitments) {
        List<String> families = lineup.machines().stream()
                .map(MachineType::rateFamily)
                .filter(family -> !family.isEmpty())
                .distinct()
                .toList();
        for (int i = 0; i < commitments.size(); i++) {
            if (commitments.get(i) instanceof Commitment.Resources bought) {
                among("discounts.commitments[" + i + "].family", bought.family(), "a machine family", families);
            }
        }
    }

    /** Settings that are each valid, but have no honest price together. */
    private static void combinations(Scenario scenario) {
        boolean alwaysOn = Placement.of(scenario).keepsNodesOn();
        if (scenario.get(Keys.REPEATS_PER_MONTH).isPresent()
                && (alwaysOn || scenario.discounts().followDemand())) {
            throw new BadSetting(
                    Keys.REPEATS_PER_MONTH.path(),
                    "Always-on nodes, commitments and sustained use depend on when the work runs, which a number of repeats does not tell. Give a period instead, or do without them.");
        }
        if (scenario.get(Keys.EGRESS_WAIVER) && scenario.discounts().sustainedUse()) {
            throw new BadSetting(
                    Keys.EGRESS_WAIVER.path(),
                    "The waiver needs a contract, and sustained use needs self-serve billing. Turn one of them off.");
        }
        if (alwaysOn) {
            staysOn(Keys.PURCHASE.path(), scenario.get(Keys.PURCHASE));
            for (int i = 0; i < scenario.rules().size(); i++) {
                staysOn("rules[" + i + "].purchase", scenario.rules().get(i).purchase());
            }
        }
    }

    private static void staysOn(String key, Scenario.@Nullable Purchase purchase) {
        if (purchase != null && purchase != Scenario.Purchase.ON_DEMAND) {
            throw new BadSetting(
                    key,
                    (purchase == Scenario.Purchase.SPOT
                                    ? "Google can take a Spot VM back"
                                    : "Google removes a Flex-start VM after seven days")
                            + ", so it cannot be always on. Use on-demand, or set placement.mode to shared-pool.");
        }
    }

    private static void among(String key, @Nullable String value, String what, Collection<String> choices) {
        if (value != null && !choices.contains(value)) {
            throw BadSetting.notAmong(key, value, what, choices);
        }
    }

    private static void ownDbus(Catalog catalog, @Nullable ClusterPlan plan) {
        List<String> nodes =
                catalog.databricks().nodes().stream().map(DatabricksNode::name).toList();
        for (String type :
                plan == null ? Set.<String>of() : plan.costing().dbusPerNode().keySet()) {
            among("databricks.dbusPerNode." + type, type, "a node type whose DBUs are listed", nodes);
        }
    }
}
