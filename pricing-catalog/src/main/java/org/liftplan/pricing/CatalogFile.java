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
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A catalog as it is shipped and stored: a few CSV tables, which travel together as a zip. */
public final class CatalogFile {
    private static final int VERSION = 1;
    /** The limit on a catalog's size, which is thirty times that of the bundled one. */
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
            tables.put(table + ".csv", resource("snapshot/" + table + ".csv"));
        }
        return new CatalogFile(tables);
    }

    static byte[] resource(String name) {
        try (InputStream in = CatalogFile.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a zip. Throws a {@link CatalogFault} if it is not a catalog, or is of a newer format. */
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
        return new CatalogId(LocalDate.parse(row.getField("as_of")), Integer.parseInt(row.getField("edition")));
    }

    public CatalogFile withId(CatalogId id) {
        return with(
                "catalog",
                Stream.of(
                        List.of("version", "as_of", "edition"),
                        List.of(String.valueOf(VERSION), id.date().toString(), String.valueOf(id.edition()))));
    }

    public CatalogFile withRates(Collection<Rate> rates) {
        Stream<List<String>> rows = rates.stream()
                .map(rate -> List.of(
                        rate.id(),
                        BigDecimal.valueOf(rate.usd()).stripTrailingZeros().toPlainString(),
                        rate.unit().name().toLowerCase(Locale.ROOT),
                        Objects.toString(rate.asOf(), "")));
        return with("rates", Stream.concat(Stream.of(List.of("id", "usd", "unit", "as_of")), rows));
    }

    /** Whether two catalogs hold the same tables, whatever they are named. */
    public boolean holdsTheSameAs(CatalogFile other) {
        return TABLES.stream()
                .filter(table -> !table.equals("catalog"))
                .allMatch(table -> fields(table).equals(other.fields(table)));
    }

    /** Each table's text, by the name of its file. */
    public Map<String, byte[]> files() {
        return Collections.unmodifiableMap(tables);
    }

    public Catalog read() {
        return new CatalogReader(this).read();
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
        if (rate.usd() == 0 && !tier) {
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

    Stream<NamedCsvRecord> rows(String table) {
        return parse(Objects.requireNonNull(tables.get(table + ".csv"), table));
    }

    static Stream<NamedCsvRecord> parse(byte[] csv) {
        return CsvReader.builder().ofNamedCsvRecord(new String(csv, UTF_8)).stream();
    }
}
