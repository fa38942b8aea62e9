package org.liftplan.pricing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayInputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    @Test
    void flexStartIsSoldForH4dAndForMachinesWithGpus() {
        Catalog prices = Catalog.bundled();
        Function<String, Optional<Double>> hourly = name -> prices.machineHour(
                        prices.lineup().machine(name).orElseThrow(), "us-central1", PurchaseModel.FLEX_START)
                .map(Metered::usd);
        assertThat(hourly.apply("a2-highgpu-1g").orElseThrow()).isCloseTo(2.02, within(0.005));
        assertThat(hourly.apply("a3-highgpu-8g").orElseThrow()).isCloseTo(38.32, within(0.005));
        assertThat(hourly.apply("h4d-standard-192").orElseThrow()).isCloseTo(5.89, within(0.005));
        assertThat(hourly.apply("n2-standard-8")).isEmpty();
        assertThat(hourly.apply("n1-standard-8")).isEmpty();
        assertThat(prices.machineHour(
                                prices.lineup().machine("n1-standard-8").orElseThrow(),
                                prices.lineup().attachments("nvidia-tesla-t4").get(0),
                                "us-central1",
                                PurchaseModel.FLEX_START)
                        .map(Metered::usd)
                        .orElseThrow())
                .isCloseTo(8 * 0.031611 + 30 * 0.004237 + 0.35, within(1e-9));
    }

    private final Catalog catalog = Catalog.bundled();

    /** The prices are those of google-cloud-pricing-cost-calculator (Apache-2.0) and of Google's pricing pages. */
    @ParameterizedTest
    @CsvFileSource(resources = "/published-machine-prices.csv", numLinesToSkip = 1)
    void reproducesPublishedMachinePrices(String machine, String region, String model, double usdPerHour) {
        List<Metered> hour = hour(machine, region, PurchaseModel.ofKey(model)).orElseThrow();
        assertThat(Metered.usd(hour)).isCloseTo(usdPerHour, withinPercentage(0.0003));
    }

    @Test
    void anOverrideChangesOnlyItsOwnPartOfAPrice() {
        Map<String, Double> own = Map.of("a", 3.0, "a rate of another catalog", 9.0);
        LocalDate day = LocalDate.of(2026, 1, 1);
        List<Metered> listed = List.of(
                new Metered("", 2, new Rate("a", 1, Unit.HOUR, day)),
                new Metered("", 10, new Rate("b", 0.5, Unit.HOUR, day.plusDays(1))));
        List<Metered> overridden =
                listed.stream().map(part -> part.overriddenBy(own)).toList();

        assertThat(Metered.usd(overridden)).isEqualTo(11);
        assertThat(Metered.oldestDate(listed)).contains(day);
        assertThat(Metered.oldestDate(overridden)).contains(day.plusDays(1));
    }

    @Test
    void aTierAppliesFromItsStart() {
        Rate first = new Rate("a", 2, Unit.HOUR, null);
        Rate later = new Rate("b", 1, Unit.HOUR, null);
        TieredRate price = new TieredRate(List.of(new TieredRate.Tier(10, later), new TieredRate.Tier(0, first)));

        assertThat(price.rateAt(9.9)).contains(first);
        assertThat(price.rateAt(10)).contains(later);
    }

    @Test
    void aGpuThatComesWithAMachineIsOfferedWhereTheMachineIs() {
        String a100 = catalog.lineup().machine("a2-highgpu-1g").orElseThrow().gpu();

        assertThat(catalog.lineup().offersGpu("us-central1", a100)).isTrue();
        assertThat(catalog.lineup().offersGpu("africa-south1", a100)).isFalse();
    }

    @Test
    void aMachineThatARegionLacksHasNoPriceThereAlthoughItsRatesExist() {
        assertThat(catalog.rate("vm/africa-south1/a2/vcpu/on_demand")).isPresent();
        assertThat(hour("a2-highgpu-1g", "africa-south1", PurchaseModel.ON_DEMAND))
                .isEmpty();
    }

    @Test
    void aMachineWithAMissingRateHasNoPrice() {
        assertThat(catalog.lineup().offers("europe-west4", "a3-ultragpu-8g")).isTrue();
        assertThat(hour("a3-ultragpu-8g", "europe-west4", PurchaseModel.ON_DEMAND))
                .isEmpty();
        assertThat(hour("a4-highgpu-8g", "us-central1", PurchaseModel.SPOT)).isEmpty();
    }

    @Test
    void aSpotOnlyMachineHasNoOnDemandPrice() {
        assertThat(hour("a3-highgpu-1g", "us-central1", PurchaseModel.ON_DEMAND))
                .isEmpty();
        assertThat(hour("a3-highgpu-1g", "us-central1", PurchaseModel.SPOT)).isPresent();
    }

    @Test
    void onlyNetworkTiersAreEverFree() {
        assertThat(catalog.rateIds())
                .filteredOn(id -> catalog.rate(id).orElseThrow().usd() <= 0)
                .isNotEmpty()
                .allMatch(id -> id.startsWith("network/"));
    }

    @Test
    void egressIsTieredOnTheMonthsVolume() {
        TieredRate standard =
                catalog.network("internet-standard", "europe-west4", "any").orElseThrow();
        // 200 GiB free, 10,040 at $0.085 and 1,760 at $0.065.
        assertThat(Metered.usd(standard.meter("egress", 12_000))).isCloseTo(967.80, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "filestore-zonal, 0, 0",
        "filestore-zonal, 1, 1024",
        "filestore-zonal, 1025, 1280",
        "filestore-zonal, 10000, 10240",
        "filestore-zonal, 10241, 12800",
        "filestore-zonal, 102400, 102400",
        "filestore-zonal, 102401, 103424",
        "managed-lustre-1000, 2556001, 2628000",
        "gcs-nearline, 0.5, 0.5"
    })
    void storageRoundsUpToSizesThatAreSold(String product, double gib, double billed) {
        assertThat(catalog.lineup().storageProduct(product).orElseThrow().billedGib(gib))
                .isEqualTo(billed);
    }

    @Test
    void anOverrideChangesOneRateOfACopy() {
        String id = "vm/us-central1/n2/vcpu/on_demand";
        assertThat(catalog.withOverrides(Map.of(id, 0.02))
                        .rate(id)
                        .orElseThrow()
                        .usd())
                .isEqualTo(0.02);
        assertThat(catalog.rate(id).orElseThrow().usd()).isEqualTo(0.031611);
    }

    @Test
    void survivesTheTripThroughAZip() {
        Catalog copy = CatalogFile.fromZip(
                        new ByteArrayInputStream(CatalogFile.bundled().toZip()))
                .read();
        assertThat(copy.asOf()).isEqualTo("2026-04-29");
        assertThat(copy.lineup().regions()).hasSize(43);
        assertThat(copy.lineup().machines())
                .hasSize(540)
                .isEqualTo(catalog.lineup().machines());
        assertThat(copy.rateIds())
                .isEqualTo(catalog.rateIds())
                .allMatch(id -> copy.rate(id).equals(catalog.rate(id)));
    }

    private Optional<List<Metered>> hour(String machine, String region, PurchaseModel model) {
        return catalog.machineHour(catalog.lineup().machine(machine).orElseThrow(), region, model);
    }
}
