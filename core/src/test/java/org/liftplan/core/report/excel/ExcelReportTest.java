package org.liftplan.core.report.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.liftplan.core.report.CostCases.CENT;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.liftplan.core.Fixtures;
import org.liftplan.core.SparkApps;
import org.liftplan.core.estimate.CostGroup;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.report.CostCases;
import org.liftplan.core.report.Report;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;
import org.liftplan.core.task.Progress;
import org.liftplan.core.task.Refusal;
import org.liftplan.core.workload.Grouping;
import org.liftplan.pricing.Rate;

class ExcelReportTest {
    private static final String VCPU = "vm/us-central1/n2/vcpu/on_demand";

    @ParameterizedTest
    @MethodSource("org.liftplan.core.report.CostCases#scenarios")
    void storedAndRecalculatedValuesAgreeWithTheEstimate(Scenario scenario) throws IOException {
        agreesAndRecalculates(CostCases.report(CostCases.history(), scenario));
    }

    @ParameterizedTest
    @MethodSource("org.liftplan.core.report.CostCases#withApplications")
    void databricksCostsAgreeAndFollowEditedPrices(Report report) throws IOException {
        ReadBack book = agreesAndRecalculates(report);
        Estimate before = report.headline();
        Rate dbu = before.charges().stream()
                .filter(charge -> charge.line() == Line.DATABRICKS_DBUS)
                .findFirst()
                .orElseThrow()
                .metered()
                .rate();
        book.cell("Prices", dbu.id(), "Price").setCellValue(1.5);
        book.cell("Prices", "Negotiated discount", "Price").setCellValue(0.3);
        book.recalculate();

        Estimate after = Fixtures.estimate(
                before.workload(),
                ScenarioFormat.with(
                        ScenarioFormat.with(before.scenario(), "priceOverrides", Map.of(dbu.id(), 1.5)),
                        "discounts.negotiatedPercent",
                        30));
        agrees(book, after);
        double both = after.usd(Line.DATABRICKS_DBUS) + after.usd(Line.DATABRICKS_VMS);
        assertThat(book.usd("By cluster", "All clusters", "Cost")).isCloseTo(both, within(CENT));
        assertThat(book.usd("Applications", "This sheet", "Cost")).isCloseTo(both, within(CENT));
        assertThat(book.down("By queue", "Queue"))
                .extracting(Cell::getStringCellValue)
                .contains("root.etl", "root.ml");
    }

