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
import org.liftplan.core.advice.Decision;
import org.liftplan.core.scenario.SiteKeys;
import org.liftplan.core.settings.Section;
import org.liftplan.core.support.Notice;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.Verdict;
import org.liftplan.core.view.chart.YearCharts;
import org.liftplan.core.view.tables.DecisionTables;
import org.liftplan.core.view.tables.YearTables;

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
                    progress -> session.liftplan().advice().decide(priced.estimate(), progress),
                    answer -> page(answer, priced));
        }
    }

    private static Node page(Decision decision, Priced priced) {
        MoneyFormat money = priced.money();
        Verdict verdict = Verdict.of(decision, money::rounded);
        Double perHour = decision.stayingUsdPerCpuHour();
        return Ui.page(
                Ui.styled(
                        new VBox(new VBox(
                                2,
                                Ui.withId("verdict", Ui.paragraph(verdict.headline(), "tile-figure")),
                                Ui.paragraph(
                                        text(
                                                "compare.notInCloudFigure",
                                                verdict.detail(),
                                                String.join(
                                                        ", ", priced.estimate().notIncluded())),
                                        "muted"))),
                        "card"),
                new Notices(Notice.texts(decision.caveats())),
                new TableGrid<>(YearTables.options(decision, money)).card(),
                new ChartCard(new LinePlot()).show(YearCharts.cumulative(decision), money),
                new TableGrid<>(YearTables.years(decision, money)).card(),
                Ui.columns(
                        Ui.tile(
                                text("compare.onPremises"),
                                money.rounded(decision.stay().cost().monthlyUsd()),
                                text("common.perMonth")),
                        Ui.tile(
                                text("compare.onPremisesCpuHour"),
                                perHour == null ? Formats.UNKNOWN : money.fine(perHour),
                                text("compare.cpuHoursMonth", Math.round(decision.usedCpuHours())))),
                new TableGrid<>(DecisionTables.staying(decision.years().staying(), money)).card(),
                Parts.notes(text("compare.howLinesDrawn"), verdict.reasons()));
    }
}
