package org.liftplan.pricing.billing;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.Rate;

/** Google's own SKUs, fetched by Google's client. */
class RealSkusTest {
    private static final LocalDate APRIL = LocalDate.of(2026, 4, 29);
    private static SkuMapper mapper;

    @BeforeAll
    static void fetch() throws IOException {
        try (FakeBilling google = new FakeBilling()) {
            google.addRealSkus();
            mapper = new SkuMapper(
                    Catalog.bundled(),
                    SkuFetcher.fetch(google.access(), (stage, fraction) -> {}).skus());
        }
    }

    @Test
    void everySkuGivesTheRateThatItsLabelNames() throws IOException {
        Set<String> regions = Catalog.bundled().lineup().regions().stream()
                .map(org.liftplan.pricing.Region::id)
                .collect(Collectors.toCollection(HashSet::new));
        regions.add("global");
        Set<String> expected = new TreeSet<>();
        for (String file : FakeBilling.FILES.values()) {
            for (NamedCsvRecord row : FakeBilling.table(file)) {
                String label = row.getField("maps_to");
                Arrays.stream(row.getField("regions").split(" "))
                        .filter(region -> label.contains("/") && regions.contains(region))
                        .forEach(region -> expected.add(row.getField("sku_id") + " " + rateId(label, region)));
            }
        }
        Set<String> found = mapper.winners().stream()
                .filter(claim ->
                        !List.of("network", "dataproc").contains(claim.meaning().kind()))
                .map(claim -> claim.sku().id() + " " + claim.id())
                .collect(Collectors.toSet());
        assertThat(expected).hasSizeGreaterThan(12_000);
        assertThat(expected.stream().filter(pair -> !found.contains(pair)))
                .as("missed")
                .isEmpty();
        assertThat(found.stream().filter(pair -> !expected.contains(pair)))
                .as("not labelled so")
                .isEmpty();
    }

    @Test
    void theyReproduceEveryBundledRateOfTheirDay() {
        Set<Rate> fetched =
                mapper.rates(APRIL).values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<Rate> bundled = Catalog.bundled().rates().stream()
                .filter(rate -> APRIL.equals(rate.asOf()))
                .collect(Collectors.toSet());
        assertThat(bundled).hasSizeGreaterThan(16_000);
        assertThat(bundled.stream().filter(rate -> !fetched.contains(rate)))
                .as("not reproduced")
                .isEmpty();
        assertThat(fetched.stream().filter(rate -> !bundled.contains(rate)))
                .as("not bundled")
                .isEmpty();
    }

    @Test
    void nothingIsOddButARegionThatIsNotOpen() {
        RefreshFindings findings = mapper.findings(List.of());
        assertThat(findings.unknownRegions()).contains("us-west8");
        assertThat(findings.oddSkus()).isEmpty();
        assertThat(findings.familiesWithoutShapes()).isEmpty();
        assertThat(findings.unknownGpus()).isEmpty();
    }

    private static String rateId(String label, String region) {
        String[] parts = label.split("/");
        return switch (parts[0]) {
            case "gpu" -> String.join("/", "gpu", region, parts[1], parts[3]);
            case "ssd" ->
                String.join(
                        "/",
                        "storage",
                        region,
                        ("local-ssd-" + parts[1]).replace("-default", ""),
                        "capacity",
                        parts[3]);
            case "vm" ->
                String.join(
                        "/",
                        "vm",
                        region,
                        parts[1],
                        parts[2].replace("gib", "memory").replace('_', '-'),
                        parts[3]);
            default -> String.join("/", "storage", region, parts[1], parts[2], parts[3]);
        };
    }
}
