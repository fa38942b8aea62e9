package org.liftplan.app.ui.compare;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.SwingPlot;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.SettingLink;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.advice.Range;
import org.liftplan.core.view.MoneyFormat;
import org.liftplan.core.view.chart.DecisionCharts;
import org.liftplan.core.view.tables.RangeTables;

/** The range around the headline, and the assumptions that make it, the weightiest first. */
final class SensitivityTab extends BorderPane {
    private static final int ANSWER_COLUMN = 5;

    private final Session session;
    private final AnswerPane result;
    private @Nullable Priced swung;

    SensitivityTab(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        result = AnswerPane.ofEstimate(session);
        setCenter(result);
        Parts.whenever(
                () -> update(shown.getValue()),
                session.live().pricedProperty(),
                session.live().failureProperty(),
                shown);
    }

    private void update(boolean shown) {
        Priced priced = session.live().pricedProperty().get();
        if (priced != null && priced.equals(swung)) {
            return;
        }
        swung = shown ? priced : null;
        if (priced == null || !shown) {
            result.show(Parts.noEstimate(session));
        } else {
            result.computeAfresh(progress -> session.live().range(priced, progress), range -> page(range, priced));
        }
    }

    private static Node page(Range range, Priced priced) {
        if (range.swings().isEmpty()) {
            return Ui.empty(Feather.SLIDERS, text("compare.noSwing"), text("compare.noSwingAdvice"));
        }
        MoneyFormat money = priced.money();
        String ends = text("compare.lowToHigh", money.rounded(range.lowUsd()), money.rounded(range.highUsd()));
        VBox card = new VBox(new VBox(
                Ui.muted(text("compare.range")),
                Ui.withId("range", Ui.label(ends, "hero")),
                Ui.paragraph(text("compare.rangeAround", priced.headline().inOneLine(), Range.METHOD), "muted")));
        range.bestAnswer().ifPresent(best -> {
            VBox advice = new VBox(Ui.paragraph(RangeTables.bestAnswer(range, best, money), "strong"));
            if (best.setting() != null) {
                advice.getChildren().add(new SettingLink(best.setting()));
            }
            card.getChildren().add(advice);
        });
        return Ui.page(
                Ui.styled(card, "card"),
                new ChartCard(new SwingPlot()).show(DecisionCharts.swings(range), money),
                new TableGrid<>(RangeTables.swings(range, money))
                        .cells(
                                ANSWER_COLUMN,
                                (swing, words) ->
                                        swing.setting() == null ? Ui.muted(words) : new SettingLink(swing.setting()))
                        .card(),
                new Notices(range.notes()));
    }
}
