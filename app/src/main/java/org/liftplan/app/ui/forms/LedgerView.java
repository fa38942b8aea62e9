package org.liftplan.app.ui.forms;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Accessible;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.service.FileKind;
import org.liftplan.core.service.Imports;
import org.liftplan.core.workload.Workload;

/** Where every row of an import went, as a sum. */
public final class LedgerView extends VBox {
    private static final double PROBLEM_HEIGHT = 28;

    public LedgerView(Ledger ledger, Workload workload, Session session) {
        super(12);
        boolean slurm = workload.hasRuns() || workload.yarn().isEmpty();
        String runs = slurm ? text("common.finishedRuns") : text("common.endedApplications");
        HBox sum = Ui.styled(new HBox(term("read", text("forms.rowsRead"), ledger.read()), sign("=")), "ledger");
        sum.getChildren().add(term("runs", runs, ledger.runs()));
        if (slurm || ledger.steps() > 0) {
            plus(sum, "steps", text("forms.steps"), ledger.steps());
        }
        plus(sum, "never-started", text("forms.neverStarted"), ledger.neverStarted());
        plus(sum, "running", text("forms.stillRunning"), ledger.running());
        plus(sum, "duplicates", text("forms.duplicates"), ledger.duplicates());
        plus(sum, "rejected", text("forms.rejected"), ledger.rejected());

        getChildren().add(ledger.read() == 0 ? Ui.paragraph(text("forms.noRowsRead"), "muted") : sum);
        if (ledger.rejected() > 0) {
            ListView<String> problems =
                    Ui.styled(Accessible.named(text("forms.rejectedRows"), new ListView<>()), "dense");
            for (Ledger.Problem problem : ledger.problems()) {
                String file = problem.file().replaceFirst(".*[/\\\\]", "");
                problems.getItems()
                        .add(text("forms.rejectedRow", file, String.valueOf(problem.line()), problem.reason()));
            }
            problems.setFixedCellSize(PROBLEM_HEIGHT);
            problems.setPrefHeight(Math.min(5, ledger.problems().size()) * PROBLEM_HEIGHT + 16);
            problems.setMinHeight(problems.getPrefHeight());
            Node warning = Ui.grow(Ui.note(Feather.ALERT_TRIANGLE, text("forms.rejectedWarning"), "warning"));
            Node save = Ui.button(text("forms.saveTheList"), Feather.DOWNLOAD, () -> save(ledger, session));
            getChildren().addAll(Ui.row(warning, Ui.styled(save, Styles.SMALL)), problems);
        }
    }

    private static Node term(String id, String name, long count) {
        Label figure = Ui.withId("ledger-" + id, Ui.label(Formats.number((double) count, 0), "tile-figure"));
        return Ui.grow(new VBox(figure, Ui.label(name, "muted", "small")));
    }

    private static Node sign(String sign) {
        return Ui.label(sign, "muted", "lead");
    }

    private static void plus(HBox sum, String id, String name, long count) {
        sum.getChildren().addAll(sign("+"), term(id, name, count));
    }

    private void save(Ledger ledger, Session session) {
        Consumer<Path> write = file -> Imports.saveProblems(ledger, session.chosenFile(file, FileKind.REJECTED_ROWS));
        Dialogs.saveFile(getScene().getWindow(), text("forms.saveRejectedRows"), "rejected-rows.csv")
                .ifPresent(file -> session.workers().store(() -> write.accept(file)));
    }
}
