package org.liftplan.core.report.excel;

import java.util.ArrayList;
import java.util.List;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.Itemised;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.estimate.discounts.Negotiated;
import org.liftplan.core.report.Report;

/**
 * One scenario's part of the workbook.
 *
 * @param number from 1
 * @param alone whether it is the only scenario, whose sheets then need no number
 */
record ScenarioTabs(
        int number, boolean alone, String name, Estimate estimate, Itemised itemised, List<Itemised.Item> items) {
    static List<ScenarioTabs> of(Report report) {
        List<ScenarioTabs> all = new ArrayList<>();
        for (Estimate estimate : report.estimates()) {
            Itemised itemised = new Itemised(estimate.withFigure());
            all.add(new ScenarioTabs(
                    all.size() + 1,
                    report.estimates().size() == 1,
                    report.names().get(all.size()),
                    estimate,
                    itemised,
                    itemised.items()));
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

    /** A sheet's note, after what its total must admit. */
    String note(String text) {
        return estimate.coverage().shortfall().map(shortfall -> shortfall + " ").orElse("") + text;
    }

    /** The workbook's name for a range of this scenario. */
    String defined(String stem) {
        return stem + "_" + number;
    }

    /** The share that the negotiated discount takes off a line, from 0 to 1. */
    double negotiated(Line line) {
        return Negotiated.appliesTo(line) ? estimate.scenario().discounts().negotiatedPercent() / 100 : 0;
    }
}
