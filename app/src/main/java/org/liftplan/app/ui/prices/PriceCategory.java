package org.liftplan.app.ui.prices;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Names;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.DatabricksPrices;
import org.liftplan.pricing.Lineup;
import org.liftplan.pricing.MachineType;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.PurchaseModel;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.RateTitles;
import org.liftplan.pricing.Unit;

/** The kinds of things whose prices can be browsed, and the rows of each. */
enum PriceCategory {
    MACHINES(text("common.machines")),
    GPUS(text("common.gpus")),
    STORAGE(text("prices.storage")),
    NETWORK(text("prices.network")),
    DBUS(text("common.dbus"));

    private final String title;

    PriceCategory(String title) {
        this.title = title;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return title;
    }

    boolean hasModels() {
        return this == MACHINES || this == GPUS;
    }

    List<PriceRow> rows(Catalog catalog, String region) {
        Stream<PriceRow> rows = switch (this) {
            case MACHINES -> machines(catalog);
            case GPUS -> catalog.lineup().gpuModels().stream().map(gpu -> gpu(catalog, gpu));
            case STORAGE -> rates(catalog, region, "storage/");
            case NETWORK -> network(catalog, region);
            case DBUS ->
                Stream.of(rates(catalog, region, "databricks/"), rates(catalog, region, "dataproc/"), nodes(catalog))
                        .flatMap(Function.identity());
        };
        return rows.filter(row -> !row.models(region).isEmpty()).toList();
    }

    private static Stream<PriceRow> machines(Catalog catalog) {
        Lineup lineup = catalog.lineup();
        Stream<MachineType> predefined = lineup.machines().stream()
                .sorted(Comparator.comparing(
                                (MachineType machine) -> machine.name().replaceAll("-\\d+", ""))
                        .thenComparingInt(MachineType::vcpus));
        // List one custom shape of each family, and one with extended memory, so that their rates can be found.
        Stream<MachineType> custom = lineup.customFamilies().stream()
                .flatMap(family -> Stream.of(16, 64).flatMap(gib -> lineup.custom(family, 4, gib * 1024).stream()));
        return Stream.concat(predefined, custom)
                .map(machine -> new PriceRow(
                        machine.name(),
                        shape(machine),
                        text("prices.hour"),
                        (region, model) -> catalog.machineHour(machine, region, model)));
    }

    private static String shape(MachineType machine) {
        return Formats.listed(
                text("prices.vcpuCount", machine.vcpus()),
                text("unit.gibOf", Formats.number(machine.memoryGib(), 2)),
                machine.bundlesGpus()
                        ? Formats.number(machine.gpuCount()) + " × "
                                + Names.gpu(machine.gpu()).replaceFirst("^NVIDIA ", "")
                        : "",
                machine.localSsdGib() > 0 ? text("prices.ssd") : "",
                machine.x86() ? "" : text("prices.arm"));
    }

    private static PriceRow gpu(Catalog catalog, String gpu) {
        Lineup lineup = catalog.lineup();
        List<MachineType> hosts = lineup.machines().stream()
                .filter(machine -> machine.gpu().equals(gpu))
                .toList();
        String detail = hosts.isEmpty()
                ? text("prices.attachedToN1")
                : text("prices.partOfMachines", hosts.get(0).family().toUpperCase(Locale.ROOT));
        return new PriceRow(
                Names.gpu(gpu),
                detail,
                Unit.GPU_HOUR.label(),
                (region, model) -> lineup.offersGpu(region, gpu)
                        ? one(catalog, String.join("/", "gpu", region, gpu, model.key()))
                        : Optional.empty());
    }

    private static Stream<PriceRow> rates(Catalog catalog, String shownRegion, String kind) {
        return listed(catalog, shownRegion, kind)
                .map(rate -> row(catalog, rate))
                .sorted(Comparator.comparing(PriceRow::name));
    }

    private static PriceRow row(Catalog catalog, Rate rate) {
        RatePath path = RatePath.of(rate.id());
        String bought = path.model()
                .filter(model -> model != PurchaseModel.ON_DEMAND)
                .map(PurchaseModel::label)
                .orElse("");
        String doubt = path.product().startsWith("managed-lustre") ? text("prices.unconfirmed") : "";
        return PriceRow.onDemand(
                RateTitles.product(path),
                Formats.listed(RateTitles.detail(path), bought, doubt),
                rate.unit().label(),
                region -> one(catalog, path.in(region).id()));
    }

    /** A row for each tier of each network price. The many prices between regions come last. */
    private static Stream<PriceRow> network(Catalog catalog, String shownRegion) {
        return listed(catalog, shownRegion, "network/")
                .collect(Collectors.groupingBy(
                        rate -> RatePath.withoutTier(rate.id()), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(tiers -> tiers.get(0).id().contains("/inter-region/")))
                .flatMap(tiers -> tiers.stream()
                        .sorted(Comparator.comparingDouble(PriceCategory::start))
                        .map(tier -> tier(catalog, tier, tiers)));
    }

    private static PriceRow tier(Catalog catalog, Rate tier, List<Rate> tiers) {
        RatePath path = RatePath.of(tier.id());
        String detail = RateTitles.detail(path);
        OptionalDouble next = tiers.stream()
                .mapToDouble(PriceCategory::start)
                .filter(from -> from > 0)
                .min();
        if (start(tier) == 0 && next.isPresent()) {
            String size = Formats.number(next.getAsDouble());
            detail = Formats.listed(
                    detail,
                    tier.unit() == Unit.HOUR ? text("prices.firstHours", size) : text("prices.firstTier", size));
        }
        // Another region's tiers may start elsewhere. It is compared by the one in force at the same volume.
        Function<String, Optional<Rate>> inForce =
                region -> catalog.network(path.product(), region, path.details().get(0))
                        .flatMap(price -> price.rateAt(start(tier)));
        return PriceRow.onDemand(
                RateTitles.product(path),
                detail,
                tier.unit().label(),
                region -> one(catalog, path.in(region).id())
                        .or(() -> inForce.apply(region).flatMap(other -> one(catalog, other.id()))));
    }

    private static double start(Rate tier) {
        return RatePath.of(tier.id()).tierStart();
    }

    private static Stream<Rate> listed(Catalog catalog, String region, String kind) {
        return catalog.rates().stream()
                .filter(rate ->
                        rate.id().startsWith(kind) && RatePath.of(rate.id()).appliesIn(region));
    }

    private static Stream<PriceRow> nodes(Catalog catalog) {
        DatabricksPrices databricks = catalog.databricks();
        return databricks.nodes().stream()
                .map(node -> PriceRow.onDemand(
                        node.name(),
                        text("prices.nodeDetail", Formats.exact(node.dbuPerHour())),
                        text("prices.nodeHour"),
                        region -> databricks
                                .nodeHour(node, DatabricksPrices.Compute.JOBS, DatabricksPrices.Tier.PREMIUM, false)
                                .map(List::of)));
    }

    private static Optional<List<Metered>> one(Catalog catalog, String rateId) {
        return catalog.rate(rateId).map(rate -> List.of(new Metered("", 1, rate)));
    }
}
