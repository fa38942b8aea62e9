package org.liftplan.pricing.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.pricing.Catalog;
import org.liftplan.pricing.CatalogChanges;
import org.liftplan.pricing.CatalogFault;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.OlderRates;
import org.liftplan.pricing.Rate;
import org.liftplan.pricing.RatePath;
import org.liftplan.pricing.Unit;
import org.liftplan.pricing.billing.FakeBilling.Answer;

class PriceRefreshTest {
    private static final LocalDate DAY = LocalDate.of(2026, 11, 2);
    private static final LocalDate APRIL = LocalDate.of(2026, 4, 29);
    private static final String N2_VCPU = "vm/us-central1/n2/vcpu/on_demand";
    private static final String N2_MEMORY = "vm/us-central1/n2/memory/on_demand";

    private FakeBilling google;

    @BeforeEach
    void start() throws IOException {
        google = new FakeBilling();
        compute("N2 Instance Core running in Americas", "h", "0:0.04");
    }

    @AfterEach
    void stop() {
        google.close();
    }

    @Test
    void followsThePagesPastAnEmptyOne() {
        google.pageSize = 1;
        compute("N2 Instance Ram running in Americas", "GiBy.h", "0:0.005");
        compute("Nvidia L4 GPU running in Americas", "h", "0:1.25");
        google.script.put(2, Answer.ok("{\"nextPageToken\":\"at+01=\"}"));
        Catalog catalog = refresh().file().read();
        assertThat(catalog.rate(N2_VCPU)).contains(new Rate(N2_VCPU, 0.04, Unit.VCPU_HOUR, DAY));
        assertThat(catalog.rate(N2_MEMORY).map(Rate::usd)).contains(0.005);
        assertThat(catalog.rate("gpu/us-central1/nvidia-l4/on_demand").map(Rate::usd))
                .contains(1.25);
        assertThat(google.requests).hasSize(7).noneMatch(url -> url.contains(FakeBilling.KEY));
    }

    @Test
    void aMissingOrZeroRateKeepsItsLastValueAndItsOwnDay() {
        compute("N2 Instance Ram running in Americas", "GiBy.h", "0:0");
        Catalog first = refresh().file().read();
        Rate memory = first.rate(N2_MEMORY).orElseThrow();
        assertThat(memory).isEqualTo(new Rate(N2_MEMORY, 0.004237, Unit.GIB_HOUR, APRIL));
        assertThat(OlderRates.warning(
                                first, Stream.of(memory, first.rate(N2_VCPU).orElseThrow()))
                        .orElseThrow())
                .contains("1 of the rates", N2_MEMORY + " of 2026-04-29");

        google.script.put(
                5,
                Answer.ok("{\"skus\":["
                        + FakeBilling.sku(
                                "E", "E2 Instance Core running in Americas", "OnDemand", "h", "us-central1", "0:0.03")
                        + "]}"));
        Catalog second = PriceRefresh.fetch(google.access(), first, DAY.plusDays(1), (stage, fraction) -> {})
                .file()
                .read();
        assertThat(second.rate(N2_VCPU)).contains(new Rate(N2_VCPU, 0.04, Unit.VCPU_HOUR, DAY));
    }

