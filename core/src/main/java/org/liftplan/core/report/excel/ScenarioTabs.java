package org.liftplan.core.report.excel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Charge;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.report.Report;
import org.liftplan.core.report.excel.cells.SheetPen;
import org.liftplan.core.report.excel.cells.WorkbookContext;
import org.liftplan.pricing.Metered;
import org.liftplan.pricing.Rate;

/**
 * One scenario's part of the workbook.
 *
 * @param number from 1
 * @param alone whether it is the only scenario, whose sheets then need no number
 */
record ScenarioTabs(int number, boolean alone, String name, Estimate estimate, List<Item> items) {

    /**
     * One charge of the estimate, before the negotiated discount.
     *
     * @param monthlyQuantity 0 where the estimate has no monthly figure
     */
    record Item(Charge charge, double monthlyQuantity) {
        Rate rate() {
            return charge.metered().rate();
        }
    }

    static List<ScenarioTabs> of(Report report) {
        List<ScenarioTabs> all = new ArrayList<>();
        for (Estimate estimate : report.estimates()) {
            all.add(new ScenarioTabs(
                    all.size() + 1,
                    report.estimates().size() == 1,
                    report.names().get(all.size()),
                    estimate,
                    items(estimate.withFigure())));
        }
        return all;
    }

    String sheet(String topic) {
        return alone ? topic : number + " " + topic;
    }

    /** For a column's header. */
    String label() {
        return alone ? name : number + ". " + name;
    }

    String title(String topic) {
        return topic + ": " + name;
    }

    /** Starts one of its sheets. The note comes after what the scenario's total must admit. */
    SheetPen begin(WorkbookContext context, String topic, String heading, String note) {
        String shortfall =
                estimate.coverage().shortfall().map(text -> text + " ").orElse("");
        return context.sheet(sheet(topic)).title(title(heading), shortfall + note);
    }

    /** The workbook's name for a range of this scenario. */
    String defined(String stem) {
        return stem + "_" + number;
    }

    /** The share that the negotiated discount takes off a line, from 0 to 1. */
    double negotiated(Line line) {
        return Negotiated.appliesTo(line) ? estimate.scenario().discounts().negotiatedPercent() / 100 : 0;
    }

    /** In the order of the lines. */
    static List<Item> items(Estimate estimate) {
        Map<Charge, Double> period = quantities(estimate.charges());
        Map<Charge, Double> month = quantities(estimate.monthlyCharges());

        return Stream.concat(period.keySet().stream(), month.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(Charge::line))
                .map(unit -> new Item(unit.times(period.getOrDefault(unit, 0.0)), month.getOrDefault(unit, 0.0)))
                .toList();
    }

    /** The quantity of each thing that is charged for, under the charge for one unit of it. */
    private static Map<Charge, Double> quantities(List<Charge> charges) {
        Map<Charge, Double> quantities = new LinkedHashMap<>();
        for (Charge charge : charges) {
            if (!Negotiated.is(charge)) {
                Metered all = charge.metered();
                Charge unit = new Charge(charge.line(), charge.subject(), new Metered(all.item(), 1, all.rate()));
                quantities.merge(unit, all.quantity(), Double::sum);
            }
        }
        return quantities;
    }
}
