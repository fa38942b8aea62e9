package org.liftplan.app.ui;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.actions.Actions;
import org.liftplan.app.ui.actions.MainMenu;
import org.liftplan.app.ui.compare.CompareView;
import org.liftplan.app.ui.databricks.DatabricksView;
import org.liftplan.app.ui.estimate.EstimateView;
import org.liftplan.app.ui.jobs.JobSheets;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.Sheet;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.prices.PricesView;
import org.liftplan.app.ui.queues.QueuesView;
import org.liftplan.app.ui.session.Session;
import org.liftplan.app.ui.welcome.WelcomeView;
import org.liftplan.app.ui.wizard.ImportWizard;
import org.liftplan.app.ui.workload.WorkloadView;

/** The frame around the screens: the menus, the sidebar, the bar with the current workload and scenario, and what lies over them. */
final class Shell extends BorderPane {
    private final Window window;
    private final Session session;
    private final Actions actions;
    private final Sheet sheet = new Sheet();
    private final JobSheets jobs;
    private final BorderPane content = new BorderPane();
    private final Map<Session.Screen, Node> built = new EnumMap<>(Session.Screen.class);

    Shell(Window window, Session session, Actions actions) {
        this.window = window;
        this.session = session;
        this.actions = actions;
        jobs = new JobSheets(session, sheet);
        Ui.watch(session.darkProperty(), Theme::use);
        Node topBar = Ui.showWhile(
                new TopBar(session, actions), session.workloadProperty().isNotNull());
        Runnable start = actions.view().show(Session.Screen.WELCOME)::run;
        Node begin = Ui.accent(Ui.button(text("window.getStarted"), null, start));
        Node empty = Ui.empty(Feather.INBOX, text("window.noWorkloadYet"), text("window.importSlurmHadoop"), begin);
        Runnable showScreen = () -> {
            Session.Screen screen = session.screenProperty().get();
            boolean open = session.workloadProperty().get() != null;
            sheet.close();

            content.setCenter(open || !screen.needsWorkload() ? view(screen) : empty);
        };
        Ui.onChange(showScreen, session.screenProperty(), session.workloadProperty());
        showScreen.run();
        content.setMinSize(0, 0);
        SettingFinder.install(session, content);
        VBox column = new VBox(topBar, Ui.grow(content));
        column.setMinSize(0, 0);
        HBox frame = Ui.styled(new HBox(new Sidebar(session, actions.view()), Ui.grow(column)), "frame");
        StackPane screens = new StackPane(frame, sheet);
        StackPane covered = new StackPane(screens, new BusyCover(session.work(), screens));
        covered.setMinSize(0, 0);
        setTop(new MainMenu(actions, Host.current()));
        setCenter(covered);
    }

    void importCatalog(Path file) {
        session.screenProperty().set(Session.Screen.PRICES);
        ((PricesView) view(Session.Screen.PRICES)).importFile(file);
    }

    /** A screen is made when it is first shown. */
    private Node view(Session.Screen screen) {
        Consumer<List<Path>> startImport = files -> ImportWizard.show(window, session, files);
        return built.computeIfAbsent(screen, unused -> switch (screen) {
            case WELCOME -> new WelcomeView(session, actions.file());
            case WORKLOAD -> new WorkloadView(session, jobs, startImport);
            case ESTIMATE -> new EstimateView(session, jobs, startImport);
            case COMPARE -> new CompareView(session);
            case QUEUES -> new QueuesView(session, startImport);
            case DATABRICKS -> new DatabricksView(session);
            case PRICES -> new PricesView(session);
        });
    }
}
