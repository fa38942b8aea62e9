package org.liftplan.core.report.excel;

import static org.liftplan.core.report.excel.OptionRows.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.liftplan.core.advice.Decision;
import org.liftplan.core.advice.Projection;
import org.liftplan.core.advice.Range;
import org.liftplan.core.advice.Years;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.DataMove;
import org.liftplan.core.estimate.charges.StorageCharges;
import org.liftplan.core.report.excel.cells.CellLook;
import org.liftplan.core.report.excel.cells.CellLook.Format;
import org.liftplan.core.report.excel.cells.CellLook.Role;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.SheetPen.Head;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.view.Verdict;
import org.liftplan.pricing.Unit;

/** The workings behind the {@link DecisionSheet}: growth, discounting, each option's months, and when hardware is bought. They repeat {@link Years}. */
final class YearsSheet {
    static final String NAME = "Years";

    private static final CellLook DOLLARS = Format.DOLLARS.as(Role.PLAIN);
    private static final CellLook FACTOR = Format.FACTOR.as(Role.PLAIN);

    /** Data is grown this many times to find what more of it costs, so that the steps in which it is sold hardly count. */
    private static final double FAR_LARGER = 1001;

    private final WorkbookContext context;
    private final SheetPen pen;
    private final Decision decision;
    private final Years years;
    private final OptionRows rows;
    private final Estimate moved;

    YearsSheet(WorkbookContext context, Decision decision) {
        this.context = context;
        this.decision = decision;
        pen = context.sheet(NAME);
        years = decision.years();
        rows = new OptionRows(context, pen, decision);
        moved = Objects.requireNonNull(decision.move().cloud());
    }

    void write(CloudMonthSheet cloud) {
        List<Head> columns = new ArrayList<>(List.of(Head.text("", 56)));
        columns.addAll(Collections.nCopies(5, Head.figure("")));
        pen.widths(columns);
        pen.title("The years: workings", "Sizes and purchases are multiples of today's whole cluster.");
        rows.shared(
                "Months that hardware lives",
                "Life_months",
                Format.COUNT,
                "ROUND(Life*12,0)",
                years.staying().lifeMonths());
        rows.shared(
                "Months until today's is bought again",
                "Due_month",
                Format.COUNT,
                "MAX(0,Life_months-ROUND(Age*12,0))",
                years.dueMonth());
        rows.shared(
                "Power and support, a month",
                "Upkeep",
                Format.DOLLARS,
                "Kilowatts*Cooling*" + Unit.HOURS_PER_MONTH + "*Electricity+Support/12",
                years.staying().powerUsd() + years.staying().supportUsd());
        rows.shared(
                "Worth today of a dollar at the end",
                "Discount_end",
                Format.FACTOR,
                "(1+Discount_rate)^(-" + years.count() + ")",
                years.discountAtEnd());
        rows.shared(
                "What a dollar a month of today's work comes to",
                "Work_weight",
                Format.FACTOR,
                IntStream.rangeClosed(1, years.count())
                        .mapToObj(year -> "Work_" + year + "*Discount_" + year)
                        .collect(Collectors.joining("+", "12*(", ")")),
                years.workWeight());
        pen.next();
        eachYear();
        pen.next();
        today(cloud);
        IntStream.rangeClosed(1, years.count()).forEach(this::months);
        pen.next();
        ranges();
        pen.next();
        purchases();
    }

    private void eachYear() {
        pen.next().text("Year", Format.TEXT.as(Role.HEADER));
        IntStream.rangeClosed(1, years.count())
                .forEach(year -> pen.text("Year " + year, Format.CAPTION.as(Role.HEADER)));
        byYear("Work", "Work", year -> year == 1 ? "1" : "Work_" + (year - 1) + "*(1+Growth)", years.plan()::workSize);
        byYear(
                "Hardware needed",
                "Size",
                year -> "(1-Storage_share)*Work_" + year + "+Storage_share*(" + dataSize(year) + ")",
                years.hardwareSizes()::get);
        byYear(
                "Hardware bought",
                "Bought",
                year -> "SUMIF(Months,\"<" + 12 * year + "\",Purchases)-SUMIF(Months,\"<" + Math.max(1, 12 * year - 12)
                        + "\",Purchases)",
                years::boughtIn);
        byYear(
                "Worth today of a dollar",
                "Discount",
                year -> "(1+Discount_rate)^(-" + (year - 0.5) + ")",
                years::discount);
    }