    @Test
    void oddSkusAreNamedAndSpoilNothing() {
        compute("N2 Instance Ram running in Americas", "GiBy.d", "0:0.1");
        compute("E2 Instance Core running in Americas", "h", "0:-1");
        google.add(
                "compute-engine",
                FakeBilling.sku(
                                "EURO",
                                "C2D AMD Instance Core running in Americas",
                                "OnDemand",
                                "h",
                                "us-central1",
                                "0:1")
                        .replace("USD", "EUR"));
        google.add("compute-engine", "{\"skuId\":\"BAD\",\"pricingInfo\":[{\"effectiveTime\":\"soon\"}]}");
        google.add("compute-engine", "{}");
        compute("C9Z Instance Core running in Americas", "h", "0:0.05");
        compute("Nvidia R300 GPU running in Americas", "h", "0:20");
        PriceRefresh refresh = refresh();
        assertThat(CatalogChanges.between(Catalog.bundled(), refresh.file().read())
                        .moved())
                .extracting(CatalogChanges.Move::id)
                .containsExactly(N2_VCPU);
        assertThat(refresh.findings().familiesWithoutShapes()).containsExactly("c9z");
        assertThat(refresh.findings().unknownGpus()).containsExactly("r300");
        assertThat(String.join("\n", refresh.findings().oddSkus()))
                .hasLineCount(4)
                .contains("BAD", "GiBy.d", "negative", "not in US dollars");
    }

    @Test
    void ofTwoUnforeseenRivalsTheNearerWinsAndTheOtherIsNamed() {
        compute("N2 Instance Core running in Americas", "h", "0:0.004");
        PriceRefresh refresh = refresh();
        assertThat(refresh.file().read().rate(N2_VCPU).map(Rate::usd)).contains(0.04);
        assertThat(refresh.findings().oddSkus()).singleElement().asString().contains("another price");
    }

    @Test
    void tiersAreReplacedTogether() {
        compute("Network Standard Data Transfer Out to Internet from Iowa", "GiBy", "0:0 500:0.1");
        Catalog catalog = refresh().file().read();
        assertThat(Metered.usd(catalog.network("internet-standard", "us-central1", "any")
                        .orElseThrow()
                        .meter("egress", 20_000)))
                .isCloseTo(1950, within(1e-9));
    }

    @Test
    void aMoveOfMoreThanThreefoldEitherWayIsFlagged() {
        compute("Balanced PD Capacity", "GiBy.mo", "0:0.3");
        compute("Storage PD Capacity", "GiBy.mo", "0:0 30:0.121");
        compute("SSD backed PD Capacity", "GiBy.mo", "0:0.05");
        CatalogChanges changes =
                CatalogChanges.between(Catalog.bundled(), refresh().file().read());
        assertThat(changes.suspect())
                .extracting(move -> RatePath.of(move.id()).product())
                .containsExactly("pd-ssd", "pd-standard");
        CatalogChanges.Trend storage = changes.trends().get(1);
        assertThat(List.of(storage.rose(), storage.fell())).containsExactly(2, 1);
        assertThat(storage.medianChange()).isCloseTo(2, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 502, 503})
    void aBusyServiceIsAskedAgain(int status) {
        google.script.put(1, Answer.error(status, "Busy"));
        google.script.put(2, Answer.error(status, "Busy"));
        assertThat(refresh().file().read().rate(N2_VCPU).map(Rate::usd)).contains(0.04);
        assertThat(google.requests).hasSize(6);
    }

    @Test
    void butNotForEver() {
        IntStream.rangeClosed(2, 20)
                .forEach(request -> google.script.put(request, Answer.error(429, "Quota exceeded")));
        assertThatThrownBy(this::refresh).isInstanceOf(CatalogFault.class).hasMessageContainingAll("429", "quota");
        assertThat(google.requests).hasSize(7);
    }

    @Test
    void aBadKeyIsNotTriedTwice() {
        assertThatThrownBy(() -> refresh(google.access("wrong-key", Duration.ofMinutes(1))))
                .hasMessageContainingAll("400", "API key was refused")
                .hasMessageNotContaining("wrong-key");
        assertThat(google.requests).hasSize(1);
    }

    @Test
    void anAnswerThatQuotesTheKeyIsShownWithoutIt() {
        google.script.put(1, Answer.error(403, "Consumer 'api_key:" + FakeBilling.KEY + "' has been suspended."));
        assertThatThrownBy(this::refresh)
                .hasMessageContainingAll("api_key:[key]", "Enable the Cloud Billing API")
                .hasNoCause();
    }

