package org.liftplan.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.liftplan.app.TestFiles;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.session.Session;

/** Walks the samples through every screen, tab, sheet and dialog, as a screen reader would, while watching the network. */
class EveryScreenTest extends WindowTest {
    private final Set<String> faults = new TreeSet<>();
    private final Set<Node> checked = new HashSet<>();
    private final List<URI> connections = new CopyOnWriteArrayList<>();
    private final ProxySelector proxies = ProxySelector.getDefault();

    /** Java asks the selector before every TCP connection, even a plain socket's. */
    @BeforeEach
    void watchTheNetwork() {
        ProxySelector.setDefault(new ProxySelector() {
            @Override
            public List<java.net.Proxy> select(URI uri) {
                connections.add(uri);
                throw new IllegalStateException("A connection that nobody asked for");
            }

            @Override
            public void connectFailed(URI uri, java.net.SocketAddress address, IOException failure) {}
        });
    }

    @AfterEach
    void judge() {
        ProxySelector.setDefault(proxies);
        assertThat(connections).isEmpty();
        assertThat(String.join("\n", faults)).isEmpty();
    }

    @Test
    void theWalkWouldNoticeAFault() {
        interact(() -> {
            Label clickable = new Label("Click me");
            clickable.setOnMouseClicked(event -> {});
            Dialogs.page(stage, "Bad", new VBox(new TextField(), clickable)).show();
        });
        checkDialog();
        assertThatThrownBy(() -> new java.net.Socket("127.0.0.1", 9).close()).isInstanceOf(IllegalStateException.class);

        assertThat(faults).hasSize(2);
        assertThat(connections).hasSize(1);
        faults.clear();
        connections.clear();
    }

    @Test
    void withTheLab(@TempDir Path folder) {
        click("#try-sample");
        find("#headline");
        for (Session.Screen screen : Session.Screen.values()) {
            checkScreen(screen);
        }
        interact(() -> session.screenProperty().set(Session.Screen.ESTIMATE));
        checkSheet("#headline", true);
        checkSheet("#line-compute", false);
        click("#tab-machines-and-rules");
        checkSheet("#add-rule", false);
        for (String item : List.of("about", "glossary", "shortcuts", "rename-scenario", "delete-scenario")) {
            chooseFromMenu(item);
            checkDialog();
        }
        chooseFromMenu("report");
        TextField file = find("#report-file");
        awaitThat("a name to be offered", () -> file.getText().endsWith(".pdf"));
        interact(() -> file.setText(folder.resolve("lab.pdf").toString()));
        click("#report-export");
        find("#report-saved");
        checkDialog();
    }

    @Test
    void withTheHadoopCluster() {
        click("#try-hadoop");
        find("#workload-picker");
        for (Session.Screen screen : List.of(
                Session.Screen.WORKLOAD, Session.Screen.ESTIMATE, Session.Screen.QUEUES, Session.Screen.DATABRICKS)) {
            checkScreen(screen);
        }
        for (String opener : List.of("#propose", "#export-terraform", "#open-push", "#push-history")) {
            checkSheet(opener, false);
        }
    }

    @Test
    void inTheWizard() {
        dropFiles(TestFiles.LAB);
        for (int step = 0; step < 2; step++) {
            find("#wizard-next-forward");
            check(dialogs().get(0).getScene().getRoot());
            click("#wizard-next-forward");
        }
        find("#wizard-finish");
        checkDialog();
    }

    private void checkScreen(Session.Screen screen) {
        interact(() -> session.screenProperty().set(screen));
        check(stage.getScene().getRoot());
    }

    private void checkSheet(String opener, boolean withFirstRow) {
        interact(this.<ButtonBase>find(opener)::fire);
        if (withFirstRow) {
            find("#job-count");
            check(find(".scrim > .sheet"));
            click(".scrim > .sheet .table-row-cell");
            find("#job-cost");
        }
        Node sheet = find(".scrim > .sheet");
        check(sheet);
        push(KeyCode.ESCAPE).push(KeyCode.ESCAPE);
        assertThat(isShown(sheet)).as("Escape closes the sheet of %s", opener).isFalse();
    }