    /** {@code formula} counts years from 1, as the workbook does, and {@code value} from 0. */
    private void byYear(String label, String stem, IntFunction<String> formula, IntToDoubleFunction value) {
        pen.next().text(label);
        for (int year = 1; year <= years.count(); year++) {
            context.define(stem + "_" + year, pen.here());
            pen.formula(formula.apply(year), value.applyAsDouble(year - 1), FACTOR);
        }
    }

    private String dataSize(int year) {
        Scenario scenario = moved.scenario();
        if (scenario.storedGib() == 0) {
            return "Work_" + year;
        }
        return scenario.givenStorage().stream()
                .map(data -> years.plan().growsWithWork(data)
                        ? data.gib() / scenario.storedGib() + "*Work_" + year
                        : Double.toString(data.grown(year - 1).gib() / scenario.storedGib()))
                .collect(Collectors.joining("+"));
    }

    private void today(CloudMonthSheet cloud) {
        rows.header("Each option");
        rows.numbers(
                "Share of your cluster that is kept",
                "Kept_share",
                Format.PERCENT,
                option -> option.cost().keptShare());
        rows.numbers(
                "Pays for the staff and the space",
                "Room",
                Format.COUNT,
                option -> option.cost().keepsRoom() ? 1 : 0);
        rows.numbers("Migrates", "Migrates", Format.COUNT, option -> option.cloud() == null ? 0 : 1);
        rows.numbers(
                "Months that the data takes to copy",
                "Copy_months",
                Format.FACTOR,
                option -> Optional.ofNullable(option.cloud())
                                .flatMap(Estimate::move)
                                .map(DataMove::days)
                                .orElse(0.0)
                        * 24
                        / Unit.HOURS_PER_MONTH);
        rows.money(
                "Running the nodes given up meanwhile",
                "Copying",
                "Copy_months@*((1-Kept_share@)*Upkeep+(1-Room@)*(Staff+Space)/12)",
                option -> option.cost().copyUsd());
        rows.formulas(
                "Cloud, a month: grows with the work",
                "Jobs",
                DOLLARS,
                option -> cloud.sum(option, CloudMonthSheet.WORK),
                option -> option.cost().workUsd());
        rows.formulas(
                "Cloud, a month: fixed",
                "Fixed",
                DOLLARS,
                option -> cloud.sum(option, CloudMonthSheet.FIXED),
                option -> option.cost().fixedUsd());
        rows.formulas(
                "Cloud, a month: storage",
                "Stored",
                DOLLARS,
                option -> cloud.sum(option, CloudMonthSheet.STORAGE),
                option -> option.cost().storageUsd().get(0));
    }

    private void months(int year) {
        double growing = growingShare();
        rows.formulas(
                "Cloud, a month of year " + year,
                "Cloud_" + year,
                DOLLARS,
                option -> "Jobs@*Work_" + year + "+Fixed@+Stored@*MAX(0," + storageSize(option.cost(), year) + "+"
                        + growing + "*(Work_" + year + "-" + years.plan().workSize(year - 1) + "))",
                option -> option.cost().cloudUsd(year - 1));
        rows.money(
                "Running your nodes, a month of year " + year,
                "Running_" + year,
                "Kept_share@*Upkeep*Size_" + year + "+Room@*(Space*Size_" + year + "+Staff)/12",
                option -> option.cost().runningUsd(year - 1));
    }

    /** A year's cost of storage as exported, as a multiple of the first year's. */
    private static double storageSize(Projection cost, int year) {
        double first = cost.storageUsd().get(0);
        return first == 0 ? 0 : cost.storageUsd().get(year - 1) / first;
    }

