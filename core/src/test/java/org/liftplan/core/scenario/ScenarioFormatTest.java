package org.liftplan.core.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.liftplan.core.settings.BadSetting;

class ScenarioFormatTest {
    private static final String EVERY_KEY = """
            name: All
            region: europe-west4
            prices: bundled
            priceOverrides: {vm/europe-west4/n2/vcpu/on_demand: 0.02}
            period: {from: 2026-01-01, to: 2026-07-01}
            repeatsPerMonth: 2
            filter: {account: [a, b], minCpus: 2}
            machines: {families: [n2], custom: true, cpu: core, reserveMemory: false, sizing: used, headroomPercent: 10,
              unknownMemoryGibPerCpu: 2, speed: {n2: 1.2}, gpus: {a100: nvidia-l4}}
            purchase: spot
            spot: {interruptionsPerHour: 0.1, checkpointMinutes: 30, fallback: false}
            rules:
            - {when: {name: 'x*'}, shape: {cpus: 4, memoryMib: 100, gpus: 1, gpuType: t4}, machine: n1-standard-4, speed: 2}
            - {shape: {cpus: 1}, exclude: true}
            placement: {mode: always-on, startupSeconds: 1, idleSeconds: 2, bootDiskGib: 20, bootDiskType: pd-ssd,
              arrival: submit, nodes: 3, poolNodes: {gpu: 1}, targetWaitMinutes: 5}
            discounts:
              sustainedUse: true
              negotiatedPercent: 5
              commitments: [{family: n1, vcpus: 8, memoryGib: 30, gpus: 1, gpu: nvidia-tesla-t4, years: 3}, {flexibleUsdPerHour: 2.5, years: 1}]
            servers: [{name: head, machine: e2-standard-2, diskGib: 10}]
            storage: [{product: gcs-standard, gib: 5, growthPercentPerYear: 9, backup: {product: gcs-archive, copies: 2}}]
            egress: {gibPerMonth: 1, gibPerJob: 2, tier: standard, destination: emea}
            scratch: {gib: 10, type: pd-standard}
            nat: {gibPerMonth: 3}
            monthlyItems: [{name: Help, kind: support, usd: 100}]
            move: {gib: 7, linkMbps: 10, efficiencyPercent: 50}
            onPrem: {hardwareUsd: 1, lifeYears: 4, kw: 3, pue: 1.2, usdPerKwh: 0.1, staffUsdPerYear: 6, supportUsdPerYear: 7,
              spaceUsdPerYear: 8, years: 3, growthPercent: 10, ageYears: 2, migrationUsd: 9, discountPercent: 4,
              storageGrows: false, storagePercent: 20}
            currency: {code: EUR, perUsd: 0.9}
            """;

    @ParameterizedTest
    @ValueSource(strings = {EVERY_KEY, "{}", "{onPrem: {}, nat: {}}"})
    void everyKeySurvivesSaving(String text) {
        Scenario scenario = ScenarioFormat.read(text);

        assertThat(ScenarioFormat.read(ScenarioFormat.toYaml(scenario))).isEqualTo(scenario);
        assertThat(ScenarioFormat.read(ScenarioFormat.toJson(scenario))).isEqualTo(scenario);
    }

    @Test
    void versionOneKeepsItsMeaningAndNoVersionGetsTheDefaults() {
        Scenario old = ScenarioFormat.read("{version: 1, machines: {cpu: core}}");
        Scenario stated = ScenarioFormat.read("""
                version: 2
                confirmed: []
                machines: {cpu: core, processor: equal, mostTypes: null, otherGpus: a100}
                spot: {fallbackBy: recorded-time}
                """);

        assertThat(old).isEqualTo(stated);
        assertThat(ScenarioFormat.read(ScenarioFormat.toYaml(old))).isEqualTo(old);
        assertThat(ScenarioFormat.read("{version: 1, machines: {mostTypes: 3}}").get(Keys.MOST_TYPES))
                .contains(3);
        assertThat(ScenarioFormat.read("{}").get(Keys.PROCESSOR)).isEqualTo(Processor.UNKNOWN);
    }

    @Test
    void nullIsNoLimitOnTypesAndNoValueIsTheDefault() {
        Scenario unlimited = ScenarioFormat.withYaml(ScenarioFormat.defaults(), "machines.mostTypes", "null");

        assertThat(unlimited.get(Keys.MOST_TYPES)).isEmpty();
        assertThat(unlimited.with(Keys.CPU, Scenario.Cpu.CORE).get(Keys.MOST_TYPES))
                .isEmpty();
        assertThat(unlimited.withDefault(Keys.MOST_TYPES).get(Keys.MOST_TYPES)).contains(8);
        assertThat(ScenarioFormat.withYaml(unlimited, "machines.mostTypes", "").get(Keys.MOST_TYPES))
                .contains(8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "{machines: {familes: []}}; machines.familes; machines.families",
                "{version: 3}; version; Update Liftplan",
                "{version: 1, machines: 3}; machines; group of settings",
                "{region: us-centrl1}; region; us-central1",
                "{placement: {mode: pool}}; placement.mode; shared-pool",
                "{placement: {nodes: 2.2}}; placement.nodes; whole number",
                "{placement: {mode: always-on, poolNodes: {gpu: 1}}}; placement.poolNodes; compute",
                "{placement: {mode: always-on}, purchase: spot}; purchase; on-demand",
                "{discounts: {negotiatedPercent: 101}}; discounts.negotiatedPercent; nearest is 100",
                "{discounts: {sustainedUse: true}, repeatsPerMonth: 2}; repeatsPerMonth; Give a period",
                "{discounts: {commitments: [{family: n2, years: 2}]}}; discounts.commitments[0].years; 1 or 3",
                "{discounts: {commitments: [{family: n2, flexibleUsdPerHour: 1, years: 1}]}}; discounts.commitments[0].family; not both",
                "{discounts: {commitments: [{family: n1, gpus: 1, years: 1}]}}; discounts.commitments[0].gpu; nvidia-tesla-t4",
                "{rules: [{machine: n2-custom-3-4096}]}; rules[0].machine; custom shape",
                "{currency: {code: EUR}}; currency.perUsd; exchange rates",
                "{onPrem: {years: 6}}; onPrem.years; nearest is 5",
                "{databricks: {teir: premium}}; databricks.teir; databricks.tier"
            })
    void anErrorNamesTheKeyAndTheRemedy(String text, String key, String remedy) {
        assertThatThrownBy(() -> estimate(history(job(1, 0, 60, "cpu=1,mem=1G")), ScenarioFormat.read(text)))
                .isInstanceOf(BadSetting.class)
                .hasMessageStartingWith(key + ": ")
                .hasMessageContaining(remedy);
    }
}
