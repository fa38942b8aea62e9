package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.HEADER;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.job;
import static org.liftplan.pricing.PurchaseModel.ON_DEMAND;
import static org.liftplan.pricing.PurchaseModel.SPOT;

import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.support.Notice;
import org.liftplan.pricing.PurchaseModel;

class SpotByLimitTest {
    private static final String WEEK = "10080";

    /** One run of an hour for each limit, a day apart, on a machine that costs $1 on demand and $0.25 on Spot. */
    private static Estimate priced(List<String> limits, String... settings) {
        Stream<String> rows = IntStream.range(0, limits.size())
                .mapToObj(i -> job(i + 1, i * DAY, HOUR, "cpu=2,mem=8G,node=1") + "|" + limits.get(i));
        String rates = "priceOverrides={vm/us-central1/n2/vcpu/on_demand: 0.5, vm/us-central1/n2/vcpu/spot: 0.125,"
                + " vm/us-central1/n2/memory/on_demand: 0, vm/us-central1/n2/memory/spot: 0}";
        return estimate(
                Fixtures.workload(Fixtures.read(
                        ZoneOffset.UTC,
                        Stream.concat(Stream.of(HEADER + "|TimelimitRaw"), rows).toArray(String[]::new))),
                bare(Stream.concat(
                                Stream.of("purchase=spot", "rules=[{machine: n2-standard-2}]", rates),
                                Stream.of(settings))
                        .toArray(String[]::new)));
    }

    private static List<PurchaseModel> purchases(Estimate estimate) {
        return IntStream.range(0, estimate.runs().size())
                .mapToObj(run -> estimate.runs().vm(run).purchase())
                .toList();
    }

    /** At 0.05 an hour, (e^x - 1) / x reaches 4 where x is 2.3367, which is after 46.7 hours. */
    @ParameterizedTest
    @ValueSource(strings = {"vm-per-job", "shared-pool"})
    void theLimitDecides(String mode) {
        assertThat(purchases(priced(List.of("60", "2800", "2810", WEEK), "placement.mode=" + mode)))
                .containsExactly(SPOT, SPOT, ON_DEMAND, ON_DEMAND);
    }

    @Test
    void aRunIsBilledForItsRealTime() {
        assertThat(priced(List.of("2800", WEEK)).totalUsd())
                .isCloseTo(0.25 * Math.expm1(0.05) / 0.05 + 1, within(1e-9));
    }

    @Test
    void hindsightIgnoresTheLimit() {
        Estimate estimate = priced(List.of(WEEK, "UNLIMITED"), "spot.fallbackBy=recorded-time");

        assertThat(purchases(estimate)).containsExactly(SPOT, SPOT);
        assertThat(estimate.notices()).extracting(Notice::code).doesNotContain("spot-without-limit");
    }

    @Test
    void aRunWithoutALimitStaysOnDemandAndTheNoticeSaysWhatThatCosts() {
        Estimate estimate = priced(List.of("UNLIMITED", "", WEEK));

        assertThat(purchases(estimate)).containsOnly(ON_DEMAND);
        assertThat(estimate.notices())
                .filteredOn(notice -> notice.code().equals("spot-without-limit"))
                .singleElement()
                .satisfies(notice -> {
                    assertThat(notice.text()).contains("2 runs", "TimelimitRaw");
                    assertThat(notice.usd()).isCloseTo(2 * (1 - 0.25 * Math.expm1(0.05) / 0.05), within(1e-9));
                });
    }

    @Test
    void checkpointsMakeAnyLimitSafe() {
        assertThat(purchases(priced(List.of(WEEK, "UNLIMITED"), "spot.checkpointMinutes=60")))
                .containsOnly(SPOT);
    }
}
