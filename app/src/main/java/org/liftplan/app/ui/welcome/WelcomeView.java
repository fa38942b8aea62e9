package org.liftplan.app.ui.welcome;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.forms.RecipesView;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.Recipe;
import org.liftplan.core.service.Workloads;

/** An answer comes before any set-up: drop a file, or try the sample. */
public final class WelcomeView extends BorderPane {
    private final Session session;

    public WelcomeView(Session session, Consumer<List<Path>> startImport) {
        this.session = session;
        Recipe slurm = Recipe.lastYearOfSlurm();
        Button folder = Ui.button(
                "Choose a folder…",
                Feather.FOLDER,
                () -> Dialogs.openFolder(getScene().getWindow(), "Choose a folder of history files")
                        .ifPresent(chosen -> startImport.accept(List.of(chosen))));
        Button choose = Ui.accent(Ui.button("Choose files…", Feather.FILE_TEXT, () -> {
            List<Path> files = Dialogs.openFiles(getScene().getWindow(), "Choose history files");
            if (!files.isEmpty()) {
                startImport.accept(files);
            }
        }));
        VBox drop = Ui.styled(
                Ui.empty(
                        Feather.UPLOAD_CLOUD,
                        "Drop your Slurm or Hadoop history here",
                        "It is read on this computer and never leaves it.",
                        choose,
                        folder),
                "drop-zone");
        VBox sample = Ui.styled(
                Ui.empty(
                        Feather.PLAY_CIRCLE,
                        "No export at hand?",
                        "Explore a made-up Slurm lab, or a made-up Hadoop cluster.",
                        Ui.withId("try-sample", Ui.button("Try the sample lab", null, session::trySample)),
                        Ui.withId("try-hadoop", Ui.button("Try the Hadoop cluster", null, session::tryHadoopSample))),
                "card");
        VBox stored = Ui.card("Your workloads");
        Ui.watch(session.workloads(), all -> {
            stored.getChildren().remove(1, stored.getChildren().size());
            all.forEach(summary -> stored.getChildren().add(row(summary)));
        });
        VBox column = Ui.styled(
                new VBox(
                        new VBox(
                                6,
                                Ui.paragraph("What would your cluster cost on Google Cloud and Databricks?", "hero"),
                                Ui.paragraph(
                                        "Liftplan prices the jobs that you really ran, and traces every dollar to a job, a machine and a dated price.",
                                        "muted",
                                        "lead")),
                        Ui.columns(drop, sample),
                        Ui.showWhile(stored, session.workloads().map(all -> !all.isEmpty())),
                        Ui.card(
                                slurm.title(),
                                Ui.paragraph(slurm.note(), "muted"),
                                Ui.command(slurm.command()),
                                Ui.paragraph(
                                        "Already have a file? Other sacct formats, its JSON, job completion logs, spreadsheets and archives all work.",
                                        "muted"),
                                Ui.more(
                                        "Measure storage and traffic, or export every month",
                                        () -> new RecipesView(Recipe.ALL))),
                        Ui.card("Collect your Hadoop history", new RecipesView(Recipe.HADOOP)),
                        yourData()),
                "welcome");
        setCenter(Ui.page(new StackPane(column)));
    }

    private Node yourData() {
        Button backUp = Ui.button(
                "Back up…", Feather.SAVE, () -> BackupActions.backUp(getScene().getWindow(), session));
        Button restore = Ui.button(
                "Restore a backup…",
                Feather.ROTATE_CCW,
                () -> BackupActions.restore(getScene().getWindow()));
        return Ui.card(
                "Your data",
                Ui.paragraph(
                        "Workloads, scenarios and prices are saved as you work, in "
                                + session.liftplan().dataFolder() + ". A backup is one file that holds them all.",
                        "muted"),
                Ui.row(Ui.withId("back-up", backUp), Ui.withId("restore", restore)));
    }

    private Node row(Workloads.Summary summary) {
        String name = summary.name();
        Hyperlink open = Ui.link(name, () -> session.openWorkload(name));
        open.setMinWidth(0);
        return Ui.row(
                open,
                Ui.fixed(Ui.muted(summary.madeUp() ? "made up" : "")),
                Ui.spacer(),
                Ui.iconButton("Delete " + name, Feather.TRASH_2, () -> {
                    if (Dialogs.confirm(
                            getScene().getWindow(),
                            "Delete the workload “" + name + "”?",
                            "All its imports will be removed from Liftplan. Your export files and scenarios stay.",
                            "Delete")) {
                        session.changeWorkloads(workloads -> workloads.delete(name));
                    }
                }));
    }
}
