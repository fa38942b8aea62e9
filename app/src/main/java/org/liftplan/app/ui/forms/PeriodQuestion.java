package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Ui;

/** Asks for the period of a history that has no monthly figure without one. */
public final class PeriodQuestion extends VBox {

    public PeriodQuestion(Fields fields) {
        DateFields dates = new DateFields(fields);
        getChildren()
                .add(Ui.withId(
                        "period-question",
                        Ui.card(
                                text("forms.periodQuestion"),
                                Ui.paragraph(text("forms.periodAdvice"), "muted"),
                                new VBox(
                                        Ui.row(dates.from(), Ui.fixed(Ui.muted(text("common.until"))), dates.to()),
                                        dates.problem()))));
    }
}
