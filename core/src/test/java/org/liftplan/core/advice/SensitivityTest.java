package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import org.junit.jupiter.api.Test;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;

class SensitivityTest {
    private static Sensitivity swing(String tres) {
        Workload history = history(job(1, 0, 730 * HOUR, tres));
        return Sensitivity.of(estimate(history, bare()), scenario -> estimate(history, scenario), Progress.NONE);
    }

    @Test
    void theRangeHoldsTheProcessorsTheSpeedAndWholeCores() {
        Sensitivity range = swing("cpu=16,mem=64G");
        // Google lists an e2-standard-16 at $0.53609136 an hour, and an n4d-standard-16, 2.1 times as fast as Cascade
        // Lake, at $0.6776.
        assertThat(range.lowUsd()).isCloseTo(730 * 0.6776 / 2.1, within(0.01));
        assertThat(range.swings())
                .filteredOn(swing -> swing.assumption().equals("Speed of Google's machines"))
                .singleElement()
                .satisfies(swing -> assertThat(swing.high().usd()).isCloseTo(730 * 0.53609136 / 0.75, within(0.01)));
        assertThat(range.swings()).anyMatch(swing -> swing.high().label().equals("a whole core"));
    }

    @Test
    void aRunThatNoLongerFitsKeepsItsCost() {
        // No machine has 400 whole cores.
        Sensitivity range = swing("cpu=400,mem=3000G");
        assertThat(range.lowUsd()).isCloseTo(range.baseUsd() / 1.25, within(0.01));
        assertThat(range.notes()).anyMatch(note -> note.contains("1 run would have no price"));
    }
}
