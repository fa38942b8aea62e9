package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the usual controls. Their looks are in the stylesheet. */
public final class Ui {
    private Ui() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** Text that follows a value. */
    public static Label label(ObservableValue<String> text, String... styleClasses) {
        Label label = label("", styleClasses);
        label.textProperty().bind(text);
        return label;
    }

    public static Label muted(String text) {
        return label(text, "muted");
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A sentence after an icon. */
    public static Node note(Ikon icon, String text, String... styleClasses) {
        Label mark = fixed(label("", "note-mark"));
        mark.setGraphic(new FontIcon(icon));
        return styled(styled(new HBox(mark, grow(paragraph(text))), "note"), styleClasses);
    }

    public static Button button(String text, @Nullable Ikon icon, Runnable action) {
        Button button = new Button(text, icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return fixed(button);
    }

    public static Button accent(Button button) {
        return styled(button, Styles.ACCENT);
    }

    public static Button iconButton(String description, Ikon icon, Runnable action) {
        Button button = styled(button("", icon, action), Styles.FLAT, Styles.BUTTON_ICON, "quiet");
        button.setTooltip(new Tooltip(description));
        button.setAccessibleText(description);
        return button;
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            link.setVisited(false);
            action.run();
        });
        return fixed(link);
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A button that copies text, and says for a moment that it has. */
    public static Button copyButton(String text, Supplier<String> copied) {
        Button button = styled(button(text, Feather.COPY, () -> {}), Styles.SMALL);
        button.setOnAction(event -> {
            copy(copied.get());
            showCopied(button);
        });
        return button;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static void showCopied(Button button) {
        button.setGraphic(new FontIcon(Feather.CHECK));
        PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(2));
        pause.setOnFinished(done -> button.setGraphic(new FontIcon(Feather.COPY)));
        pause.play();
    }

    /** A shell command, with a button that copies it. */
    public static Node command(String text) {
        return styled(new HBox(grow(paragraph(text, "code")), copyButton(text("kit.copy"), () -> text)), "command");
    }

    /** Children one above another, with a look from the stylesheet. */
    public static VBox panel(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    /** Children side by side, in equal widths. */
    public static GridPane columns(Region... children) {
        GridPane grid = styled(new GridPane(), "columns");
        for (Region child : children) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / children.length);
            child.setMinWidth(0);
            grid.add(child, grid.getColumnConstraints().size(), 0);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    public static VBox card(String title, Node... content) {
        VBox card = styled(new VBox(label(title, "card-title")), "card");
        card.getChildren().addAll(content);
        return card;
    }

    public static VBox card(String title, List<? extends Node> content) {
        return card(title, content.toArray(Node[]::new));
    }

    /** A figure under its name. */
    public static VBox tile(String name, String figure, String detail) {
        return styled(
                new VBox(muted(name), label(figure, "tile-figure"), label(detail, "muted", "small")), "card", "tile");
    }

    public static TabPane tabs(Tab... tabs) {
        TabPane pane = new TabPane(tabs);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return pane;
    }

    public static Tab tab(String id, String title, Node content) {
        return tab(id, title, tab -> content);
    }

    /** A tab whose content joins the window when it is first chosen, since styling all tabs at once would stall the window. */
    public static Tab tab(String id, String title, Function<Tab, Node> content) {
        Tab tab = new Tab(title);
        tab.selectedProperty().addListener((property, was, selected) -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.apply(tab));
            }
        });
        tab.setId("tab-" + id);
        return tab;
    }

    /** A link that is replaced by more controls when it is clicked. */
    public static Node more(String text, Supplier<Node> content) {
        VBox box = new VBox();
        Hyperlink more = link(text + "…", () -> {
            box.getChildren().setAll(content.get());
            Focus.stops(box).stream().findFirst().ifPresent(Node::requestFocus);
        });
        box.getChildren().add(styled(more, "more"));
        return box;
    }

    /** A column that scrolls. */
    public static ScrollPane page(Node... content) {
        ScrollPane scroll = new ScrollPane(styled(new VBox(content), "page"));
        scroll.setFitToWidth(true);
        scrolledByKeys(scroll);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** Makes a pane a stop for Tab, without which its text could not be scrolled by keyboard. */
    public static ScrollPane scrolledByKeys(ScrollPane scroll) {
        scroll.setFocusTraversable(true);
        return Accessible.named(text("kit.page"), scroll);
    }

    /** A placeholder for an empty part of a screen, which says how to fill it. */
    public static VBox empty(Ikon icon, String title, String advice, Node... actions) {
        VBox empty = styled(
                new VBox(new FontIcon(icon), label(title, "card-title"), paragraph(advice, "muted")), "empty-state");
        if (actions.length > 0) {
            empty.getChildren().add(row(actions));
        }
        return empty;
    }

    public static Region spacer() {
        return grow(new Region());
    }

    public static <T extends Node> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        if (node instanceof Region region) {
            region.setMaxWidth(Double.MAX_VALUE);
        }
        return node;
    }

    /** Keeps a control from becoming narrower than its text. */
    public static <T extends Region> T fixed(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static void state(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Shows a node, and gives it room, only while a condition is true. Null counts as false. */
    public static <T extends Node> T showWhile(T node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition.orElse(false));
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** A message that takes no room while it is empty. */
    public static Label message(ObservableValue<String> text, String... styleClasses) {
        Label label = paragraph("", styleClasses);
        label.textProperty().bind(text);
        return showWhile(label, label.textProperty().isNotEmpty());
    }

    /** Runs an action whenever one of some values changes. */
    public static void onChange(Runnable action, ObservableValue<?>... causes) {
        for (ObservableValue<?> cause : causes) {
            cause.addListener((property, was, now) -> action.run());
        }
    }

    /** Acts on a value now and whenever it changes, except while it is null. */
    public static <T> void watch(ObservableValue<? extends @Nullable T> value, Consumer<T> action) {
        value.addListener((property, was, now) -> Optional.<T>ofNullable(now).ifPresent(action));
        Optional.<T>ofNullable(value.getValue()).ifPresent(action);
    }
}