    /** What today's work, once more, adds to the cost of storage, as a share of that cost. */
    private double growingShare() {
        List<Scenario.Storage> today = moved.scenario().givenStorage();
        List<Scenario.Storage> larger = today.stream()
                .map(data -> years.plan().growsWithWork(data) ? data.withGib(data.gib() * FAR_LARGER) : data)
                .toList();
        double usd = storageUsd(today);
        return usd == 0 ? 0 : (storageUsd(larger) / usd - 1) / (FAR_LARGER - 1);
    }

    private double storageUsd(List<Scenario.Storage> storage) {
        return Charge.usd(
                StorageCharges.month(moved.catalog(), moved.scenario().with(Keys.STORAGE, Optional.of(storage))));
    }

    private void ranges() {
        rows.header("The range, for a month of today's work");
        rows.numbers(
                "10th percentile, less the estimate",
                "Below",
                Format.DOLLARS,
                option -> option.cloudRange().lowUsd() - option.cloudRange().baseUsd());
        rows.numbers(
                "90th percentile, less the estimate",
                "Above",
                Format.DOLLARS,
                option -> option.cloudRange().highUsd() - option.cloudRange().baseUsd());
        rows.formulas(
                "The work's cost here, over that exported",
                "Price_level",
                FACTOR,
                option -> option.cost().workUsd() <= 0
                        ? "1"
                        : "Jobs@/" + option.cost().workUsd(),
                option -> 1);
        for (Decision.Option behind : decision.options()) {
            rows.formulas(
                    "10th percentile of the change in the lead over " + Verdict.name(behind.choice()),
                    name("Against", behind),
                    DOLLARS,
                    ahead -> leastLead(ahead, behind) + "*"
                            + name("Price_level", ahead.cloud() == null ? behind : ahead),
                    ahead -> leastLead(ahead, behind));
        }
    }

    /** Two options are compared draw by draw, since what makes the cloud dearer for one does so for the other. */
    private static double leastLead(Decision.Option ahead, Decision.Option behind) {
        Range less = ahead.cloudRange();
        Range more = behind.cloudRange();
        return Range.Interval.of(IntStream.range(0, Range.DRAWS)
                                .mapToDouble(draw -> more.draws().get(draw).usd()
                                        - less.draws().get(draw).usd()))
                        .lowUsd()
                - (more.baseUsd() - less.baseUsd());
    }

    /** Each month buys what its year needs, less today's hardware while that lasts and the purchases that still live. */
    private void purchases() {
        pen.next().text("Month, from 0", Format.TEXT.as(Role.HEADER));
        pen.text("Hardware bought", Format.CAPTION.as(Role.HEADER))
                .text("Left at the end", Format.CAPTION.as(Role.HEADER));
        int header = pen.row();
        int life = years.staying().lifeMonths();
        for (int month = 0; month < years.months(); month++) {
            int above = pen.row();
            String now = pen.next().at(0);
            double bought = years.purchases().get(month);
            pen.number(month, Format.RANK.as(Role.PLAIN))
                    .formula(
                            "MAX(0,Size_" + (month / 12 + 1) + "-IF(" + now + "<Due_month,1,0)-SUMIF("
                                    + down(0, header, above) + ",\">\"&(" + now + "-Life_months),"
                                    + down(1, header, above) + "))",
                            bought,
                            FACTOR)
                    .formula(
                            pen.at(1) + "*MAX(0," + now + "+Life_months-" + years.months() + ")/Life_months",
                            bought * Math.max(0, month + life - years.months()) / life,
                            FACTOR);
        }
        int last = pen.row();
        context.define("Months", SheetPen.on(NAME, down(0, header + 1, last)));
        context.define("Purchases", SheetPen.on(NAME, down(1, header + 1, last)));
        context.define("Bought_at_start", SheetPen.on(NAME, SheetPen.fixed(1, header + 1)));
        rows.shared(
                "Left at the end, in all",
                "Clusters_left",
                Format.FACTOR,
                "SUM(" + down(2, header + 1, last) + ")",
                years.lifeLeft());
    }

    private static String down(int column, int from, int to) {
        return SheetPen.fixed(column, from) + ":" + SheetPen.fixed(column, to);
    }
}
