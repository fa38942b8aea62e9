package org.liftplan.app.ui.jobs;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.TableGrid;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.estimate.LearntRequest;
import org.liftplan.core.service.Advice;
import org.liftplan.core.service.FileKind;
import org.liftplan.core.view.NumberStyle;
import org.liftplan.core.view.tables.DecisionTables;

/** The memory that the largest recurring jobs should ask for, with a button that saves the whole list. */
public final class LearntRequestsCard {
    private static final int LISTED = 10;

    private LearntRequestsCard() {}

    public static VBox of(List<LearntRequest> requests, Session session) {
        VBox card = new TableGrid<>(DecisionTables.learntRequests(requests, LISTED, NumberStyle.WINDOW)).card();
        Runnable save =
                () -> Dialogs.saveFile(card.getScene().getWindow(), text("jobs.saveRequests"), "memory-requests.csv")
                        .ifPresent(file -> session.workers()
                                .store(() -> Advice.saveRequests(
                                        requests, session.chosenFile(file, FileKind.LEARNT_REQUESTS))));
        card.getChildren()
                .add(Ui.withId("save-requests", Ui.button(text("forms.saveTheList"), Feather.DOWNLOAD, save)));
        card.setVisible(!requests.isEmpty());
        card.setManaged(!requests.isEmpty());
        return Ui.withId("learnt-requests", card);
    }
}
