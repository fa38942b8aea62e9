package org.liftplan.core.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.Fixtures.DAY;
import static org.liftplan.core.Fixtures.bare;
import static org.liftplan.core.Fixtures.estimate;
import static org.liftplan.core.Fixtures.history;
import static org.liftplan.core.Fixtures.job;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.Workload;
import org.liftplan.pricing.Catalog;

class ComparisonTest {
    private final Workload history = history(job(1, 0, 10 * DAY, "cpu=2,mem=8G"), job(2, 0, 10 * DAY, "cpu=2,mem=8G"));

    @Test
    void saysWhenAsManyRunsAreLeftOutButNotTheSame() {
        Comparison comparison = Comparison.of(List.of(
                estimate(history, bare("name=A", "filter.name=job1")),
                estimate(history, bare("name=B", "filter.name=job2", "storage="))));
        assertThat(comparison.basis()).isEqualTo(Basis.MONTH);
        assertThat(String.join(" ", comparison.cautions()))
                .contains(
                        "B leaves out 1 run that A prices",
                        "A leaves out 1 run that B prices",
                        "B is without storage and A is not");
    }

    @Test
    void scalesDifferentPeriodsToAMonth() {
        Comparison comparison = Comparison.of(List.of(
                estimate(history, bare()), estimate(history, bare("period={from: 2026-04-01, to: 2026-04-06}"))));
        // The same two machines run throughout both.
        assertThat(comparison.differenceUsd(1)).isCloseTo(0, within(1e-9));
        assertThat(comparison.cautions())
                .singleElement()
                .asString()
                .contains("Baseline (1) and Baseline (2) cover different periods");
    }

    @Test
    void ownItemsAndCostsOfStayingThatDifferAreCautions() {
        String staying =
                "onPrem={hardwareUsd: 600, ageYears: 5, kw: 0, usdPerKwh: 0, staffUsdPerYear: 0, supportUsdPerYear: 0, spaceUsdPerYear: 0}";
        Comparison comparison = Comparison.of(List.of(
                Fixtures.estimate(Fixtures.lab(), Fixtures.bare("onPrem.kw=3")),
                Fixtures.estimate(Fixtures.lab(), Fixtures.bare(staying, "monthlyItems=[{name: Ops, usd: 5}]")),
                Fixtures.estimate(Fixtures.lab(), Fixtures.bare(staying, "onPrem.hardwareUsd=6000"))));

        assertThat(comparison.cautions())
                .anyMatch(caution -> caution.contains("different monthly items"))
                .anyMatch(caution -> caution.contains("different costs of staying"));
        assertThat(comparison.overTheYears())
                .hasSize(3)
                .allMatch(each -> each.years().staying().monthlyUsd() == 10);
    }

    @ParameterizedTest
    @CsvSource({
        "storage[0].product=gcs-nearline, differ in where they store",
        "storage[0].growthPercentPerYear=20, differ in where they store",
        "egress.gibPerMonth=500, send out different amounts"
    })
    void dataThatIsKeptOrSentDifferentlyIsACaution(String change, String caution) {
        String stored = "storage=[{product: gcs-standard, gib: 1000}]";

        assertThat(cautions(bare(stored), bare(stored, change)))
                .singleElement()
                .asString()
                .contains(caution);
    }

    @ParameterizedTest
    @CsvSource({"PURCHASE, Lab on Spot, Purchase", "COMMITMENTS, Lab with commitments, Commitments"})
    void listsTheSettingsThatDifferWhateverTheScenariosAreCalled(Lever lever, String name, String key) {
        Workload history = history(job(1, 0, 30 * DAY, "cpu=2,mem=8G"), job(2, 0, DAY / 2, "cpu=2,mem=8G"));
        Scenario original =
                bare("name=Lab", "rules=[{machine: n2-standard-2}]", "spot.checkpointMinutes=60", "spot.mostStretch=2");
        Scenario copy = Optimizer.search(
                        estimate(history, original),
                        Limits.only(lever),
                        scenario -> estimate(history, scenario),
                        Progress.NONE)
                .scenario();
        Scenario edited = ScenarioFormat.withYaml(original, "placement.startupSeconds", "90");

        assertThat(copy.name()).isEqualTo(name);
        assertThat(cautions(original, copy)).isEmpty();
        assertThat(changed(original, copy)).isEqualTo(name + " differs from Lab in these settings: " + key + ".");
        assertThat(changed(edited, ScenarioFormat.withYaml(copy, "name", "Another")))
                .startsWith("Another differs from Lab in ")
                .contains(key, "Time to start a VM");
        assertThat(changed(ScenarioFormat.withYaml(original, "rules", ""), copy))
                .contains(key, "Rules");
    }

    @Test
    void namesNoSettingThatLeavesTheCloudsCostAlone() {
        Scenario pinned =
                bare("name=B", "onPrem.kw=3", "prices=" + Catalog.bundled().id());

        assertThat(changed(bare("name=A"), pinned)).isEqualTo("B differs from A in no setting of the cloud.");
        assertThat(changed(bare("name=A"), bare("name=B", "priceOverrides={vm/us-central1/n2/vcpu/on_demand: 1}")))
                .isEqualTo("B differs from A in these settings: Own prices.");
    }

    private String changed(Scenario first, Scenario second) {
        return String.join(
                " ",
                Comparison.of(List.of(estimate(history, first), estimate(history, second)))
                        .changedSettings());
    }

    private List<String> cautions(Scenario first, Scenario second) {
        return Comparison.of(List.of(estimate(history, first), estimate(history, second)))
                .cautions();
    }
}