    @Test
    void theKeyFollowsNoRedirectToAnotherHost() {
        google.script.put(
                1,
                new Answer(
                        302,
                        " ",
                        Map.of(
                                "Location",
                                google.endpoint().replace("127.0.0.1", "localhost")
                                        + "/v1/services/6F81-5844-456A/skus?moved")));
        refresh();
        assertThat(google.requests).noneMatch(url -> url.contains("moved"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<html>Sign in to the wifi</html>", "{\"skus\":[{\"skuId\":", "{\"error\":{}}", ""})
    void whatIsNoPageIsNotTakenForAnEmptyOne(String body) {
        IntStream.rangeClosed(2, 9).forEach(request -> google.script.put(request, Answer.ok(body)));
        assertThatThrownBy(this::refresh).isInstanceOf(CatalogFault.class).hasMessageContaining("not a list of SKUs");
    }

    @Test
    void aListWithNoKnownRateMakesNoCatalog() {
        google.script.put(1, Answer.ok("{}"));
        assertThatThrownBy(this::refresh).hasMessageContaining("none is a rate");
    }

    @Test
    void pagesThatGoRoundInACircleEnd() {
        IntStream.rangeClosed(1, 9)
                .forEach(request -> google.script.put(request, Answer.ok("{\"nextPageToken\":\"x\"}")));
        assertThatThrownBy(this::refresh).hasMessageContaining("again and again");
    }

    @Test
    void aSilentServerTimesOut() {
        IntStream.rangeClosed(1, 9).forEach(request -> google.script.put(request, new Answer(0, "", Map.of())));
        assertThatThrownBy(() -> refresh(google.access(FakeBilling.KEY, Duration.ofMillis(200))))
                .hasMessageContaining("did not answer");
    }

    @Test
    void cancelsWhileItWaitsForAnAnswer() {
        google.script.put(1, new Answer(0, "", Map.of()));
        assertThatThrownBy(() -> PriceRefresh.fetch(google.access(), Catalog.bundled(), DAY, (stage, fraction) -> {
                    if (!google.requests.isEmpty()) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(google.requests).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:1/?key=SECRET, k",
        "http://me:SECRET@127.0.0.1:1, k",
        "SECRET, k",
        "http://billing.invalid, SECRET",
        "http://127.0.0.1:1, SECRET 2"
    })
    void aBadEndpointOrKeyIsRefusedWithoutBeingRepeated(String endpoint, String key) {
        assertThatThrownBy(() -> BillingAccess.of(endpoint, key, Duration.ZERO))
                .isInstanceOf(CatalogFault.class)
                .hasMessageNotContaining("SECRET");
    }

    @Test
    void theProxyComesFromTheEnvironment() {
        BillingAccess remote = BillingAccess.of("https://billing.example.invalid", "k", Duration.ZERO);
        Map<String, String> proxied = Map.of("HTTPS_PROXY", "http://proxy.invalid:3128");
        assertThat(remote.proxy(proxied).map(Proxy::address))
                .contains(InetSocketAddress.createUnresolved("proxy.invalid", 3128));
        assertThat(remote.proxy(Map.of("https_proxy", "proxy.invalid:3128", "no_proxy", "a, .example.invalid")))
                .contains(Proxy.NO_PROXY);
        assertThat(remote.proxy(Map.of())).isEmpty();
        assertThat(google.access().proxy(proxied)).contains(Proxy.NO_PROXY);
    }

    private void compute(String description, String unit, String tiers) {
        google.add(
                "compute-engine", FakeBilling.sku("ID-" + tiers, description, "OnDemand", unit, "us-central1", tiers));
    }

    private PriceRefresh refresh() {
        return refresh(google.access());
    }

    private static PriceRefresh refresh(BillingAccess access) {
        return PriceRefresh.fetch(access, Catalog.bundled(), DAY, (stage, fraction) -> {});
    }
}
