package org.liftplan.pricing;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The prices of one day. A price that is not known is an empty {@link Optional}, never zero. */
public final class Catalog {

    /** These families are sold at a flat price for the VM, which the catalog holds as their vCPU rate. */
    private static final Set<String> MEMORY_INCLUDED = Set.of("f1", "g1");

    private final CatalogId id;
    private final Lineup lineup;
    private final DatabricksPrices.Terms databricks;
    private final Map<String, Rate> rates;
    private final Map<String, List<String>> destinations = new ConcurrentHashMap<>();

    Catalog(CatalogId id, Lineup lineup, DatabricksPrices.Terms databricks, Map<String, Rate> rates) {
        this.databricks = databricks;
        this.id = id;
        this.lineup = lineup;
        this.rates = rates;
    }

    /** The snapshot that ships with this release. */
    public static Catalog bundled() {
        return Bundled.CATALOG;
    }

    private static final class Bundled {
        static final Catalog CATALOG = CatalogFile.bundled().read();
    }

    public CatalogId id() {
        return id;
    }

    /** The day of the catalog. A rate that could not be refreshed on it has an earlier day of its own. */
    public LocalDate asOf() {
        return id.date();
    }

    public Lineup lineup() {
        return lineup;
    }

    public Set<String> rateIds() {
        return Collections.unmodifiableSet(rates.keySet());
    }

    public Collection<Rate> rates() {
        return Collections.unmodifiableCollection(rates.values());
    }

    public Optional<Rate> rate(String id) {
        return Optional.ofNullable(rates.get(id));
    }

    /** This catalog with some rates replaced, by id. An overridden rate has no date. */
    public Catalog withOverrides(Map<String, Double> usdByRateId) {
        if (usdByRateId.isEmpty()) {
            return this;
        }
        Map<String, Rate> changed = new HashMap<>(rates);
        for (String id : usdByRateId.keySet()) {
            Rate listed = rate(id).orElseThrow(() -> new IllegalArgumentException("No rate has the id " + id));
            changed.put(id, listed.overriddenBy(usdByRateId));
        }
        return new Catalog(id, lineup, databricks, changed);
    }

    /** One hour of a machine with all that it bundles. Empty unless it is sold there in that way, with every part priced. */
    public Optional<List<Metered>> machineHour(MachineType machine, String region, PurchaseModel model) {
        return machine.models().contains(model) && lineup.offers(region, machine)
                ? allOrNone(parts(machine, region, model))
                : Optional.empty();
    }

    /** One hour of a machine and of the GPUs attached to it, which also make it one that Flex-start is sold for. */
    public Optional<List<Metered>> machineHour(
            MachineType machine, GpuAttachment gpus, String region, PurchaseModel model) {
        boolean sold = model == PurchaseModel.FLEX_START || machine.models().contains(model);
        if (!sold || !lineup.offers(region, machine) || !lineup.offers(region, gpus.gpu())) {
            return Optional.empty();
        }
        List<Optional<Metered>> parts = parts(machine, region, model);
        parts.add(meter("GPUs", gpus.count(), "gpu", region, gpus.gpu(), model.key()));
        return allOrNone(parts);
    }

    /** Whether there is any rate for a way of buying. A catalog that an earlier Liftplan made has none for Flex-start. */
    public boolean hasRatesFor(PurchaseModel model) {
        return rates.keySet().stream().anyMatch(rate -> rate.endsWith("/" + model.key()));
    }

    private List<Optional<Metered>> parts(MachineType machine, String region, PurchaseModel model) {
        List<Optional<Metered>> parts = new ArrayList<>();
        String family = machine.rateFamily();
        String kind = machine.custom() ? "custom-" : "";
        CustomShapes shapes = lineup.terms(family).custom();
        double extendedGib =
                machine.custom() && shapes != null ? shapes.extendedGib(machine.vcpus(), machine.memoryGib()) : 0;
        parts.add(meter("vCPUs", machine.billedVcpus(), "vm", region, family, kind + "vcpu", model.key()));
        if (!MEMORY_INCLUDED.contains(family)) {
            parts.add(meter(
                    "memory", machine.memoryGib() - extendedGib, "vm", region, family, kind + "memory", model.key()));
        }
        if (extendedGib > 0) {
            parts.add(meter("extended memory", extendedGib, "vm", region, family, "extended-memory", model.key()));
        }
        if (machine.bundlesGpus()) {
            parts.add(meter("GPUs", machine.gpuCount(), "gpu", region, machine.gpu(), model.key()));
        }
        if (machine.localSsdGib() > 0) {
            double gibMonths = machine.localSsdGib() / Unit.HOURS_PER_MONTH;
            parts.add(meter(
                    "local SSD", gibMonths, "storage", region, machine.localSsdProduct(), "capacity", model.key()));
        }
        return parts;
    }