    @Test
    void workWithoutAnyPriceIsRefusedAndNotWrittenAsZero() {
        assertThatThrownBy(() -> ReadBack.of(CostCases.withoutAPlan()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no Databricks clusters");
    }

    @Test
    void aHistoryWithoutDatesHasATotalAndNoMonthlyFigure() throws IOException {
        ReadBack book = agreesAndRecalculates(CostCases.report(CostCases.undated(), CostCases.scenario("Undated")));
        assertThat(book.cell("Summary", "A month", "Undated").getStringCellValue())
                .isEqualTo("No dates to scale by");
        agreesAndRecalculates(CostCases.report(
                CostCases.undated(), CostCases.scenario("Repeated", "repeatsPerMonth=4", "egress.gibPerMonth=500")));
    }

    @Test
    void sharedCostsWithoutAnyJobStillAddUp() throws IOException {
        agreesAndRecalculates(CostCases.report(
                SparkApps.workload(),
                CostCases.scenario("Empty", "period={from: 2026-04-01, to: 2026-06-01}", "egress.gibPerMonth=500")));
    }

    @Test
    void editedPricesAndDiscountGiveWhatLiftplanGivesWithThem() throws IOException {
        Scenario scenario = ScenarioFormat.withYaml(CostCases.everything(), "spot.fallback", "false");
        ReadBack book = ReadBack.of(CostCases.report(CostCases.history(), scenario));
        Map<String, Double> overrides = new TreeMap<>();
        for (Cell id : book.down("Prices", "Rate id")) {
            if (!id.getStringCellValue().startsWith("scenario/")) {
                Cell price = book.cell("Prices", id.getStringCellValue(), "Price");
                // Cheaper, and each by another amount, but not so that another machine would win.
                price.setCellValue(price.getNumericCellValue() * (0.9 + 0.0005 * overrides.size()));
                overrides.put(id.getStringCellValue(), price.getNumericCellValue());
            }
        }
        book.cell("Prices", "Negotiated discount", "Price").setCellValue(0.2);
        book.recalculate();

        Estimate before = Fixtures.estimate(CostCases.history(), scenario);
        Estimate after = Fixtures.estimate(
                CostCases.history(),
                ScenarioFormat.with(
                        ScenarioFormat.with(scenario, "priceOverrides", overrides), "discounts.negotiatedPercent", 20));
        agrees(book, after);
        assertThat(book.usd("Summary", "Change from your edits", "Everything"))
                .isLessThan(-100)
                .isCloseTo(after.totalUsd() - before.totalUsd(), within(0.0051));
    }

    @Test
    void aPriceEditedUnderAFlexibleCommitmentIsFlagged() throws IOException {
        ReadBack book = ReadBack.of(CostCases.report(
                CostCases.history(),
                CostCases.scenario(
                        "Flexible",
                        "machines.families=[n2]",
                        "discounts.commitments=[{flexibleUsdPerHour: 1, years: 3}]")));
        Cell alert = book.cells()
                .filter(cell -> cell.getCellType() == CellType.FORMULA
                        && cell.getCellFormula().contains("Approximate"))
                .findFirst()
                .orElseThrow();
        book.cell("Prices", "Negotiated discount", "Price").setCellValue(0.2);
        book.recalculate();
        assertThat(alert.getStringCellValue()).isEmpty();

        book.cell("Prices", VCPU, "Price").setCellValue(0.02);
        book.recalculate();
        assertThat(alert.getStringCellValue()).startsWith("Approximate");
    }

    @Test
    void eachScenarioHasItsOwnPricesAndSheets() throws IOException {
        Scenario first = CostCases.scenario("First", "machines.families=[n2]");
        Report report = CostCases.report(CostCases.history(), first, CostCases.everything());
        ReadBack book = ReadBack.of(report);
        book.cell("Prices", "Negotiated discount", "1. First").setCellValue(0.5);
        book.cell("Prices", "@Support", "2. Everything").setCellValue(400);
        book.recalculate();

        assertThat(book.usd("Summary", "The period", "1. First"))
                .isCloseTo(report.headline().totalUsd() / 2, within(CENT));
        assertThat(book.usd("Summary", "A month", "2. Everything"))
                .isCloseTo(report.estimates().get(1).monthlyUsd() + 100, within(CENT));
        assertThat(book.cell("Assumptions", "Negotiated discount", "2. Everything")
                        .getStringCellValue())
                .isEqualTo("12%");
        assertThat(ReadBack.stream(book.workbook()).map(Sheet::getSheetName))
                .contains("1 By month", "2 By account", "2 Jobs");
    }

    @Test
    void storageThatOneScenarioLeavesOpenIsNotShownAsFree() throws IOException {
        ReadBack book = ReadBack.of(CostCases.report(
                CostCases.history(), CostCases.everything(), CostCases.scenario("Open", "storage=null")));
        assertThat(book.cell("Summary", "Storage", "2. Open").getStringCellValue())
                .isEqualTo("Not given");
    }

    @Test
    void jobsGoOnToFurtherSheetsAndAnUnpricedOneIsNotZero() throws IOException {
        Report report = CostCases.report(CostCases.history(), CostCases.everything());
        ReadBack book = ReadBack.of(report, 50);
        List<String> sheets = List.of("Jobs", "Jobs, part 2", "Jobs, part 3");

        assertThat(sheets.stream()
                        .flatMap(sheet -> book.down(sheet, "Job").stream())
                        .map(Cell::getStringCellValue))
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 120)
                        .mapToObj(Integer::toString)
                        .toList());
        assertThat(sheets.stream()
                        .mapToDouble(sheet -> book.usd(sheet, "This sheet", "Cost"))
                        .sum())
                .isCloseTo(
                        report.headline().by(Grouping.USER).stream()
                                .mapToDouble(CostGroup::directUsd)
                                .sum(),
                        within(CENT));
        assertThat(book.cell("Jobs, part 3", "120", "Cost").getStringCellValue())
                .isEqualTo("Unpriced");
        assertThat(book.cell("Summary", "Take care", "Everything").getStringCellValue())
                .startsWith("Without 1 unpriced run");
    }

    @Test
    void yarnWorkIsBoughtAsItsPlanSays() throws IOException {
        ReadBack book = ReadBack.of(
                CostCases.report(
                        SparkApps.workload(SparkApps.logged("q", "a", 0, 3600, 2)),
                        Fixtures.bare(
                                "databricks={clusters: [{name: a, nodeType: n2-highmem-4, workers: 2, spot: true, covers: {}}]}")));

        assertThat(book.down("Assumptions", "Assumption").stream().map(Cell::getStringCellValue))
                .contains("Workers on Spot", "Spot interruptions, each node")
                .doesNotContain("Purchase", "Spot checkpoints");
    }

    @Test
    void coloursHaveEightDigitsAndAnAxisKeepsItsOwnFormat() throws IOException {
        ReadBack book = ReadBack.of(CostCases.report(CostCases.history(), CostCases.everything()));

        assertThat(Pattern.compile("rgb=\"(\\w*)\"")
                        .matcher(book.workbook()
                                .getStylesSource()
                                .getCTStylesheet()
                                .xmlText())
                        .results()
                        .map(colour -> colour.group(1)))
                .contains("FF12395B")
                .allMatch(colour -> colour.length() == 8);
        assertThat(book.workbook().getSheet("Charts").getDrawingPatriarch().getCharts())
                .isNotEmpty()
                .noneMatch(chart -> chart.getCTChart()
                        .getPlotArea()
                        .getValAxArray(0)
                        .getNumFmt()
                        .getSourceLinked());
    }

