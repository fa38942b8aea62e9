package org.liftplan.app.ui;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.compare.CompareView;
import org.liftplan.app.ui.databricks.DatabricksView;
import org.liftplan.app.ui.estimate.EstimateView;
import org.liftplan.app.ui.forms.WorkView;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.FileDrop;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.prices.PricesView;
import org.liftplan.app.ui.queues.QueuesView;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.welcome.WelcomeView;
import org.liftplan.app.ui.wizard.ImportWizard;
import org.liftplan.app.ui.workload.WorkloadView;

/** The frame around the screens: the sidebar, the bar with the current workload and scenario, and what lies over them. */
final class Shell extends StackPane {
    private final Session session;

    Shell(Session session) {
        this.session = session;
        Theme.use(session.darkProperty().get());
        session.darkProperty().addListener((property, was, dark) -> Theme.use(dark));
        Sheet sheet = new Sheet();
        JobSheets jobs = new JobSheets(session, sheet);
        Consumer<List<Path>> startImport = files -> ImportWizard.show(getScene().getWindow(), session, files);
        Map<Session.Screen, Supplier<Node>> screens = Map.of(
                Session.Screen.WELCOME,
                () -> new WelcomeView(session, startImport),
                Session.Screen.WORKLOAD,
                () -> new WorkloadView(session, jobs, startImport),
                Session.Screen.ESTIMATE,
                () -> new EstimateView(session, jobs),
                Session.Screen.COMPARE,
                () -> new CompareView(session),
                Session.Screen.QUEUES,
                () -> new QueuesView(session, startImport),
                Session.Screen.DATABRICKS,
                () -> new DatabricksView(session),
                Session.Screen.PRICES,
                () -> new PricesView(session));
        Map<Session.Screen, Node> built = new EnumMap<>(Session.Screen.class);
        BorderPane content = new BorderPane();
        Node topBar = new TopBar(session);
        Node empty = Ui.empty(
                Feather.INBOX,
                "No workload yet",
                "Import a Slurm or Hadoop history, or try a sample.",
                Ui.accent(Ui.button(
                        "Get started", null, () -> session.screenProperty().set(Session.Screen.WELCOME))));
        Runnable showScreen = () -> {
            Session.Screen screen = session.screenProperty().get();
            boolean open = session.workloadProperty().get() != null;
            content.setTop(open ? topBar : null);
            content.setCenter(
                    open || !screen.needsWorkload()
                            ? built.computeIfAbsent(
                                    screen,
                                    unused -> Objects.requireNonNull(screens.get(screen))
                                            .get())
                            : empty);
            sheet.close();
        };
        session.screenProperty().addListener((property, was, now) -> showScreen.run());
        session.workloadProperty().addListener((property, was, now) -> showScreen.run());
        showScreen.run();
        session.onProblem(message -> Dialogs.problem(getScene().getWindow(), "That did not work", message)
                .show());
        FileDrop.accept(this, startImport);
        BorderPane frame = new BorderPane(content);
        frame.setLeft(new Sidebar(session));
        frame.getStyleClass().add("frame");
        content.setMinSize(0, 0);
        getChildren().addAll(frame, sheet, busyCover());
    }

    void installShortcuts(Scene scene) {
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Z"), session.draft()::undo);
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Shift+Z"), session.draft()::redo);
    }

    private Node busyCover() {
        VBox card = Ui.styled(new VBox(new WorkView(session.work(), true)), "card", "busy-card");
        StackPane cover = Ui.styled(new StackPane(card), "scrim");
        cover.visibleProperty().bind(session.work().runningProperty());
        return cover;
    }
}
