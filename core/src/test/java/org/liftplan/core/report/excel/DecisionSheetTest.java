package org.liftplan.core.report.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.report.CostCases.CENT;

import java.io.IOException;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.poi.ss.usermodel.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.report.CostCases;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.settings.Key;
import org.liftplan.core.task.Progress;

class DecisionSheetTest {
    /** The nodes kept and their share are stated, so that Liftplan weighs the same hybrid after an input has changed. */
    private static final Scenario HYBRID = CostCases.scenario(
            "Hybrid",
            "machines.families=[n2]",
            "servers=[{name: login, machine: n2-standard-4, diskGib: 50}]",
            "storage=[{product: gcs-standard, gib: 50000}, {product: gcs-nearline, gib: 9000, growthPercentPerYear: 30}]",
            "discounts.negotiatedPercent=10",
            "hybrid={nodes: [{count: 2, cpus: 16, memoryGib: 128}], keptPercent: 40}",
            "onPrem={hardwareUsd: 90000, ageYears: 2.5, lifeYears: 4, kw: 3, usdPerKwh: 0.2, staffUsdPerYear: 9000, supportUsdPerYear: 2000,"
                    + " spaceUsdPerYear: 1000, growthPercent: 15, migrationUsd: 7000, discountPercent: 5, storagePercent: 20}");

    @Test
    void stayingIsAsWorkedByHand() throws IOException {
        ReadBack book = book(
                CostCases.scenario(
                        "Plain",
                        "onPrem={hardwareUsd: 60000, ageYears: 3, kw: 0, usdPerKwh: 0, staffUsdPerYear: 12000, supportUsdPerYear: 0, spaceUsdPerYear: 0}"));

        book.recalculate();

        // Five years of staff, and new hardware after two years, of whose five years three are used up.
        assertThat(book.usd("Decision", "Over 5 years", "Stay")).isCloseTo(60_000 + 36_000, within(CENT));
        assertThat(book.usd("Decision", "Year 3", "Stay")).isCloseTo(72_000, within(CENT));
    }

    @Test
    void storedValuesAreTheEnginesAndTheFormulasGiveThem() throws IOException {
        for (Scenario scenario : new Scenario[] {HYBRID, ScenarioFormat.withYaml(HYBRID, "hybrid", "")}) {
            ReadBack book = book(scenario);
            agrees(book, scenario);
            Map<String, Double> stored = book.results();

            book.recalculate();

            Map<String, Double> recalculated = book.results();
            stored.forEach(
                    (cell, value) -> assertThat(recalculated.get(cell)).as(cell).isCloseTo(value, within(1e-6)));
            agrees(book, scenario);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hardwareUsd, 5000000, 1",
        "ageYears, 6, 1",
        "ageYears, 0, 1",
        "lifeYears, 1.5, 1",
        "kw, 30, 1",
        "pue, 2, 1",
        "usdPerKwh, 0.5, 1",
        "staffUsdPerYear, 400000, 1",
        "supportUsdPerYear, 30000, 1",
        "spaceUsdPerYear, 20000, 1",
        "growthPercent, 60, 100",
        "growthPercent, -20, 100",
        "storagePercent, 70, 100",
        "migrationUsd, 9000000, 1",
        "discountPercent, 12, 100"
    })
    void aChangedInputGivesWhatLiftplanGivesWithIt(String setting, double value, double scale) throws IOException {
        ReadBack book = book(HYBRID);
        Key<?> key = Keys.all().stream()
                .filter(each -> each.path().equals("onPrem." + setting))
                .findFirst()
                .orElseThrow();

        book.cell("Decision", key.label(), "Stay").setCellValue(value / scale);
        book.recalculate();

        agrees(book, ScenarioFormat.with(HYBRID, key.path(), value));
    }

    @Test
    void aChangedDiscountMovesBothMovingAndBursting() throws IOException {
        ReadBack book = book(HYBRID);

        book.cell("Prices", "Negotiated discount", "Price").setCellValue(0.3);
        book.recalculate();

        Decision after = decision(ScenarioFormat.with(HYBRID, "discounts.negotiatedPercent", 30));
        row(book, "Over 5 years", after, Decision.Option::totalUsd);
    }

    @Test
    void withoutTheCostsOfStayingThereIsNoDecision() throws IOException {
        assertThat(book(CostCases.scenario("Cloud")).workbook().getSheet("Decision"))
                .isNull();
    }

    private static void agrees(ReadBack book, Scenario scenario) {
        Decision decision = decision(scenario);
        row(book, "Over 5 years", decision, Decision.Option::totalUsd);
        row(
                book,
                "A month, with hardware over its life",
                decision,
                option -> option.cost().monthlyUsd());
        row(book, "Low end of the range", decision, option -> option.range().lowUsd());
        row(book, "High end of the range", decision, option -> option.range().highUsd());
        row(book, "At the start", decision, option -> option.cost().startUsd());
        row(book, "Year 4", decision, option -> option.cost().yearUsd(3));
        assertThat(book.find("Summary", "Decision").getRow().getCell(1).getStringCellValue())
                .contains(decision.winner()
                        .map(winner -> switch (winner.choice()) {
                            case STAY -> "Staying on premises costs least";
                            case MOVE -> "Moving to Google Cloud costs least";
                            case BURST -> "bursting costs least";
                        })
                        .orElse("Too close to call"));
    }

    private static void row(ReadBack book, String label, Decision decision, ToDoubleFunction<Decision.Option> usd) {
        assertThat(decision.options()).hasSize(3);
        for (int i = 0; i < 3; i++) {
            Cell cell = book.find("Decision", label).getRow().getCell(i + 1);
            assertThat(cell.getCellFormula()).isNotEmpty();
            assertThat(cell.getNumericCellValue())
                    .as("%s, option %d", label, i)
                    .isCloseTo(usd.applyAsDouble(decision.options().get(i)), within(CENT));
        }
    }

    private static Decision decision(Scenario scenario) {
        return Decision.of(Fixtures.estimate(CostCases.history(), scenario), Progress.NONE);
    }

    private static ReadBack book(Scenario scenario) throws IOException {
        return ReadBack.of(CostCases.report(CostCases.history(), scenario));
    }
}