    @Test
    void namesStayTextAndTablesCanBeBrowsed() throws IOException {
        ReadBack book = ReadBack.of(CostCases.report(CostCases.history(), CostCases.everything()));

        assertThat(book.find("By account", "=cmd()").getCellStyle().getQuotePrefixed())
                .isTrue();
        assertThat(book.cell("Jobs", "1", "Name").getStringCellValue()).isEqualTo("-2+3_x0041_");
        assertThat(book.cells()
                        .filter(cell -> cell.getCellType() == CellType.FORMULA)
                        .map(Cell::getCellFormula))
                .noneMatch(formula -> formula.contains("cmd") || formula.contains("Support"));
        for (String name : List.of(
                "Assumptions", "Prices", "Charges", "By month", "By account", "By user", "By machine", "Jobs")) {
            XSSFSheet sheet = book.workbook().getSheet(name);
            assertThat(sheet.getPaneInformation().getHorizontalSplitPosition())
                    .as(name)
                    .isEqualTo((short) 4);
            assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).as(name).startsWith("A4:");
        }
        assertThat(book.workbook().getSheet("Charts").getDrawingPatriarch().getCharts())
                .extracting(chart -> chart.getTitle().getBody().getParagraph(0).getText())
                .containsExactly("Cost by month", "Cost by account", "Cost by user", "Cost by machine");
    }

    @Test
    void writingCanBeCancelledAndAFullDiskIsAnIoFailure() {
        Report report = CostCases.report(CostCases.history(), CostCases.everything());
        Progress cancelling = (stage, fraction) -> {
            if (stage.startsWith("Packing")) {
                throw new CancellationException();
            }
        };
        OutputStream full = new OutputStream() {
            private int room = 10_000;

            @Override
            public void write(int value) throws IOException {
                if (room-- <= 0) {
                    throw new IOException("No space left on device");
                }
            }
        };
        assertThatThrownBy(() -> ExcelReport.write(report, OutputStream.nullOutputStream(), cancelling))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> ExcelReport.write(report, full, Progress.NONE))
                .isInstanceOf(IOException.class)
                .hasMessage("No space left on device");
    }

    private static ReadBack agreesAndRecalculates(Report report) throws IOException {
        ReadBack book = ReadBack.of(report);
        agrees(book, report.headline());
        Map<String, Double> stored = book.results();
        book.recalculate();
        Map<String, Double> recalculated = book.results();
        stored.forEach(
                (cell, value) -> assertThat(recalculated.get(cell)).as(cell).isCloseTo(value, within(1e-6)));
        return book;
    }

    private static void agrees(ReadBack book, Estimate estimate) {
        String name = estimate.scenario().name();
        assertThat(book.usd("Summary", "The period", name)).isPositive().isCloseTo(estimate.totalUsd(), within(CENT));
        if (estimate.monthlyUsd() != null) {
            assertThat(book.usd("Summary", "A year", name)).isCloseTo(12 * estimate.monthlyUsd(), within(CENT));
        }
        for (Line line : Arrays.stream(Line.values())
                .filter(each -> estimate.usd(each) != 0)
                .toList()) {
            assertThat(book.usd("Summary", line.label(), name))
                    .as(line.key())
                    .isCloseTo(estimate.usd(line), within(CENT));
            List<Cell> months = book.down("By month", line.label());
            for (int i = 0; i < estimate.byMonth().size(); i++) {
                assertThat(months.get(i).getNumericCellValue())
                        .isCloseTo(estimate.byMonth().get(i).usd(line), within(CENT));
            }
        }
        for (Grouping grouping : List.of(Grouping.ACCOUNT, Grouping.USER, Grouping.QUEUE)) {
            String sheet = "By " + grouping.name().toLowerCase(Locale.ROOT);
            if (grouping == Grouping.USER || book.workbook().getSheet(sheet) != null) {
                estimate.by(grouping)
                        .forEach(group -> assertThat(book.usd(sheet, group.name(), "Total"))
                                .isCloseTo(group.totalUsd(), within(CENT)));
            }
        }
        estimate.runs()
                .nodeSets()
                .forEach(machine -> assertThat(
                                book.usd("By machine", machine.vm().name(), "Cost"))
                        .isCloseTo(machine.usd(), within(CENT)));
        estimate.runs().all().stream()
                .forEach(run -> assertThat(book.usd("Jobs", run.id(), "Cost"))
                        .isCloseTo(estimate.runs().usd(run.row()), within(CENT)));
    }
}
