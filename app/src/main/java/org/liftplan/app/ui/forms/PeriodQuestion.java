package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Ui;

/** Asks for the period of a history that has no monthly figure without one. */
public final class PeriodQuestion extends VBox {

    public PeriodQuestion(Fields fields) {
        DateFields dates = new DateFields(fields);
        Node days = Ui.row(dates.from(), Ui.fixed(Ui.muted(text("common.until"))), dates.to());
        Node advice = Ui.paragraph(text("forms.periodAdvice"), "muted");
        Node card = Ui.card(text("forms.periodQuestion"), advice, new VBox(days, dates.problem()));
        getChildren().add(Ui.withId("period-question", card));
    }
}
