package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.OptionRows.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.Lead;
import org.liftplan.core.advice.Projection;
import org.liftplan.core.advice.Years;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.NativeChart;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.settings.Key;
import org.liftplan.core.support.Words;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Verdict;
import org.liftplan.core.view.chart.Chart;
import org.liftplan.core.view.chart.YearCharts;
import org.liftplan.core.view.tables.YearTables;

/** Staying, moving and bursting over the years, as formulas of inputs that the reader can change. They repeat {@link Projection}. */
final class DecisionSheet {
    static final String NAME = "Decision";

    /** The name of the cell that holds the verdict. */
    static final String VERDICT = "Verdict";

    private static final int CHART_COLUMNS = 4;
    private static final List<String> LIMITS = List.of(
            "A total is all that is paid, discounted from the middle of each year, less the life that is left in hardware bought on the way."
                    + " The range is the 10th to 90th percentile of Liftplan's draws, scaled to the prices, the growth and the discounting here.",
            "The nodes kept, the waits and the number of years stay as exported. Storage follows a changed growth in a straight line, without the steps in which it is sold.");

    private final WorkbookContext context;
    private final SheetPen pen;
    private final Decision decision;
    private final Years years;
    private final OptionRows rows;
    private final int width;

    DecisionSheet(WorkbookContext context, Decision decision) {
        this.context = context;
        this.decision = decision;
        pen = context.sheet(NAME);
        years = decision.years();
        rows = new OptionRows(context, pen, decision);
        width = 2 + decision.options().size() + CHART_COLUMNS;
    }

    /** What the cell of the verdict says before any edit. */
    static String verdict(Decision decision) {
        return lead(decision) + decision.winner().map(DecisionSheet::wins).orElse("Too close to call") + end(decision);
    }

    void write(String scenario) {
        List<Head> columns = new ArrayList<>(List.of(Head.text("", 38)));
        columns.addAll(Collections.nCopies(decision.options().size(), Head.text("", 24)));
        columns.add(Head.text("", 3));
        columns.addAll(Collections.nCopies(CHART_COLUMNS, Head.text("", 16)));
        pen.widths(columns);
        pen.title(
                YearTables.options(decision, MoneyFormat.REPORT).title() + ": " + scenario,
                "US dollars, at today's prices. Change the yellow cells here or on Prices, and the totals, ranges and verdict follow.");
        context.define(VERDICT, pen.here());
        pen.sentence(verdictFormula(), verdict(decision), Role.HEADING, width);
        options();
        pen.next();
        byYear();
        pen.next();
        inputs();
        pen.next();
        Verdict exported = Verdict.of(decision, MoneyFormat.REPORT::rounded);
        pen.next().paragraph("As exported. " + exported.headline() + " " + exported.detail(), Role.PLAIN, width);
        decision.caveats().forEach(caveat -> pen.next().paragraph(caveat.statement(), Role.ALERT, width));
        LIMITS.forEach(text -> pen.next().paragraph(text, Role.PLAIN, width));
    }

    private void options() {
        rows.header("Option");
        rows.words("Terms, as exported", option -> Verdict.terms(decision, option));
        rows.money(
                "A month, with hardware over its life",
                "Month",
                "Cloud_1@+Running_1@+Kept_share@*Hardware/Life_months",
                option -> option.cost().monthlyUsd());
        rows.formulas(
                "Over " + Words.count(years.count(), "year"),
                "Total",
                Format.DOLLARS.as(Role.TOTAL),
                option -> "Start@" + eachYear(year -> "+Paid_" + year + "@*Discount_" + year)
                        + "+Life_left@*Discount_end",
                Decision.Option::totalUsd);
        rows.money(
                "Low end of the range",
                "Low",
                "Total@+Below@*Price_level@*Work_weight",
                option -> option.range().lowUsd());
        rows.money(
                "High end of the range",
                "High",
                "Total@+Above@*Price_level@*Work_weight",
                option -> option.range().highUsd());
        if (decision.options().stream().anyMatch(option -> option.meanWaitSeconds() != null)) {
            rows.words("Mean wait, simulated", option -> YearTables.meanWait(decision, option));
        }
    }

    private void byYear() {
        rows.header("Paid");
        int headerRow = pen.row();
        rows.money(
                "At the start",
                "Start",
                "Migrates@*Migration+Copying@+Kept_share@*Hardware*Bought_at_start",
                option -> option.cost().startUsd());
        IntStream.rangeClosed(1, years.count())
                .forEach(year -> rows.money(
                        "Year " + year,
                        "Paid_" + year,
                        "12*(Cloud_" + year + "@+Running_" + year + "@)+Kept_share@*Hardware*Bought_" + year,
                        option -> option.cost().yearUsd(year - 1)));
        rows.money(
                "Life left in hardware",
                "Life_left",
                "-Kept_share@*Hardware*Clusters_left",
                option -> -option.cost().hardwareLeftUsd());
        rows.money(
                "Discounting",
                "Discounting",
                "Total@-Start@" + eachYear(year -> "-Paid_" + year + "@") + "-Life_left@",
                option -> option.totalUsd()
                        - paid(option.cost()).stream().mapToDouble(usd -> usd).sum()
                        + option.cost().hardwareLeftUsd());
        rows.formulas("Total", "Sum", Format.DOLLARS.as(Role.TOTAL), option -> "Total@", Decision.Option::totalUsd);
        Chart chart = new Chart(
                "Paid in each year",
                "Before discounting",
                Chart.USD,
                IntStream.rangeClosed(0, years.count())
                        .mapToObj(year -> year == 0 ? "At the start" : "Year " + year)
                        .map(label -> new Chart.Category(label, label, label))
                        .toList(),
                decision.options().stream()
                        .map(option -> new Chart.Series(
                                Verdict.name(option.choice()), YearCharts.hue(option.choice()), paid(option.cost())))
                        .toList());
        new NativeChart(chart, NAME, headerRow, NativeChart.Bars.SIDE_BY_SIDE)
                .draw(pen, chart.title(), width - CHART_COLUMNS, 3, width, pen.row() + 4);
    }

