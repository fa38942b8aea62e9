package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.job;

import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.workload.Workload;

class TimeLimitTest {
    /** Every run took ten minutes. */
    private static final Workload RUNS = Fixtures.workload(Fixtures.read(
            ZoneOffset.UTC,
            Fixtures.HEADER + "|Timelimit",
            job(1, 0, 600, "cpu=1,mem=1G") + "|00:30:00",
            job(2, 0, 600, "cpu=1,mem=1G") + "|04:00:00",
            job(3, 0, 600, "cpu=1,mem=1G") + "|7-00:00:00",
            job(4, 0, 600, "cpu=1,mem=1G") + "|UNLIMITED",
            job(5, 0, 600, "cpu=1,mem=1G") + "|"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{maxLimitHours: 0.5} | 1",
                "{maxLimitHours: 4} | 2",
                "{maxLimitHours: 1000000} | 3",
                "{minLimitHours: 4} | 4",
                "{minLimitHours: 1, maxLimitHours: 168} | 2"
            })
    void filtersAndRulesReadTheLimitAndTakeNoneAsUnlimited(String when, int runs) {
        assertThat(estimate(RUNS, bare("filter=" + when)).pricedRuns()).isEqualTo(runs);
        assertThat(estimate(RUNS, bare("rules=[{when: " + when + ", exclude: true}]"))
                        .pricedRuns())
                .isEqualTo(5 - runs);
    }
}
