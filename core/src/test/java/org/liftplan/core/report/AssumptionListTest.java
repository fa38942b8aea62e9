package org.liftplan.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.liftplan.core.Fixtures;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.ScenarioFormat;

class AssumptionListTest {
    @Test
    void aDefaultThatTheUserConfirmedIsGivenAndNoLongerDoubted() {
        Estimate answered = Fixtures.estimate(Fixtures.lab(), ScenarioFormat.read("{machines: {cpu: thread}}"));
        Estimate open = Fixtures.estimate(Fixtures.lab(), ScenarioFormat.read("{}"));

        assertThat(originOfCpu(answered)).isEqualTo(Assumption.Origin.GIVEN);
        assertThat(originOfCpu(open)).isEqualTo(Assumption.Origin.DEFAULT);
        assertThat(answered.assumptions()).noneMatch(text -> text.contains("If it is a whole core"));
        assertThat(open.assumptions()).anyMatch(text -> text.contains("If it is a whole core"));
    }

    private static Assumption.Origin originOfCpu(Estimate estimate) {
        return AssumptionList.of(estimate).stream()
                .filter(row -> row.name().equals("One Slurm CPU is"))
                .findFirst()
                .orElseThrow()
                .origin();
    }
}
