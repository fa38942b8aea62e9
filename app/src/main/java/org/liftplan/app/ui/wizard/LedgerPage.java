package org.liftplan.app.ui.wizard;

import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.LedgerView;
import org.liftplan.app.ui.kit.Notices;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Workers;

/** Where every row went, and what the export lacks, before anything is stored. */
final class LedgerPage extends BorderPane {

    LedgerPage(ImportModel model, Workers workers) {
        Ui.watch(model.read(), (ImportModel.Read read) -> {
            Node lacks = read.notes().isEmpty()
                    ? Ui.note(Feather.CHECK_CIRCLE, "Nothing: it has all that an estimate needs.", "success")
                    : new Notices(read.notes());
            setCenter(Ui.styled(
                    Ui.page(
                            Ui.card(
                                    "Every row is accounted for",
                                    new LedgerView(read.ledger(), read.merged().workload(), workers),
                                    Ui.paragraph(
                                            (read.merged().workload().hasRuns()
                                                            ? "Steps repeat their job's resources, so only their measurements are kept. "
                                                            : "A row is one application as one file tells it. ")
                                                    + "Jobs that never started cost nothing. Duplicates are in another file too, or already in the workload, and count once.",
                                            "muted",
                                            "small")),
                            Ui.card("What the files lack, and what was skipped or assumed", lacks),
                            Ui.paragraph(
                                    "Nothing has been stored yet. Import puts this history in the workload “"
                                            + model.name().get().strip() + "”.",
                                    "muted")),
                    "flush"));
        });
    }
}
