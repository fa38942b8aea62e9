package org.liftplan.app.ui.forms;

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
                                "Over which days was this work done?",
                                Ui.paragraph(
                                        "The history has no dates, or covers under a week. With its period, there can be a monthly figure.",
                                        "muted"),
                                new VBox(
                                        Ui.row(dates.from(), Ui.fixed(Ui.muted("to")), dates.to()), dates.problem()))));
    }
}
