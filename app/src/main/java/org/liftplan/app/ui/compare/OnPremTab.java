package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.LinePlot;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.SectionForm;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.advice.StayOrMove;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.scenario.StayingCost;
import org.liftplan.core.settings.Section;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.DecisionCharts;
import org.liftplan.core.view.tables.DecisionTables;

/** What staying costs, beside the cloud, over the years. */
final class OnPremTab extends BorderPane {

    private final Session session;
    private final Fields fields;
    private final AnswerPane result;

    OnPremTab(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        fields = new Fields(session.draft());
        result = AnswerPane.ofEstimate(session);
        setLeft(Parts.form(
                Parts.heading(text("compare.yourCluster")),
                Fields.hint(text("compare.onPremisesHint")),
                new SectionForm(fields, Section.ON_PREMISES, new ReadOnlyBooleanWrapper(true))
                        .with(SiteKeys.YEARS, this::years)
                        .build(),
                Fields.hint(text("compare.growthHint"))));
        setCenter(result);
        Parts.whenever(
                () -> update(shown.getValue()),
                session.live().pricedProperty(),
                session.live().failureProperty(),
                shown);
    }

    private Node years() {
        Node years = Choices.segments(
                List.of(1, 2, 3, 4, 5),
                String::valueOf,
                fields.value(SiteKeys.YEARS),
                chosen -> fields.draft().set(SiteKeys.YEARS, chosen));
        return Fields.group(Parts.heading(text("compare.lookingAhead")), fields.labelled(SiteKeys.YEARS, years));
    }

    private void update(boolean shown) {
        Priced priced = session.live().pricedProperty().get();
        if (priced == null || !shown) {
            result.show(Parts.noEstimate(session));
        } else {
            result.compute(
                    progress -> session.liftplan().advice().onPremises(priced.estimate()),
                    answer -> page(answer, priced));
        }
    }

    private static Node page(StayOrMove answer, Priced priced) {
        MoneyFormat money = priced.money();
        StayingCost staying = answer.staying();
        Double perHour = answer.stayingUsdPerCpuHour();
        List<String> reasons = answer.reasons(money::rounded);
        return Ui.page(
                Ui.styled(
                        new VBox(new VBox(
                                2,
                                Ui.withId("verdict", Ui.paragraph(answer.verdict(money::rounded), "tile-figure")),
                                Ui.paragraph(
                                        text(
                                                "compare.notInCloudFigure",
                                                reasons.get(0),
                                                String.join(
                                                        ", ", priced.estimate().notIncluded())),
                                        "muted"))),
                        "card"),
                new Notices(answer.caveats()),
                Ui.columns(
                        Ui.tile(
                                text("common.googleCloud"),
                                priced.headline().figure(),
                                priced.headline().afterFigure()),
                        Ui.tile(
                                text("compare.onPremises"),
                                money.rounded(staying.monthlyUsd()),
                                text("common.perMonth")),
                        Ui.tile(
                                text("compare.onPremisesCpuHour"),
                                perHour == null ? Formats.UNKNOWN : money.fine(perHour),
                                text("compare.cpuHoursMonth", Math.round(answer.usedCpuHours())))),
                new ChartCard(new LinePlot()).show(DecisionCharts.cumulative(answer.outlook()), money),
                new TableGrid<>(DecisionTables.staying(staying, money)).card(),
                Parts.notes(text("compare.howLinesDrawn"), reasons.subList(1, reasons.size())));
    }
}
