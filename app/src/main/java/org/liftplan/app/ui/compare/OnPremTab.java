package org.liftplan.app.ui.compare;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.charts.ChartCard;
import org.liftplan.app.ui.charts.LinePlot;
import org.liftplan.app.ui.forms.AnswerPane;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.kit.Choices;
import org.liftplan.app.ui.kit.Grid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Priced;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.app.ui.text.Money;
import org.liftplan.core.advice.StayOrMove;
import org.liftplan.core.advice.StayingCost;
import org.liftplan.core.chart.DecisionCharts;
import org.liftplan.core.scenario.OnPrem;
import org.liftplan.core.scenario.Scenario;
import org.liftplan.core.scenario.ScenarioFormat;

/** What staying costs, beside the cloud, over the years. */
final class OnPremTab extends BorderPane {
    private static final OnPrem DEFAULTS = Objects.requireNonNull(
            ScenarioFormat.with(ScenarioFormat.defaults(), "onPrem.years", null).onPrem());

    private final Session session;
    private final Fields fields;
    private final AnswerPane result;

    OnPremTab(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        fields = new Fields(session.draft());
        result = AnswerPane.ofEstimate(session);
        setLeft(Parts.form(
                Parts.heading("Your cluster"),
                Fields.hint("Give every amount, with 0 for what you do not pay. Count storage servers too."),
                number("hardwareUsd", "Hardware, to buy again", "USD", OnPrem::hardwareUsd),
                number("lifeYears", "Its life", "years", OnPrem::lifeYears),
                number("kw", "Mean power drawn", "kW", OnPrem::kw),
                number("pue", "Cooling factor (PUE)", "×", OnPrem::pue),
                number("usdPerKwh", "Electricity, a kWh", "USD", OnPrem::usdPerKwh),
                number("staffUsdPerYear", "Staff, a year", "USD", OnPrem::staffUsdPerYear),
                number("supportUsdPerYear", "Support, a year", "USD", OnPrem::supportUsdPerYear),
                number("spaceUsdPerYear", "Space, a year", "USD", OnPrem::spaceUsdPerYear),
                Parts.heading("Looking ahead"),
                fields.labelled(
                        "onPrem.years",
                        "Years",
                        Choices.segments(
                                List.of(1, 2, 3, 4, 5),
                                String::valueOf,
                                fields.value(scenario -> given(scenario).years()),
                                years -> fields.draft().set("onPrem.years", years))),
                number("growthPercent", "Growth of work, a year", "%", OnPrem::growthPercent),
                Fields.hint("Cloud storage follows its own growth, which is set with the storage.")));
        setCenter(result);
        Parts.whenever(
                () -> update(shown.getValue()),
                session.live().pricedProperty(),
                session.live().failureProperty(),
                shown);
    }

    private Node number(String key, String label, String unit, Function<OnPrem, @Nullable Double> read) {
        return fields.number("onPrem." + key, label, unit, (Scenario scenario) -> read.apply(given(scenario)));
    }

    private static OnPrem given(Scenario scenario) {
        return Objects.requireNonNullElse(scenario.onPrem(), DEFAULTS);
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
        Money money = priced.money();
        StayingCost staying = answer.staying();
        Double perHour = answer.stayingUsdPerCpuHour();
        List<String> reasons = answer.reasons(money::rounded);
        Grid parts = new Grid("*Cost", ">A month")
                .row("Hardware, over its life", money.rounded(staying.hardwareMonthlyUsd()))
                .row("Power and cooling", money.rounded(staying.powerUsd()))
                .row("Staff", money.rounded(staying.staffUsd()))
                .row("Support", money.rounded(staying.supportUsd()))
                .row("Space", money.rounded(staying.spaceUsd()))
                .strongRow("Total", money.rounded(staying.monthlyUsd()));
        return Ui.page(
                Ui.styled(
                        new VBox(new VBox(
                                2,
                                Ui.withId("verdict", Ui.paragraph(answer.verdict(money::rounded), "tile-figure")),
                                Ui.paragraph(
                                        reasons.get(0) + " Not in the cloud figure: "
                                                + String.join(
                                                        ", ", priced.estimate().notIncluded()) + ".",
                                        "muted"))),
                        "card"),
                Parts.notices(answer.caveats()),
                Ui.columns(
                        Ui.tile("Google Cloud", priced.headline().figure(), Parts.per(priced.headline())),
                        Ui.tile("On premises", money.rounded(staying.monthlyUsd()), "a month"),
                        Ui.tile(
                                "On premises, a used CPU-hour",
                                perHour == null ? Formats.UNKNOWN : money.fine(perHour),
                                Formats.count(Math.round(answer.usedCpuHours()), "CPU-hour") + " a month")),
                new ChartCard(new LinePlot()).show(DecisionCharts.cumulative(answer.outlook()), money),
                Ui.card("On premises today", parts),
                Parts.notes("How the lines are drawn", reasons.subList(1, reasons.size())));
    }
}
