package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.service.Scenarios;
import org.liftplan.core.workload.Grouping;
import org.liftplan.core.workload.Workload;

/** The expected figures come from a separate implementation of the cost model. */
class WorkedCasesTest {

    static Stream<Arguments> cases() throws IOException {
        return new ObjectMapper()
                .readTree(Fixtures.file("costs/expected.json").toFile()).properties().stream()
                        .map(worked -> Arguments.of(worked.getKey(), worked.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void agreesLineByLine(String scenario, JsonNode expected) {
        Path folder = Fixtures.file("costs");
        Workload workload = Fixtures.workload(
                Fixtures.read(folder.resolve(expected.get("input").asText()), ZoneOffset.UTC));

        Estimate estimate = Fixtures.estimate(workload, Scenarios.read(folder.resolve(scenario)));

        for (Line line : expected.has("lines") ? Line.values() : new Line[0]) {
            assertThat(estimate.usd(line))
                    .as(line.key())
                    .isCloseTo(expected.get("lines").path(line.key()).asDouble(), within(1e-5));
        }
        assertThat(estimate.totalUsd()).isCloseTo(expected.get("totalUsd").asDouble(), within(1e-5));
        assertThat(estimate.period().hours())
                .isCloseTo(expected.get("periodHours").asDouble(), within(1e-6));
        assertThat(estimate.coverage().unpricedRuns())
                .isEqualTo(expected.get("unpricedRuns").asLong());
        for (Grouping grouping : Grouping.values()) {
            assertThat(estimate.by(grouping).stream()
                            .mapToDouble(CostGroup::totalUsd)
                            .sum())
                    .isCloseTo(estimate.totalUsd(), within(1e-8));
        }
    }
}
