package org.liftplan.core.estimate.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.estimate.storage.StorageOption.Fit;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.Scenario.Storage;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.FilestoreCustomPerformance;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.StorageProduct;
import org.liftplan.pricing.Throughput;

/** The products that could keep a scenario's files in use and its cold data. It reads no jobs, so it takes no time. */
public final class StorageComparison {
    private static final String ZONAL = "filestore-zonal";
    private static final String WITHOUT_MODULE = "managed-lustre-dynamic";
    private static final String HOT_BUCKET = "gcs-standard";

    private final Catalog catalog;
    private final Scenario scenario;
    private final List<Storage> entries;
    private final @Nullable Throughput demand;
    private final List<StorageOption> files;

    /** {@code measured} is the history's demand in a busy hour, which a demand that the scenario states replaces. */
    public StorageComparison(Catalog catalog, Scenario scenario, Optional<Throughput> measured) {
        this.catalog = catalog;
        this.scenario = scenario;
        entries = scenario.givenStorage();
        double writes = scenario.get(Keys.THROUGHPUT_WRITE_PERCENT) / 100;
        demand = scenario.get(Keys.THROUGHPUT)
                .map(total -> new Throughput(1 - writes, writes).times(total))
                .or(() -> measured)
                .orElse(null);
        files = first(entry -> limits(entry).isPresent())
                .or(() -> first(entry -> !entry.isBucket()))
                .map(this::compareFiles)
                .orElse(List.of());
    }

    /** Empty where it is neither stated nor measured. */
    public Optional<Throughput> demand() {
        return Optional.ofNullable(demand);
    }

    public boolean isDemandStated() {
        return scenario.get(Keys.THROUGHPUT).isPresent();
    }

    /** The options for the first file system, or else the first disk, in the order of their fit and then of their cost. */
    public List<StorageOption> files() {
        return files;
    }

    /** Empty where the scenario has no files in use, or their product has no price. */
    public Optional<StorageOption> chosen() {
        return files.stream().filter(StorageOption::chosen).findFirst();
    }

    /** The cheapest file system that is known to serve, and that a blueprint can create. */
    public Optional<StorageOption> cheapest() {
        return files.stream().filter(option -> option.fit() == Fit.SERVES).findFirst();
    }

    /** Whether a scenario can name an option's product. */
    public boolean canTake(StorageOption option) {
        return !option.chosen() && product(option.entry()).isPresent();
    }

    /** The classes of Cloud Storage for the first bucket, the warmest first. */
    public List<StorageOption> classes() {
        return first(Storage::isBucket).stream()
                .flatMap(index -> catalog.lineup().storageProducts().stream()
                        .filter(product -> StorageProduct.isBucket(product.name()))
                        .flatMap(product -> option(index, entries.get(index).in(product.name(), 0), null).stream()))
                .toList();
    }

    /** The days for which an option's data is billed even if it is deleted sooner. */
    public int minimumDays(StorageOption option) {
        return product(option.entry()).map(StorageProduct::minimumDays).orElse(0);
    }

    /** The fee for reading all of a bucket's data back once. Empty where it has no price. */
    public Optional<Double> fullRetrievalUsd(StorageOption option) {
        return catalog.bucketAccess(option.entry().product(), option.entry().gib(), 0, 0)
                .map(this::usd);
    }

