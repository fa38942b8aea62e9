package org.liftplan.app.ui.workload;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.LedgerView;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.service.Workloads;

/** Each import of the current workload, with its ledger. */
final class ImportsView extends VBox {

    ImportsView(Session session, Consumer<List<Path>> startImport) {
        super(14);
        Ui.watch(session.workloadProperty(), (OpenWorkload open) -> {
            getChildren()
                    .setAll(Ui.row(
                            Ui.grow(Ui.paragraph(
                                    "Add next month's export whenever you like. Exports may overlap: no run is counted twice.",
                                    "muted")),
                            Ui.withId(
                                    "add-import",
                                    Ui.button("Add an export…", Feather.PLUS, () -> startImport.accept(List.of())))));
            open.imports().forEach(past -> getChildren().add(1, card(past)));
        });
    }

    private Node card(Workloads.PastImport past) {
        return Ui.card(
                "Imported " + Formats.time(past.importedAt(), ZoneId.systemDefault()),
                Ui.paragraph(String.join("\n", past.files()), "muted", "small"),
                new LedgerView(past.ledger()));
    }
}
