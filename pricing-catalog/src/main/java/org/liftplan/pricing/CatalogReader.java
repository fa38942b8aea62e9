package org.liftplan.pricing;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the rows of a catalog's tables into records. An unusable value throws an {@link IllegalArgumentException}. */
record CatalogReader(CatalogFile file) {

    Catalog read() {
        Lineup lineup = new Lineup(
                file.rows("regions")
                        .map(row -> new Region(row.getField("region"), row.getField("location")))
                        .toList(),
                file.rows("machines").map(CatalogReader::machine).toList(),
                file.rows("gpu-attachments").map(CatalogReader::attachment).toList(),
                storageProducts(),
                regionsByOffer(),
                file.rows("families")
                        .filter(row -> row.getField("persistent_disks").equals("none"))
                        .map(row -> row.getField("rate_family"))
                        .collect(Collectors.toSet()),
                file.rows("families")
                        .collect(Collectors.toMap(row -> row.getField("rate_family"), CatalogReader::terms)));
        return new Catalog(file.id(), lineup, databricksTerms(), rates());
    }

    private DatabricksPrices.Terms databricksTerms() {
        return new DatabricksPrices.Terms(
                file.rows("databricks-nodes").map(CatalogReader::node).toList(),
                file.rows("databricks-photon")
                        .collect(Collectors.toMap(
                                row -> row.getField("compute"), row -> positive(row, "dbu_multiplier"))));
    }

    private static DatabricksNode node(NamedCsvRecord row) {
        return new DatabricksNode(
                row.getField("name"),
                count(row, "vcpus"),
                positive(row, "memory_gib"),
                positive(row, "dbu_per_hour"),
                row.getField("arch").equals("x86_64"),
                row.getField("gpu").equals("yes"),
                choice(row, "local_ssd", DatabricksNode.LocalSsd.class),
                LocalDate.parse(row.getField("as_of")));
    }

    private Map<String, Rate> rates() {
        Map<String, Rate> rates = new LinkedHashMap<>();
        // Twenty thousand rates share a handful of dates, and every command pays for parsing them.
        Map<String, LocalDate> dates = new HashMap<>();
        file.rows("rates").forEach(row -> {
            String date = row.getField("as_of");
            Rate rate = new Rate(
                    row.getField("id"),
                    number(row, "usd"),
                    choice(row, "unit", Unit.class),
                    date.isEmpty() ? null : dates.computeIfAbsent(date, LocalDate::parse));
            if (rates.put(rate.id(), rate) != null) {
                throw new IllegalArgumentException(rate.id() + " is listed twice");
            }
        });
        return rates;
    }

    private Map<String, Set<String>> regionsByOffer() {
        Map<String, Set<String>> offers = new HashMap<>();
        file.rows("offers").forEach(row -> {
            Set<String> regions = words(row, "regions").collect(Collectors.toUnmodifiableSet());
            words(row, "names").forEach(name -> offers.put(name, regions));
        });
        return offers;
    }

    private List<StorageProduct> storageProducts() {
        Map<String, List<StorageProduct.Sizes>> sizes = new LinkedHashMap<>();
        file.rows("storage-sizes").forEach(row -> {
            List<StorageProduct.Sizes> ranges =
                    sizes.computeIfAbsent(row.getField("product"), name -> new ArrayList<>());
            if (!row.getField("min_gib").isEmpty()) {
                ranges.add(
                        new StorageProduct.Sizes(whole(row, "min_gib"), count(row, "max_gib"), count(row, "step_gib")));
            }
        });
        return sizes.entrySet().stream()
                .map(e -> new StorageProduct(e.getKey(), e.getValue()))
                .toList();
    }

    private static MachineType machine(NamedCsvRecord row) {
        boolean sharedCore = row.getField("shared_core").equals("yes");
        return new MachineType(
                row.getField("name"),
                row.getField("family"),
                row.getField("rate_family"),
                count(row, "vcpus"),
                positive(row, "billed_vcpus"),
                positive(row, "memory_gib"),
                row.getField("arch").equals("x86_64"),
                sharedCore ? 1 : count(row, "threads_per_core"),
                sharedCore,
                row.getField("bare_metal").equals("yes"),
                row.getField("gpu_type"),
                number(row, "gpu_count"),
                number(row, "local_ssd_gib"),
                row.getField("local_ssd_product"),
                words(row, "models").map(PurchaseModel::ofKey).collect(Collectors.toSet()),
                row.getField("note"));
    }

    private static FamilyTerms terms(NamedCsvRecord row) {
        ToDoubleFunction<String> percent = column -> row.getField(column).isEmpty() ? 0 : number(row, column);
        return new FamilyTerms(
                whole(row, "max_sustained_use_pct"),
                percent.applyAsDouble("flex_1y_pct"),
                percent.applyAsDouble("flex_3y_pct"),
                words(row, "persistent_disks")
                        .filter(disk -> !disk.equals("none"))
                        .toList(),
                row.getField("custom_vcpus").isEmpty()
                        ? null
                        : new CustomShapes(
                                CustomShapes.counts(words(row, "custom_vcpus")),
                                number(row, "custom_min_gib_per_vcpu"),
                                number(row, "custom_max_gib_per_vcpu"),
                                row.getField("extended_memory").equals("yes")));
    }

    private static GpuAttachment attachment(NamedCsvRecord row) {
        return new GpuAttachment(
                row.getField("gpu"),
                row.getField("family"),
                count(row, "gpu_count"),
                whole(row, "max_vcpus"),
                number(row, "max_memory_gib"),
                row.getField("note"));
    }

    private static Stream<String> words(NamedCsvRecord row, String column) {
        return Arrays.stream(row.getField(column).split(" ", -1)).filter(word -> !word.isEmpty());
    }

    private static double number(NamedCsvRecord row, String column) {
        double number;
        try {
            number = Double.parseDouble(row.getField(column));
        } catch (NumberFormatException e) {
            throw unusable(row, column);
        }
        if (!Double.isFinite(number) || number < 0) {
            throw unusable(row, column);
        }
        return number;
    }

    private static double positive(NamedCsvRecord row, String column) {
        double number = number(row, column);
        if (number == 0) {
            throw unusable(row, column);
        }
        return number;
    }

    private static int whole(NamedCsvRecord row, String column) {
        double number = number(row, column);
        if (number != (int) number) {
            throw unusable(row, column);
        }
        return (int) number;
    }

    private static int count(NamedCsvRecord row, String column) {
        int count = whole(row, column);
        if (count == 0) {
            throw unusable(row, column);
        }
        return count;
    }

    private static <E extends Enum<E>> E choice(NamedCsvRecord row, String column, Class<E> type) {
        try {
            return Enum.valueOf(type, row.getField(column).toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw unusable(row, column);
        }
    }

    private static IllegalArgumentException unusable(NamedCsvRecord row, String column) {
        return new IllegalArgumentException(row.getField(0) + " has \"" + row.getField(column) + "\" for " + column);
    }
}
