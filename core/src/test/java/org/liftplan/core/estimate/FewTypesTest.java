package org.liftplan.core.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.HOUR;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;
import static org.liftplan.core.estimate.TypeSearchTest.types;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.advice.TypeCurve;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.MachineMarks;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.settings.BadSetting;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;

/** The limit on machine types, types given by hand, pins and bans. */
class FewTypesTest {
    /** Google's price of one C2 vCPU with its 4 GiB, for an hour. */
    private static final double C2_VCPU = 0.033982 + 4 * 0.004555;

    private static final String C2 = "machines.families=[c2]";
    private static final String TWO = "machines.mostTypes=2";

    /** Alone they take 40, 8 and 30 vCPU-hours. */
    private final Workload runs = history(
            job(1, 0, 10 * HOUR, "cpu=4,mem=8G,node=1"),
            job(2, 0, HOUR, "cpu=8,mem=8G,node=1"),
            job(3, 0, HOUR, "cpu=30,mem=8G,node=1"));

    @Test
    void theRunThatLosesLeastMovesUpAndIsToldWhy() {
        Estimate estimate = estimate(C2, TWO);

        assertThat(types(estimate)).containsExactlyInAnyOrder("c2-standard-4", "c2-standard-30");
        assertThat(estimate.totalUsd()).isCloseTo((40 + 30 + 30) * C2_VCPU, within(1e-9));
        assertThat(notes(estimate, 1))
                .contains("c2-standard-8 would do this work for 73.3% less, but it is not in the set of machine types");
        assertThat(notes(estimate, 0)).doesNotContain("would do");
        assertThat(estimate.runs().explain(1).runnersUp()).isEmpty();
    }

    @Test
    void theCurveHasEachLimitAndEndsWithNone() {
        TypeCurve curve = TypeCurve.of(estimate(C2, "machines.mostTypes=1"), Progress.NONE)
                .orElseThrow();

        assertThat(curve.points()).extracting(TypeCurve.Point::mostTypes).containsExactly(1, 2, 3, null);
        assertThat(curve.points())
                .extracting(point -> Math.round(point.usd() / C2_VCPU))
                .containsExactly(360L, 100L, 78L, 78L);
        assertThat(curve.today().mostTypes()).isEqualTo(1);
        assertThat(TypeCurve.of(estimate("placement.mode=shared-pool"), Progress.NONE))
                .isEmpty();
    }

    @Test
    void tooFewTypesAreRefusedWithTheFewestThatWouldDo() {
        String rules = "rules=[{when: {maxCpus: 4}, families: [n2]}, {when: {maxCpus: 8}, families: [e2]}]";

        assertThatThrownBy(() -> estimate(C2, TWO, rules))
                .isInstanceOf(BadSetting.class)
                .hasMessage("machines.mostTypes: No set of 2 machine types holds every run. Allow at least 3.");
        assertThat(TypeCurve.of(estimate(C2, rules), Progress.NONE)
                        .orElseThrow()
                        .points())
                .extracting(TypeCurve.Point::mostTypes)
                .containsExactly(3, null);
    }

    @Test
    void gpusAndMachinesThatRulesNameComeOnTopAndAnOutsizeRunStaysListed() {
        Estimate estimate = Fixtures.estimate(
                history(
                        job(1, 0, HOUR, "cpu=4,mem=8G,node=1"),
                        job(2, 0, HOUR, "cpu=8,mem=8G,node=1"),
                        job(3, 0, HOUR, "cpu=12,mem=8G,node=1,gres/gpu=1,gres/gpu:a100=1"),
                        job(4, 0, HOUR, "cpu=64,mem=8G,node=1")),
                bare(C2, "machines.mostTypes=1", "rules=[{when: {minCpus: 8, maxCpus: 8}, machine: n2-standard-8}]"));

        assertThat(types(estimate)).containsExactlyInAnyOrder("c2-standard-4", "n2-standard-8", "a2-highgpu-1g");
        assertThat(notes(estimate, 3)).contains("Too large for any c2 machine", "at most 60 CPUs");
    }

    @Test
    void eachCustomShapeIsAType() {
        Estimate estimate = estimate("machines.families=[n2]", "machines.custom=true", TWO);

        // N2 takes at least half a GiB for each vCPU.
        assertThat(types(estimate)).containsExactlyInAnyOrder("n2-custom-4-8192", "n2-custom-30-15360");
        assertThat(estimate.pricedRuns()).isEqualTo(3);
    }

    @Test
    void aRunThatOnlyACustomShapeHoldsKeepsItsPrice() {
        Workload wide = history(job(1, 0, HOUR, "cpu=2,mem=4G,node=1"), job(2, 0, HOUR, "cpu=32,mem=200G,node=1"));

        Estimate estimate = Fixtures.estimate(
                wide,
                bare(
                        "machines.families=[n4]",
                        "machines.banned=[n4-highmem-32, n4-highmem-48, n4-highmem-64, n4-highmem-80, n4-standard-64, n4-standard-80]",
                        "machines.custom=true",
                        "machines.mostTypes=1"));

        assertThat(types(estimate)).containsExactly("n4-custom-32-204800");
        assertThat(estimate.pricedRuns()).isEqualTo(2);
    }

