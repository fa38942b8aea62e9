package org.liftplan.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.advice.Lever;
import org.liftplan.core.advice.Limits;
import org.liftplan.core.advice.Optimized;
import org.liftplan.core.advice.OptimizerSteps;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.service.Liftplan;
import org.liftplan.core.support.Notice;
import org.liftplan.core.task.Progress;

class OptimizedReportTest {
    private static final Scenario BASELINE = CostCases.scenario(
            "Plan of user1",
            "machines.families=[n2]",
            "rules=[{when: {user: user2, maxCpus: 8, gpu: false}, purchase: on-demand}]");
    private static final Optimized FOUND = optimize(BASELINE, Lever.FAMILIES, Lever.COMMITMENTS);

    /** As it is after {@code optimize --out}. */
    private static final Scenario BEST = ScenarioFormat.read(ScenarioFormat.toYaml(FOUND.scenario()));

    @TempDir
    Path folder;

    @Test
    void theStepsSurviveAFile() {
        OptimizerSteps path = OptimizerSteps.of(estimate(BEST)).orElseThrow();

        assertThat(path.steps()).hasSize(2).isEqualTo(FOUND.steps());
        assertThat(path.fromUsd()).isCloseTo(estimate(BASELINE).monthlyUsd(), within(1e-9));
        assertThat(ScenarioFormat.read(ScenarioFormat.toJson(BEST))).isEqualTo(FOUND.scenario());
    }

    @Test
    void aSecondSearchAddsToTheStepsOfTheFirst() {
        Scenario twice = optimize(optimize(BASELINE, Lever.FAMILIES).scenario(), Lever.COMMITMENTS)
                .scenario();

        OptimizerSteps path = OptimizerSteps.of(estimate(twice)).orElseThrow();

        assertThat(path.from()).isEqualTo("Plan of user1");
        assertThat(path.steps()).extracting(Optimized.Step::lever).containsExactly(Lever.FAMILIES, Lever.COMMITMENTS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name | Final | true",
                "prices | bundled | true",
                "onPrem.hardwareUsd | 5 | true",
                "region | us-east1 | false",
                "discounts.commitments | [] | false",
                "priceOverrides | {vm/europe-west4/n2/vcpu/on_demand: 1} | false",
                "optimized.fromUsd | 99999 | false",
                "optimized.steps[0].vary | luck | false"
            })
    void theStepsAreShownOnlyWhileTheyAreTrue(String setting, String value, boolean shown) {
        Report report = CostCases.report(CostCases.history(), ScenarioFormat.withYaml(BEST, setting, value));

        assertThat(report.steps().get(0).isPresent()).isEqualTo(shown);
        assertThat(report.notices(report.headline()).stream().map(Notice::code).anyMatch("steps-outdated"::equals))
                .isNotEqualTo(shown);
    }

    @Test
    void anotherHistoryHasNoSteps() {
        assertThat(OptimizerSteps.of(Fixtures.estimate(Fixtures.lab(), BEST))).isEmpty();
    }

    @Test
    void bothFilesShowTheStepsFromTheBaselineAndRulesAsSentences() throws IOException {
        String pdf = write("out.pdf", false);
        String workbook = write("out.xlsx", false);

        assertThat(pdf)
                .contains("2 steps took the cost from", "From Plan of user1 to Plan of user1 optimized")
                .doesNotContain("optimized to Plan");
        assertThat(List.of(pdf, workbook))
                .allSatisfy(text -> assertThat(text)
                        .contains(
                                "Choose machines from every",
                                "Jobs of the user user2 with no GPUs and at most 8 CPUs run on")
                        .doesNotContain("maxCpus"));
    }

    @Test
    void maskingKeepsTheStepsAndHidesTheBaselinesName() throws IOException {
        assertThat(List.of(write("out.pdf", true), write("out.xlsx", true)))
                .allSatisfy(
                        text -> assertThat(text).contains("From the baseline").doesNotContain("user1"));
    }

    private String write(String name, boolean masked) throws IOException {
        Path file = folder.resolve(name);
        Liftplan.withoutStore()
                .reports()
                .write(
                        new ReportSource("Lab", CostCases.history(), false, List.of(), List.of()),
                        List.of(BEST, BASELINE),
                        new ReportOptions(ReportOptions.DEFAULTS.sections(), ReportOptions.Paper.A4, masked, false),
                        file,
                        Progress.NONE);
        return ReportFiles.everything(file);
    }

    private static Optimized optimize(Scenario start, Lever... vary) {
        return Liftplan.withoutStore()
                .advice()
                .optimize(estimate(start), new Limits(Set.of(vary), List.of(), 3), Progress.NONE);
    }

    private static Estimate estimate(Scenario scenario) {
        return Fixtures.estimate(CostCases.history(), scenario);
    }
}
