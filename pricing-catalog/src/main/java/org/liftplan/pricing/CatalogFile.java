package org.liftplan.pricing;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A catalog as it is shipped and stored: a few CSV tables, which travel together as a zip. */
public final class CatalogFile {
    private static final int VERSION = 1;
    /** Thirty times the bundled catalog. */
    private static final int LARGEST_BYTES = 32 << 20;

    private static final String REMEDY = " Export it again on the machine that it came from.";
    private static final List<String> TABLES = List.of(
            "catalog",
            "regions",
            "machines",
            "families",
            "offers",
            "gpu-attachments",
            "storage-sizes",
            "databricks-nodes",
            "databricks-photon",
            "rates");

    private final Map<String, byte[]> tables;

    private CatalogFile(Map<String, byte[]> tables) {
        this.tables = tables;
    }

    public static CatalogFile bundled() {
        Map<String, byte[]> tables = new LinkedHashMap<>();
        for (String table : TABLES) {
            String file = table + ".csv";
            try (InputStream in = CatalogFile.class.getResourceAsStream("snapshot/" + file)) {
                tables.put(file, Objects.requireNonNull(in, file).readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new CatalogFile(tables);
    }

    /** Throws a {@link CatalogFault} for what is no catalog, or one of a newer format. */
    public static CatalogFile fromZip(InputStream zip) {
        Map<String, byte[]> tables = new LinkedHashMap<>();
        int room = LARGEST_BYTES;
        try (ZipInputStream in = new ZipInputStream(zip)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] table = in.readNBytes(room);
                room -= table.length;
                if (room == 0) {
                    throw new CatalogFault(
                            "It is too large to be a price catalog. Choose a file that Liftplan exported.");
                }
                tables.put(entry.getName(), table);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new CatalogFault("It is damaged or cut short." + REMEDY);
        }
        if (!tables.containsKey("catalog.csv")) {
            throw new CatalogFault("It is not a price catalog. Choose a file that Liftplan exported.");
        }
        return new CatalogFile(tables).ofThisVersion();
    }

    public CatalogId id() {
        NamedCsvRecord row = rows("catalog").findFirst().orElseThrow();
        return new CatalogId(LocalDate.parse(row.getField("as_of")), whole(row, "edition"));
    }

    public CatalogFile withId(CatalogId id) {
        return with(
                "catalog",
                Stream.of(
                        List.of("version", "as_of", "edition"),
                        List.of(String.valueOf(VERSION), id.date().toString(), String.valueOf(id.edition()))));
    }

    public CatalogFile withRates(Collection<Rate> rates) {
        return with(
                "rates",
                Stream.concat(
                        Stream.of(List.of("id", "usd", "unit", "as_of")),
                        rates.stream()
                                .map(rate -> List.of(
                                        rate.id(),
                                        BigDecimal.valueOf(rate.usd())
                                                .stripTrailingZeros()
                                                .toPlainString(),
                                        rate.unit().name().toLowerCase(Locale.ROOT),
                                        Objects.toString(rate.asOf(), "")))));
    }

    /** Whether two catalogs differ in their names at most. */
    public boolean holdsTheSameAs(CatalogFile other) {
        return TABLES.stream()
                .filter(table -> !table.equals("catalog"))
                .allMatch(table -> fields(table).equals(other.fields(table)));
    }

    /** Each table's text, by the name of its file. */
    public Map<String, byte[]> files() {
        return Collections.unmodifiableMap(tables);
    }

    /** Reads a catalog that came from elsewhere, and throws a {@link CatalogFault} unless all of it can be trusted to price. */
    public Catalog readChecked() {
        try {
            Catalog catalog = read();
            catalog.rates().forEach(CatalogFile::check);
            if (catalog.rates().isEmpty()
                    || catalog.lineup().machines().isEmpty()
                    || CatalogId.parse(catalog.id().toString()).isEmpty()) {
                throw new IllegalArgumentException("it lacks rates, machines or a valid name");
            }
            return catalog;
        } catch (RuntimeException e) {
            throw new CatalogFault("It is damaged: " + e.getMessage() + "." + REMEDY);
        }
    }

    private static void check(Rate rate) {
        RatePath path = RatePath.of(rate.id());
        boolean tier = path.kind().equals("network");
        if (!Double.isFinite(rate.usd()) || rate.usd() < 0 || (rate.usd() == 0 && !tier)) {
            throw new IllegalArgumentException(rate.id() + " costs " + rate.usd());
        }
        if (tier && !rate.id().matches(".*/" + RatePath.TIER + "\\d+(\\.\\d+)?")) {
            throw new IllegalArgumentException(rate.id() + " names no tier");
        }
    }

    private CatalogFile ofThisVersion() {
        String version;
        try {
            version = rows("catalog").findFirst().orElseThrow().getField("version");
        } catch (RuntimeException e) {
            throw new CatalogFault("It is not a price catalog. Choose a file that Liftplan exported.");
        }
        if (!version.equals(String.valueOf(VERSION))) {
            throw new CatalogFault("It was written by a newer Liftplan. Update Liftplan to use it.");
        }
        Map<String, byte[]> known = new LinkedHashMap<>();
        for (String table : TABLES) {
            byte[] csv = tables.get(table + ".csv");
            if (csv == null) {
                throw new CatalogFault("It lacks the table " + table + ".csv." + REMEDY);
            }
            known.put(table + ".csv", csv);
        }
        return new CatalogFile(known);
    }

    private CatalogFile with(String table, Stream<List<String>> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(bytes)) {
            rows.forEach(csv::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, byte[]> changed = new LinkedHashMap<>(tables);
        changed.put(table + ".csv", bytes.toByteArray());
        return new CatalogFile(changed);
    }

    private Set<List<String>> fields(String table) {
        return rows(table).map(NamedCsvRecord::getFields).collect(Collectors.toSet());
    }

    public byte[] toZip() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> table : tables.entrySet()) {
                out.putNextEntry(new ZipEntry(table.getKey()));
                out.write(table.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public Catalog read() {
        Lineup lineup = new Lineup(
                rows("regions")
                        .map(row -> new Region(row.getField("region"), row.getField("location")))
                        .toList(),
                rows("machines").map(CatalogFile::machine).toList(),
                rows("gpu-attachments").map(CatalogFile::attachment).toList(),
                storageProducts(),
                regionsByOffer(),
                rows("families")
                        .filter(row -> row.getField("persistent_disks").equals("none"))
                        .map(row -> row.getField("rate_family"))
                        .collect(Collectors.toSet()),
                rows("families").collect(Collectors.toMap(row -> row.getField("rate_family"), CatalogFile::terms)));
        return new Catalog(id(), lineup, databricksTerms(), rates());
    }

    private DatabricksPrices.Terms databricksTerms() {
        return new DatabricksPrices.Terms(
                rows("databricks-nodes").map(CatalogFile::node).toList(),
                rows("databricks-photon")
                        .collect(Collectors.toMap(
                                row -> row.getField("compute"), row -> number(row, "dbu_multiplier"))));
    }

    private static DatabricksNode node(NamedCsvRecord row) {
        return new DatabricksNode(
                row.getField("name"),
                whole(row, "vcpus"),
                number(row, "memory_gib"),
                number(row, "dbu_per_hour"),
                row.getField("arch").equals("x86_64"),
                row.getField("gpu").equals("yes"),
                DatabricksNode.LocalSsd.valueOf(row.getField("local_ssd").toUpperCase(Locale.ROOT)),
                LocalDate.parse(row.getField("as_of")));
    }

    private Map<String, Rate> rates() {
        Map<String, Rate> rates = new LinkedHashMap<>();
        // Twenty thousand rates share a handful of dates, and every command pays for parsing them.
        Map<String, LocalDate> dates = new HashMap<>();
        rows("rates").forEach(row -> {
            String date = row.getField("as_of");
            Rate rate = new Rate(
                    row.getField("id"),
                    number(row, "usd"),
                    Unit.valueOf(row.getField("unit").toUpperCase(Locale.ROOT)),
                    date.isEmpty() ? null : dates.computeIfAbsent(date, LocalDate::parse));
            rates.put(rate.id(), rate);
        });
        return rates;
    }

    private Map<String, Set<String>> regionsByOffer() {
        Map<String, Set<String>> offers = new HashMap<>();
        rows("offers").forEach(row -> {
            Set<String> regions = words(row, "regions").collect(Collectors.toUnmodifiableSet());
            words(row, "names").forEach(name -> offers.put(name, regions));
        });
        return offers;
    }

    private List<StorageProduct> storageProducts() {
        Map<String, List<StorageProduct.Sizes>> sizes = new LinkedHashMap<>();
        rows("storage-sizes").forEach(row -> {
            List<StorageProduct.Sizes> ranges =
                    sizes.computeIfAbsent(row.getField("product"), name -> new ArrayList<>());
            if (!row.getField("min_gib").isEmpty()) {
                ranges.add(
                        new StorageProduct.Sizes(whole(row, "min_gib"), whole(row, "max_gib"), whole(row, "step_gib")));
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
                whole(row, "vcpus"),
                number(row, "billed_vcpus"),
                number(row, "memory_gib"),
                row.getField("arch").equals("x86_64"),
                sharedCore ? 1 : whole(row, "threads_per_core"),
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
                whole(row, "gpu_count"),
                whole(row, "max_vcpus"),
                number(row, "max_memory_gib"),
                row.getField("note"));
    }

    private Stream<NamedCsvRecord> rows(String table) {
        byte[] csv = Objects.requireNonNull(tables.get(table + ".csv"), table);
        return CsvReader.builder().ofNamedCsvRecord(new String(csv, UTF_8)).stream();
    }

    private static Stream<String> words(NamedCsvRecord row, String column) {
        return Arrays.stream(row.getField(column).split(" ", -1)).filter(word -> !word.isEmpty());
    }

    private static double number(NamedCsvRecord row, String column) {
        return Double.parseDouble(row.getField(column));
    }

    private static int whole(NamedCsvRecord row, String column) {
        return Integer.parseInt(row.getField(column));
    }
}
