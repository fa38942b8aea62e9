package org.liftplan.app.ui.estimate;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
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
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.advice.Basis;
import org.liftplan.core.advice.Range;
import org.liftplan.core.estimate.Estimate;
import org.liftplan.core.estimate.charges.Line;
import org.liftplan.core.view.Headline;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Phrases;
import org.liftplan.core.view.chart.Hue;
import org.liftplan.core.view.tables.HybridTables;
import org.liftplan.core.workload.Span;

/** The figure, what it leaves out, and the lines that it is made of. */
final class HeadlineCard extends HBox {

    HeadlineCard(Priced priced, ObservableValue<String> range, JobSheets sheets) {
        getStyleClass().addAll("card", "headline-card");
        getChildren().addAll(Ui.grow(figure(priced, range, sheets)), lines(priced, sheets));
    }

    private static Node figure(Priced priced, ObservableValue<String> range, JobSheets sheets) {
        Label bounds = Ui.withId("range", Ui.message(range, "strong"));
        bounds.setTooltip(new Tooltip(text("estimate.rangeTip", Range.METHOD)));
        Estimate estimate = priced.estimate();
        Headline headline = priced.headline();
        MoneyFormat money = priced.money();
        Hyperlink figure = Ui.withId("headline", Ui.styled(Ui.link(headline.figure(), sheets::openAll), "headline"));
        HBox top = new HBox(8, figure, Ui.fixed(Ui.label(headline.per(), "lead", "muted")));
        top.setAlignment(Pos.BASELINE_LEFT);
        FlowPane caveats = Ui.withId("caveats", new FlowPane(6, 4));
        headline.caveats().forEach(caveat -> caveats.getChildren().add(Ui.label(caveat, "badge")));
        Double monthly = estimate.monthlyUsd();
        Span period = estimate.period();
        String total = Formats.listed(
                total(estimate, money),
                period == null ? "" : Formats.days(period, estimate.workload().zone()));
        VBox column = new VBox(
                4,
                Ui.paragraph(basis(estimate, money), "muted"),
                top,
                Ui.showWhile(
                        caveats, new SimpleBooleanProperty(!headline.caveats().isEmpty())),
                bounds,
                Ui.paragraph(
                        (monthly == null ? "" : text("estimate.perYear", money.rounded(12 * monthly)) + "\n") + total),
                Ui.spacer(),
                Ui.paragraph(
                        text("estimate.notIncluded", String.join(", ", estimate.notIncluded())), "muted", "small"));
        HybridTables.outcome(estimate, money.numbers())
                .ifPresent(words -> column.getChildren()
                        .add(column.getChildren().size() - 2, Ui.withId("hybrid-outcome", Ui.paragraph(words))));
        column.setPrefWidth(300);
        return column;
    }

    private static Node lines(Priced priced, JobSheets sheets) {
        Estimate estimate = priced.estimate();
        Double monthly = estimate.monthlyUsd();
        Basis basis = Basis.of(estimate);
        double whole = basis.usd(estimate);
        String cost = monthly == null ? text("common.cost") : text("common.monthHeading");
        Grid grid = new Grid(Grid.wide(text("common.line")), Grid.right(cost), Grid.right(text("estimate.share")));
        grid.getStyleClass().add("lines");
        for (Line line : Line.values()) {
            double usd = basis.usd(estimate, line);
            if (usd != 0) {
                Node amount = Ui.withId(
                        "line-" + line.key(),
                        Ui.link(priced.money().rounded(estimate, List.of(line)), () -> sheets.openLine(line)));
                Node name = ChartCard.key(line.label(), Hue.of(line));
                Tooltip.install(name, new Tooltip(Phrases.meaning(line)));
                grid.row(name, amount, Ui.muted(whole == 0 ? "" : Formats.percent(usd / whole)));
            }
        }
        return grid;
    }

    private static String basis(Estimate estimate, MoneyFormat money) {
        String sellers = estimate.databricks().pricedApplications() > 0
                ? text("estimate.googleCloudDatabricks")
                : text("common.googleCloud");
        if (estimate.usd(Line.KEPT_NODES) > 0) {
            sellers = text("estimate.withKeptNodes", sellers);
        }
        String region = estimate.scenario().region();
        String day = Formats.date(estimate.pricesAsOf());
        String rate = Formats.exact(money.perUsd());
        String code = money.currency().code();
        return money.equals(MoneyFormat.WINDOW)
                ? text("estimate.basis", sellers, region, day)
                : text("estimate.basisWithRate", sellers, region, day, rate, code);
    }

    private static String total(Estimate estimate, MoneyFormat money) {
        String amount = money.rounded(estimate.totalUsd());
        long runs = estimate.pricedRuns()
                + estimate.hybrid().map(kept -> kept.replay().keptRuns()).orElse(0L);
        long applications = estimate.databricks().pricedApplications();
        if (applications == 0) {
            return text("estimate.totalForRuns", amount, runs);
        }
        return runs == 0
                ? text("estimate.totalForApplications", amount, applications)
                : text("estimate.totalForBoth", amount, runs, applications);
    }
}