    /** The rate for a GiB-month of a disk, file share or bucket. */
    public Optional<Rate> capacity(String product, String region) {
        return rate(String.join("/", "storage", region, product, "capacity", PurchaseModel.ON_DEMAND.key()));
    }

    /** One month of a disk, file share or bucket. Its capacity comes first, and then any performance that is billed. */
    public Optional<List<Metered>> storageMonth(String product, String region, double gib) {
        String model = PurchaseModel.ON_DEMAND.key();
        List<Optional<Metered>> parts = new ArrayList<>();
        parts.add(capacity(product, region).map(rate -> new Metered(product, gib, rate)));
        if (product.equals(HyperdiskBalanced.PRODUCT)) {
            parts.add(meter(
                    product + " IOPS", HyperdiskBalanced.billedIops(gib), "storage", region, product, "iops", model));
            parts.add(meter(
                    product + " throughput",
                    HyperdiskBalanced.billedMibPerSecond(gib),
                    "storage",
                    region,
                    product,
                    "throughput",
                    model));
        }
        return allOrNone(parts);
    }

    /** What a class of Cloud Storage charges for reading data back, and for class A and class B operations. */
    public Optional<List<Metered>> bucketAccess(String product, double retrievedGib, double classA, double classB) {
        String model = PurchaseModel.ON_DEMAND.key();
        List<Optional<Metered>> parts = new ArrayList<>();
        // The Standard class has no fee for retrieval.
        if (retrievedGib > 0 && !product.equals("gcs-standard")) {
            parts.add(meter("retrieval", retrievedGib, "storage", RatePath.GLOBAL, product, "retrieval", model));
        }
        if (classA > 0) {
            parts.add(meter("writes and listings", classA, "storage", RatePath.GLOBAL, product, "class_a_ops", model));
        }
        if (classB > 0) {
            parts.add(meter("reads", classB, "storage", RatePath.GLOBAL, product, "class_b_ops", model));
        }
        return allOrNone(parts);
    }

    public DatabricksPrices databricks() {
        return new DatabricksPrices(this, databricks);
    }

    /** What Dataproc adds to each vCPU-hour of a cluster's masters and workers. */
    public Optional<Rate> dataprocFee() {
        return rate("dataproc/global/fee/vcpu");
    }

    /** A network price. The destination is {@code any} for a product that has no destinations. */
    public Optional<TieredRate> network(String product, String region, String destination) {
        String prefix = String.join("/", "network", region, product, destination, RatePath.TIER);
        List<TieredRate.Tier> tiers = rates.values().stream()
                .filter(rate -> rate.id().startsWith(prefix))
                .map(rate -> new TieredRate.Tier(Double.parseDouble(rate.id().substring(prefix.length())), rate))
                .toList();
        return tiers.isEmpty() ? Optional.empty() : Optional.of(new TieredRate(tiers));
    }

    /** The destinations for which a network product has a price in a region. */
    public List<String> networkDestinations(String product, String region) {
        return destinations.computeIfAbsent(
                String.join("/", "network", region, product, ""),
                prefix -> rates.keySet().stream()
                        .filter(id -> id.startsWith(prefix))
                        .map(id -> id.substring(prefix.length(), id.lastIndexOf('/')))
                        .distinct()
                        .sorted()
                        .toList());
    }

    static Optional<List<Metered>> allOrNone(List<Optional<Metered>> parts) {
        return parts.stream().allMatch(Optional::isPresent)
                ? Optional.of(parts.stream().map(Optional::orElseThrow).toList())
                : Optional.empty();
    }

    private Optional<Metered> meter(String item, double quantity, String... idParts) {
        return rate(String.join("/", idParts)).map(rate -> new Metered(item, quantity, rate));
    }
}
