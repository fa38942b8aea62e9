package org.liftplan.app.ui.estimate;

import java.util.Objects;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.jobs.ApplicationSheets;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Headline;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.advice.Sensitivity;
import org.liftplan.core.chart.Hue;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.workload.Span;

/** The figure, what it leaves out, and the lines that it is made of. */
final class HeadlineCard extends HBox {

    HeadlineCard(Priced priced, ObservableValue<String> range, JobSheets sheets, ApplicationSheets applications) {
        getStyleClass().addAll("card", "headline-card");
        getChildren().addAll(Ui.grow(figure(priced, range, sheets, applications)), lines(priced, sheets, applications));
    }

    private static Node figure(
            Priced priced, ObservableValue<String> range, JobSheets sheets, ApplicationSheets applications) {
        Label bounds = Ui.withId("range", Ui.message(range, "strong"));
        bounds.setTooltip(new Tooltip(Sensitivity.METHOD + "\nCompare > Sensitivity lists them."));
        Estimate estimate = priced.estimate();
        Headline headline = priced.headline();
        Money money = priced.money();
        Hyperlink figure = Ui.withId(
                "headline",
                Ui.styled(
                        Ui.link(
                                headline.figure(),
                                () -> applications.openAll(
                                        "All priced applications",
                                        () -> sheets.openRuns("All priced jobs", Estimate::runs))),
                        "headline"));
        HBox top = new HBox(8, figure, Ui.fixed(Ui.label(headline.per(), "lead", "muted")));
        top.setAlignment(Pos.BASELINE_LEFT);
        FlowPane caveats = Ui.withId("caveats", new FlowPane(6, 4));
        headline.caveats().forEach(caveat -> caveats.getChildren().add(Ui.label(caveat, "badge")));
        Double monthly = estimate.monthlyUsd();
        Span period = estimate.period();
        String total = money.rounded(estimate.totalUsd()) + " for " + work(estimate)
                + (period == null
                        ? ""
                        : ", " + Formats.days(period, estimate.workload().zone()));
        VBox column = new VBox(
                4,
                Ui.paragraph(
                        (estimate.databricks().pricedApplications() > 0
                                        ? "Google Cloud and Databricks, "
                                        : "Google Cloud, ")
                                + estimate.scenario().region() + ", at prices of "
                                + Formats.date(estimate.pricesAsOf())
                                + (money.equals(Money.USD)
                                        ? ""
                                        : ", and your rate of " + Formats.exact(money.perUsd()) + " " + money.currency()
                                                + " to the US dollar"),
                        "muted"),
                top,
                Ui.showWhile(
                        caveats, new SimpleBooleanProperty(!headline.caveats().isEmpty())),
                bounds,
                Ui.paragraph((monthly == null ? "" : money.rounded(12 * monthly) + " a year\n") + total),
                Ui.spacer(),
                Ui.paragraph("Not included: " + String.join(", ", estimate.notIncluded()) + ".", "muted", "small"));
        column.setPrefWidth(300);
        return column;
    }

    private static Node lines(Priced priced, JobSheets sheets, ApplicationSheets applications) {
        Estimate estimate = priced.estimate();
        Double monthly = estimate.monthlyUsd();
        double whole = monthly == null ? estimate.totalUsd() : monthly;
        Grid grid = Ui.styled(new Grid("*Line", monthly == null ? ">Cost" : ">A month", ">Share"), "lines");
        for (Line line : Line.values()) {
            double usd = Objects.requireNonNullElse(estimate.monthlyUsd(line), estimate.usd(line));
            if (usd != 0) {
                Node amount =
                        Ui.withId("line-" + line.key(), Ui.link(priced.money().rounded(usd), () -> {
                            if (line.databricks()) {
                                applications.openLine(line);
                            } else {
                                sheets.openLine(line);
                            }
                        }));
                grid.row(
                        ChartCard.key(line.label(), Hue.of(line)),
                        amount,
                        Ui.muted(whole == 0 ? "" : Formats.percent(usd / whole)));
            }
        }
        return grid;
    }

    private static String work(Estimate estimate) {
        long applications = estimate.databricks().pricedApplications();
        String runs = Formats.count(estimate.pricedRuns(), "run");
        return applications == 0
                ? runs
                : (estimate.pricedRuns() == 0 ? "" : runs + " and ") + Formats.count(applications, "application");
    }
}