    private Optional<Integer> first(Predicate<Storage> wanted) {
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).gib() + entries.get(index).minimumGib() > 0)
                .filter(index -> wanted.test(entries.get(index)))
                .boxed()
                .findFirst();
    }

    private List<StorageOption> compareFiles(int index) {
        Storage given = entries.get(index);
        Throughput need = demandLeftFor(index);
        Stream<Storage> sized = catalog.lineup().storageProducts().stream()
                .filter(StorageProduct::isFileSystem)
                .map(product -> sizedToServe(product, given.in(product.name(), given.gib() > 0 ? 0 : 1), need));
        List<StorageOption> options = new ArrayList<>();
        Stream.concat(Stream.of(given, given.in(HOT_BUCKET, 0)), sized)
                .flatMap(entry -> option(index, entry, need).stream())
                .filter(option -> options.stream().noneMatch(listed -> buysTheSame(listed, option)))
                .forEachOrdered(options::add);
        if (need != null) {
            customPerformance(index, need).ifPresent(options::add);
        }
        return options.stream()
                .sorted(Comparator.comparing(StorageOption::fit).thenComparingDouble(StorageOption::monthlyUsd))
                .toList();
    }

    private static boolean buysTheSame(StorageOption one, StorageOption other) {
        return one.entry().product().equals(other.entry().product())
                && one.instancesGib().equals(other.instancesGib());
    }

    /** The scenario's other file systems are assumed to take as much of the demand as they can. */
    private @Nullable Throughput demandLeftFor(int index) {
        Throughput whole = demand;
        if (whole == null) {
            return null;
        }
        double taken = IntStream.range(0, entries.size())
                .filter(other -> other != index)
                .mapToObj(other -> limits(entries.get(other)))
                .flatMap(Optional::stream)
                .mapToDouble(limits -> 1 / whole.loadOn(limits))
                .sum();
        return whole.times(Math.max(0, 1 - taken));
    }

    /**
     * The entry with the least capacity that meets a demand, or as it is where none does. Instances are added for the size of
     * the data, and never for throughput alone, since each is a file system of its own that jobs would have to be spread over.
     */
    private Storage sizedToServe(StorageProduct product, Storage entry, @Nullable Throughput need) {
        if (need == null) {
            return entry;
        }
        DoublePredicate serves = gib -> product.throughput(gib)
                .filter(limits -> need.loadOn(limits) <= 1)
                .isPresent();
        double tooSlow = StorageCharges.gibByMonth(entry).get(0);
        double enough = (double) product.instancesGib(tooSlow).size() * product.largestGib();
        if (serves.test(tooSlow) || !serves.test(enough)) {
            return entry;
        }
        while (enough - tooSlow > 1) {
            double middle = Math.ceil((tooSlow + enough) / 2 - 0.5);
            if (serves.test(middle)) {
                enough = middle;
            } else {
                tooSlow = middle;
            }
        }
        return entry.in(product.name(), product.billedGib(enough));
    }

    private Optional<StorageOption> option(int index, Storage entry, @Nullable Throughput need) {
        Throughput limits = limits(entry).orElse(null);
        return product(entry)
                .flatMap(sold -> StorageCharges.meter(catalog, scenario.region(), entry))
                .map(month -> new StorageOption(
                        index,
                        entry,
                        StorageCharges.instancesGib(catalog, entry),
                        limits,
                        usd(month),
                        fit(entry, limits, need),
                        entry.equals(entries.get(index))));
    }

    private static Fit fit(Storage entry, @Nullable Throughput limits, @Nullable Throughput need) {
        if (limits == null) {
            return Fit.NO_FILE_SYSTEM;
        }
        if (need == null) {
            return Fit.DEMAND_UNKNOWN;
        }
        if (need.loadOn(limits) > 1) {
            return Fit.TOO_SLOW;
        }
        return entry.product().equals(WITHOUT_MODULE) ? Fit.SET_UP_BY_HAND : Fit.SERVES;
    }

    /** It is sold in Zonal's sizes. No scenario can name it, because no blueprint could then create what was priced. */
    private Optional<StorageOption> customPerformance(int index, Throughput need) {
        Storage entry = entries.get(index).in(FilestoreCustomPerformance.PRODUCT, 0);
        List<List<Long>> months = catalog.lineup().storageProduct(ZONAL).stream()
                .flatMap(zonal -> StorageCharges.gibByMonth(entry).stream().map(zonal::instancesGib))
                .toList();
        List<Double> usd = months.stream()
                .flatMap(instances ->
                        FilestoreCustomPerformance.month(catalog, scenario.region(), instances, need).stream())
                .map(this::usd)
                .toList();
        if (entry.gib() == 0 || usd.isEmpty() || usd.size() < months.size()) {
            return Optional.empty();
        }
        double mean = usd.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
        return Optional.of(new StorageOption(index, entry, months.get(0), null, mean, Fit.SET_UP_BY_HAND, false));
    }

    private Optional<Throughput> limits(Storage entry) {
        return product(entry)
                .flatMap(product ->
                        product.throughput(StorageCharges.gibByMonth(entry).get(0)));
    }

    private Optional<StorageProduct> product(Storage entry) {
        return catalog.lineup().storageProduct(entry.product());
    }

    private double usd(List<Metered> parts) {
        return parts.stream()
                .mapToDouble(
                        part -> part.overriddenBy(scenario.priceOverrides()).usd())
                .sum();
    }
}