    /** At the start, and then in each year. */
    private List<Double> paid(Projection cost) {
        return IntStream.rangeClosed(0, years.count())
                .mapToObj(year -> year == 0 ? cost.startUsd() : cost.yearUsd(year - 1))
                .toList();
    }

    private void inputs() {
        OnPrem plan = years.plan();
        pen.next().text("Inputs", Format.TEXT.as(Role.HEADER)).text("", Format.TEXT.as(Role.HEADER));
        input(SiteKeys.HARDWARE_USD, "Hardware", Format.DOLLARS, plan.hardwareUsd());
        input(SiteKeys.LIFE_YEARS, "Life", Format.QUANTITY, plan.lifeYears());
        input(SiteKeys.AGE_YEARS, "Age", Format.QUANTITY, plan.ageYears());
        input(SiteKeys.POWER_KW, "Kilowatts", Format.QUANTITY, plan.kw());
        input(SiteKeys.PUE, "Cooling", Format.QUANTITY, plan.pue());
        input(SiteKeys.USD_PER_KWH, "Electricity", Format.FACTOR, plan.usdPerKwh());
        input(SiteKeys.STAFF_USD, "Staff", Format.DOLLARS, plan.staffUsdPerYear());
        input(SiteKeys.SUPPORT_USD, "Support", Format.DOLLARS, plan.supportUsdPerYear());
        input(SiteKeys.SPACE_USD, "Space", Format.DOLLARS, plan.spaceUsdPerYear());
        input(SiteKeys.WORK_GROWTH, "Growth", Format.PERCENT, plan.growthPercent());
        input(SiteKeys.STORAGE_PERCENT, "Storage_share", Format.PERCENT, plan.storagePercent());
        input(SiteKeys.MIGRATION_USD, "Migration", Format.DOLLARS, plan.migrationUsd());
        input(SiteKeys.DISCOUNT_PERCENT, "Discount_rate", Format.PERCENT, plan.discountPercent());
    }

    /** A setting that a decision can do without counts as 0, as it does in Liftplan. */
    private void input(Key<?> key, String name, Format format, @Nullable Double value) {
        double scale = format == Format.PERCENT ? 100 : 1;
        context.define(name, pen.next().text(key.label()).here());
        pen.number(Objects.requireNonNullElse(value, 0.0) / scale, format.as(Role.INPUT));
        pen.text(format == Format.QUANTITY ? key.type().unit().suffix().strip() : "", Format.TEXT.as(Role.NOTE));
        pen.allow(
                1,
                pen.row(),
                1,
                key.type().min() / scale,
                key.type().max() / scale,
                "Enter a number from " + Words.exact(key.type().min()) + " to "
                        + Words.exact(key.type().max()) + ".");
    }

    /** An option wins if it leads every other, and does so at the low end of the range of their difference too. */
    private String verdictFormula() {
        String formula = "\"Too close to call\"";
        List<Decision.Option> rivals = Stream.concat(
                        Stream.of(decision.leads().get(0).ahead()),
                        decision.leads().stream().map(Lead::behind))
                .toList();
        for (Decision.Option ahead : rivals) {
            String leads = rivals.stream()
                    .filter(behind -> behind.choice() != ahead.choice())
                    .map(behind -> name("Total", behind) + "-" + name("Total", ahead) + "+MIN(0,"
                            + name(name("Against", behind), ahead) + "*Work_weight)")
                    .collect(Collectors.joining(",", "MIN(", ")"));
            formula = "IF(" + leads + ">=0.005,\"" + wins(ahead) + "\"," + formula + ")";
        }
        return "\"" + lead(decision) + "\"&" + formula + "&\"" + end(decision) + "\"";
    }

    private static String lead(Decision decision) {
        return decision.caveats().isEmpty() ? "" : "Provisional: ";
    }

    private static String wins(Decision.Option option) {
        return Verdict.subject(option.choice()) + " costs least";
    }

    private static String end(Decision decision) {
        return " over " + Words.count(decision.years().count(), "year") + ", given the range.";
    }

    /** Years count from 1 in a workbook. */
    private String eachYear(IntFunction<String> term) {
        return IntStream.rangeClosed(1, years.count()).mapToObj(term).collect(Collectors.joining());
    }
}
