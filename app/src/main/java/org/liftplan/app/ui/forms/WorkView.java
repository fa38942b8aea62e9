package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.LongWork;

/** The progress of long work. */
public final class WorkView extends VBox {

    public WorkView(LongWork work, boolean withCancel) {
        super(8);
        Label stage = Ui.label(work.stageProperty().concat("…"), "card-title");
        ProgressBar bar = Accessible.named(text("forms.progress"), new ProgressBar());
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(work.fractionProperty());
        getChildren().addAll(stage, bar);
        if (withCancel) {
            getChildren().add(Ui.row(Ui.spacer(), Ui.button(text("common.cancel"), null, work::cancel)));
        }
    }
}