    @Test
    void typesGivenByHandOverrideTheFamiliesAndTheLimit() {
        Estimate estimate = estimate(
                "machines.families=[e2]", "machines.mostTypes=1", "machines.types=[c2-standard-4, c2-standard-16]");

        assertThat(estimate.totalUsd()).isCloseTo((40 + 16) * C2_VCPU, within(1e-9));
        assertThat(notes(estimate, 1)).contains("given by hand");
        assertThat(estimate.coverage().unpriced()).singleElement().satisfies(group -> {
            assertThat(group.reason()).isEqualTo("None of the given machine types can take it.");
            assertThat(group.setting()).isEqualTo(Keys.TYPES);
        });
    }

    @Test
    void aPinnedTypeTakesAPlaceInTheSet() {
        Estimate estimate = estimate(C2, TWO, "machines.pinned=[c2-standard-8]");

        assertThat(estimate.totalUsd()).isCloseTo((80 + 8 + 30) * C2_VCPU, within(1e-9));
        assertThat(estimate.assumptions())
                .contains("Runs without GPUs keep to at most 2 machine types, chosen to suit this history.");
        assertThat(estimate(C2, "machines.mostTypes=4", "machines.pinned=[c2-standard-60]")
                        .assumptions())
                .contains("No run takes the pinned c2-standard-60, which still counts as a type.");
        assertThatThrownBy(() -> estimate(C2, TWO, "machines.pinned=[c2-standard-4, c2-standard-8]"))
                .hasMessageContaining("has the pinned types. Allow at least 3.");
    }

    @Test
    void aPinnedFamilyLeavesOnlyLargerMachinesOnOffer() {
        Estimate estimate = Fixtures.estimate(
                history(job(1, 0, HOUR, "cpu=4,mem=8G,node=1"), job(2, 0, HOUR, "cpu=64,mem=8G,node=1")),
                bare("machines.families=[n2]", "machines.pinned=[c2]"));

        assertThat(types(estimate)).containsExactlyInAnyOrder("c2-standard-4", "n2-highcpu-64");
        assertThat(notes(estimate, 0)).contains("n2-standard-4", "another family is pinned");
    }

    @Test
    void aBanHoldsUnlessSomethingMoreSpecificNamesTheMachine() {
        Estimate estimate = estimate(C2, "machines.banned=[c2-standard-4]");
        assertThat(estimate.totalUsd()).isCloseTo((80 + 8 + 30) * C2_VCPU, within(1e-9));
        assertThat(notes(estimate, 0)).contains("c2-standard-4 would do this work for 50.0% less, but it is banned.");

        Estimate family = estimate(
                C2,
                "machines.banned=[c2]",
                "machines.pinned=[c2-standard-4]",
                "rules=[{when: {minCpus: 30}, machine: c2-standard-60}]");
        assertThat(types(family)).containsExactlyInAnyOrder("c2-standard-4", "c2-standard-60");
        assertThat(notes(family, 1)).contains("Only a banned machine could hold it.");
    }

    @Test
    void aBanHoldsForRunsWithGpus() {
        Workload gpu = history(job(1, 0, HOUR, "cpu=12,mem=8G,node=1,gres/gpu=1,gres/gpu:a100=1"));

        assertThat(types(Fixtures.estimate(gpu, bare("machines.banned=[a2-highgpu-1g]"))))
                .containsExactly("a2-highgpu-2g");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            machines.mostTypes=1                           | c2-standard-30
            machines.banned=[c2-standard-30]               | c2-standard-60
            machines.pinned=[c2-standard-60]               | c2-standard-60
            machines.pinned=[c2-standard-4]                | c2-standard-30
            machines.types=[n2-standard-32, n2-standard-4] | n2-standard-32
            """)
    void poolsKeepToTypesPinsAndBans(String setting, String machine) {
        assertThat(types(estimate(C2, "placement.mode=shared-pool", setting))).containsExactly(machine);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            machines.banned=[c2-standrd-4]   | machines.banned: "c2-standrd-4" is not a machine type. The nearest is c2-standard-4.
            machines.pinned=[h4dd]           | machines.pinned: "h4dd" is not a machine family. The nearest is h4d.
            machines.types=[c2]              | machines.types: c2 is a family. Name its types, or give it in machines.families.
            machines.pinned=[a2]             | machines.pinned: a2 has GPUs
            machines.types=[e2-micro]        | a shared core
            machines.pinned=[n2-custom-3-10] | is not a custom shape that Google allows
            machines.pinned=[e2]             | machines.pinned: e2 is also banned.
            machines.pinned=[h4d]            | machines.pinned: h4d has no price in africa-south1.
            """)
    void aNameThatCannotServeIsRefused(String setting, String message) {
        assertThatThrownBy(() -> estimate("region=africa-south1", "machines.banned=[e2]", setting))
                .isInstanceOf(BadSetting.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMarkReplacesTheEarlierOne() {
        Scenario pinned = MachineMarks.pin(bare("machines.types=[c2-standard-4, c2-standard-8]"), "c2-standard-4");
        Scenario banned = MachineMarks.ban(pinned, "c2-standard-4");

        assertThat(pinned.get(Keys.PINNED)).containsExactly("c2-standard-4");
        assertThat(List.of(banned.get(Keys.TYPES), banned.get(Keys.PINNED), banned.get(Keys.BANNED)))
                .containsExactly(List.of("c2-standard-8"), List.of(), List.of("c2-standard-4"));
    }

    private Estimate estimate(String... settings) {
        return Fixtures.estimate(runs, bare(settings));
    }

    private static String notes(Estimate estimate, int row) {
        return String.join(" ", estimate.runs().explain(row).notes());
    }
}