    private void checkDialog() {
        find(".dialog-pane");
        check(dialogs().get(0).getScene().getRoot());
        push(KeyCode.ESCAPE);
        assertThat(dialogs()).as("Escape closes a dialog").isEmpty();
    }

    /** Checks what is shown, with every section unfolded, and then each tab. */
    private void check(Node root) {
        List<Node> fresh;
        List<TabPane> tabPanes = new ArrayList<>();
        do {
            settle();
            fresh = onWindow(() -> shown(root).filter(checked::add).toList());
            List<Node> nodes = fresh;
            interact(() -> nodes.forEach(this::inspect));
            nodes.stream().filter(TabPane.class::isInstance).forEach(tabs -> tabPanes.add((TabPane) tabs));
        } while (fresh.stream()
                .anyMatch(node ->
                        node instanceof TitledPane || node.getStyleClass().contains("more")));
        for (TabPane tabs : tabPanes) {
            for (Tab tab : tabs.getTabs()) {
                interact(() -> tabs.getSelectionModel().select(tab));
                check(tab.getContent());
            }
            interact(() -> tabs.getSelectionModel().selectFirst());
        }
    }

    private void inspect(Node node) {
        boolean control = node instanceof Control
                && !(node instanceof Label
                        || node instanceof Separator
                        || node instanceof ScrollBar
                        || node instanceof ButtonBar
                        || node instanceof Cell);
        boolean operable = node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof CheckComboBox
                || node instanceof Slider
                || node instanceof TableView;
        if ((control || node.isFocusTraversable()) && name(node).isBlank()) {

            faults.add("No name: " + path(node));
        }
        if ((node instanceof TextInputControl || node instanceof ComboBoxBase) && node.getAccessibleText() != null) {
            faults.add("Its name hides its value: " + path(node));
        }
        if (operable
                && !node.isFocusTraversable()
                && !(node instanceof ToggleButton toggle && toggle.getToggleGroup() != null)) {
            faults.add("No Tab stop: " + path(node));
        }
        if (node.getOnMouseClicked() != null
                && !node.getStyleClass().contains("scrim")
                && ancestors(node).noneMatch(above -> above.isFocusTraversable() && above.getOnKeyPressed() != null)) {
            faults.add("Only for the mouse: " + path(node));
        }
        if (node instanceof TitledPane section) {
            section.setExpanded(true);
        } else if (node instanceof Hyperlink link && link.getStyleClass().contains("more")) {
            link.fire();
        }
    }

    /** A field's own text is its value, so it needs a label. */
    private static String name(Node node) {
        if (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label
                && !label.getText().isBlank()) {
            return label.getText();
        }
        if (node instanceof TabPane tabs) {
            return tabs.getSelectionModel().getSelectedItem().getText();
        }
        return Objects.toString(
                node.getAccessibleText() == null && node instanceof Labeled labeled
                        ? labeled.getText()
                        : node.getAccessibleText(),
                "");
    }

    /** The parts of a list that drops down, and of the menu bar, are JavaFX's to name. */
    private static Stream<Node> shown(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> below = node instanceof Parent parent
                        && !(node instanceof ComboBoxBase
                                || node instanceof CheckComboBox
                                || node instanceof MenuBar
                                || node instanceof TextInputControl)
                ? parent.getChildrenUnmodifiable().stream().flatMap(EveryScreenTest::shown)
                : Stream.empty();
        return Stream.concat(Stream.of(node), below);
    }

    private static Stream<Node> ancestors(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    private static String path(Node node) {
        return node.getTypeSelector()
                + ancestors(node)
                        .map(above -> above.getId() != null
                                ? " #" + above.getId()
                                : above.getClass().getName().startsWith("org.liftplan")
                                        ? " " + above.getTypeSelector()
                                        : "")
                        .collect(Collectors.joining());
    }
}
