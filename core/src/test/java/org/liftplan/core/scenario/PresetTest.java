package org.liftplan.core.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PresetTest {
    private static final Scenario DEFAULTS = ScenarioFormat.defaults();

    @Test
    void batchHasNoLimitOnTypesAndSlurmBringsItBack() {
        Scenario batch = Preset.BATCH.apply(DEFAULTS.with(Keys.TYPES, List.of("n2-standard-8")));

        assertThat(Preset.isBatch(batch)).isTrue();
        assertThat(batch.get(Keys.MOST_TYPES)).isEmpty();
        assertThat(batch.get(Keys.TYPES)).isEmpty();
        assertThat(Preset.onSlurm(batch)).isEqualTo(DEFAULTS);
        assertThat(Preset.SLURM_GCP.apply(batch).get(Keys.MOST_TYPES)).contains(8);
        assertThat(Preset.LIFT_AND_SHIFT.apply(batch).get(Keys.MOST_TYPES)).contains(8);
    }

    @Test
    void slurmKeepsTheUsersOwnLimit() {
        Scenario four = DEFAULTS.with(Keys.MOST_TYPES, Optional.of(4));

        assertThat(Preset.SLURM_GCP.apply(four).get(Keys.MOST_TYPES)).contains(4);
    }

    @ParameterizedTest
    @EnumSource
    void noPresetChangesWhatACpuIs(Preset preset) {
        for (Scenario.Cpu cpu : Scenario.Cpu.values()) {
            assertThat(preset.apply(DEFAULTS.with(Keys.CPU, cpu)).get(Keys.CPU)).isEqualTo(cpu);
        }
    }
}
