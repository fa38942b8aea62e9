package org.liftplan.pricing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RateTitlesTest {
    @Test
    void aTierStartsAfterSoMuchOfItsRatesOwnUnit() {
        assertThat(RateTitles.full("network/global/external-ip/any/from-720"))
                .isEqualTo("External IP address, after 720 hours a month");
        assertThat(Catalog.bundled().rates())
                .filteredOn(
                        rate -> rate.id().startsWith("network/") && !rate.id().endsWith("/from-0"))
                .isNotEmpty()
                .allSatisfy(rate -> assertThat(RateTitles.full(rate.id()))
                        .containsPattern(
                                "after \\d{1,3}(,\\d{3})* " + rate.unit().label() + "s? a month"));
    }
}
