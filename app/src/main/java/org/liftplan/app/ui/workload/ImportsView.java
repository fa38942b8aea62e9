package org.liftplan.app.ui.workload;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.Fields;
import org.liftplan.app.ui.forms.LedgerView;
import org.liftplan.app.ui.forms.RecipesView;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.OpenWorkload;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.ingest.Recipe;
import org.liftplan.core.service.Workloads;

/** Each import of the current workload, with its ledger and a way to undo it. */
final class ImportsView extends VBox {
    private final Session session;

    ImportsView(Session session, Consumer<List<Path>> startImport) {
        super(14);
        this.session = session;
        Ui.watch(session.workloadProperty(), (OpenWorkload open) -> {
            Button add = Ui.button(text("workload.addAnExport"), Feather.PLUS, () -> startImport.accept(List.of()));
            Node head =
                    Ui.row(Ui.grow(Ui.paragraph(text("workload.importsHint"), "muted")), Ui.withId("add-import", add));
            List<Recipe> recipes = open.workload().hasRuns() ? List.of(Recipe.MONTHLY_EXPORT) : Recipe.HADOOP;
            getChildren().setAll(head, Ui.styled(new RecipesView(recipes), "card"));
            open.imports().forEach(past -> getChildren().add(1, card(open, past)));
        });
    }

    private Node card(OpenWorkload open, Workloads.PastImport past) {
        String when = Formats.time(past.importedAt(), ZoneId.systemDefault());
        String consequence =
                open.imports().size() == 1 ? text("workload.undoLastConsequence") : text("workload.undoConsequence");
        String question = text("workload.undoQuestion", when);
        Button undo = Ui.button(text("workload.undoThisImport"), Feather.CORNER_UP_LEFT, () -> {
            if (Dialogs.confirm(getScene().getWindow(), question, consequence, text("workload.undoTheImport"))) {
                session.changeWorkloads(
                        workloads -> workloads.undo(open.summary().name(), past.id()));
            }
        });
        Ui.withId("undo-import-" + past.id(), Ui.styled(undo, Styles.SMALL));
        String files = open.summary().madeUp() && open.imports().size() == 1
                ? text("workload.madeUpSample")
                : String.join("\n", past.files());
        Node title = Ui.row(Ui.grow(Ui.label(text("workload.imported", when), "card-title")), undo);
        Node ledger = new LedgerView(past.ledger(), open.workload(), session);
        return Ui.styled(new VBox(new VBox(title, Fields.hint(files)), ledger), "card");
    }
}
