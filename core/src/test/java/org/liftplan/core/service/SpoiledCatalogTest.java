package org.liftplan.core.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogFault;
import org.liftplan.pricing.CatalogFile;
import org.liftplan.pricing.DatabricksNode;
import org.liftplan.pricing.DatabricksPrices;

/** A catalog's file may have been edited on its way. It is refused, or every price that it gives is a number. */
class SpoiledCatalogTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 25);
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final Map<String, String> TABLES = smallCatalog();

    static Set<String> tables() {
        return TABLES.keySet();
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aSpoiledTableIsRefusedOrStillPrices(String table) throws IOException {
        for (long seed = SEED; seed < SEED + ROUNDS; seed++) {
            byte[] spoiled =
                    Mutations.of(TABLES.get(table).getBytes(UTF_8), new Random(new SplittableRandom(seed).nextLong()));
            try {
                assertThat(figures(read(table, spoiled)))
                        .as("seed %d", seed)
                        .allMatch(figure -> Double.isFinite(figure) && figure >= 0);
            } catch (CatalogFault refused) {
                assertThat(refused)
                        .as("seed %d", seed)
                        .hasMessageStartingWith("It ")
                        .hasMessageNotContaining("Exception");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "storage-sizes.csv | pd-ssd,10,65536,1 | pd-ssd,10,65536,0 | pd-ssd has \"0\" for step_gib",
                "databricks-photon.csv | jobs,2.5 | jobs,NaN | jobs has \"NaN\" for dbu_multiplier",
                "databricks-photon.csv | jobs,2.5 | jobs,-2.5 | jobs has \"-2.5\" for dbu_multiplier",
                "rates.csv | vcpu_hour | core | has \"core\" for unit",
                "families.csv | 2-96/2 | 2-96/0 | 2-96/0 is no range",
                "rates.csv | vm/us-central1/n2/vcpu/spot | vm/us-central1/n2/vcpu/on_demand | on_demand is listed twice"
            })
    void aValueThatNoPriceCanBeMadeOfIsNamed(String table, String sound, String spoiled, String said) {
        assertThatThrownBy(() ->
                        read(table, TABLES.get(table).replace(sound, spoiled).getBytes(UTF_8)))
                .isInstanceOf(CatalogFault.class)
                .hasMessageContaining(said);
    }

    private static List<Double> figures(Catalog catalog) {
        List<Double> figures = new ArrayList<>();
        Prices.list(catalog, null).forEach(price -> figures.add(price.usdPerHour()));
        catalog.lineup().storageProducts().forEach(product -> figures.add(product.billedGib(5000)));
        for (DatabricksNode node : catalog.databricks().nodes()) {
            catalog.databricks()
                    .nodeHour(node, DatabricksPrices.Compute.JOBS, DatabricksPrices.Tier.PREMIUM, true)
                    .ifPresent(hour -> figures.add(hour.usd()));
        }
        return figures;
    }

    private static Catalog read(String table, byte[] content) throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            for (Map.Entry<String, String> entry : TABLES.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(
                        entry.getKey().equals(table)
                                ? content
                                : entry.getValue().getBytes(UTF_8));
            }
        }
        return CatalogFile.fromZip(new ByteArrayInputStream(zip.toByteArray())).readChecked();
    }

    /** The bundled tables, the long ones cut down to N2 in one region. */
    private static Map<String, String> smallCatalog() {
        Map<String, String> kept = Map.of(
                "rates.csv",
                "id,|vm/us-central1/n2/|databricks/global/",
                "machines.csv",
                "name,|n2-standard",
                "databricks-nodes.csv",
                "name,|n2-standard",
                "regions.csv",
                "region,|us-central1");
        Map<String, String> tables = new LinkedHashMap<>();
        CatalogFile.bundled().files().forEach((name, csv) -> {
            Pattern start = Pattern.compile(kept.getOrDefault(name, ""));
            tables.put(
                    name,
                    new String(csv, UTF_8)
                            .lines()
                            .filter(line -> start.matcher(line).lookingAt())
                            .collect(Collectors.joining("\n", "", "\n")));
        });
        return tables;
    }
}
