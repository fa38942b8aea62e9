package org.liftplan.app.ui.forms;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Workers;
import org.liftplan.app.ui.text.Formats;
import org.liftplan.core.ingest.Ledger;
import org.liftplan.core.service.Imports;
import org.liftplan.core.workload.Workload;

/** Where every row of an import went, as a sum. */
public final class LedgerView extends VBox {
    private static final double PROBLEM_HEIGHT = 28;

    public LedgerView(Ledger ledger, Workload workload, Workers workers) {
        super(12);
        boolean slurm = workload.hasRuns() || workload.yarn().isEmpty();
        HBox sum = Ui.styled(
                new HBox(
                        term("read", "Rows read", ledger.read()),
                        sign("="),
                        term("runs", slurm ? "Finished runs" : "Ended applications", ledger.runs()),
                        sign("+"),
                        term("never-started", "Never started", ledger.neverStarted()),
                        sign("+"),
                        term("running", "Still running", ledger.running()),
                        sign("+"),
                        term("duplicates", "Duplicates", ledger.duplicates()),
                        sign("+"),
                        term("rejected", "Rejected", ledger.rejected())),
                "ledger");
        if (slurm || ledger.steps() > 0) {
            sum.getChildren().addAll(3, List.of(sign("+"), term("steps", "Steps", ledger.steps())));
        }
        getChildren().add(sum);
        if (ledger.rejected() > 0) {
            ListView<String> problems = Ui.styled(
                    new ListView<>(FXCollections.observableList(ledger.problems().stream()
                            .map(problem -> problem.file().replaceFirst(".*[/\\\\]", "") + ", line " + problem.line()
                                    + ": " + problem.reason())
                            .toList())),
                    "dense");
            problems.setFixedCellSize(PROBLEM_HEIGHT);
            problems.setPrefHeight(Math.min(5, ledger.problems().size()) * PROBLEM_HEIGHT + 16);
            problems.setMinHeight(problems.getPrefHeight());
            getChildren()
                    .addAll(
                            Ui.row(
                                    Ui.grow(Ui.note(
                                            Feather.ALERT_TRIANGLE,
                                            "These rows could not be read, and are left out of every figure.",
                                            "warning")),
                                    Ui.styled(
                                            Ui.button(
                                                    "Save the list…",
                                                    Feather.DOWNLOAD,
                                                    () -> Dialogs.saveFile(
                                                                    getScene().getWindow(),
                                                                    "Save the rejected rows",
                                                                    "rejected-rows.csv")
                                                            .ifPresent(file -> workers.store(
                                                                    () -> Imports.saveProblems(ledger, file)))),
                                            Styles.SMALL)),
                            problems);
        }
    }

    private static Node term(String id, String name, long count) {
        Label figure = Ui.withId("ledger-" + id, Ui.label(Formats.number((double) count, 0), "tile-figure"));
        return Ui.grow(new VBox(figure, Ui.label(name, "muted", "small")));
    }

    private static Node sign(String sign) {
        return Ui.label(sign, "muted", "lead");
    }
}
