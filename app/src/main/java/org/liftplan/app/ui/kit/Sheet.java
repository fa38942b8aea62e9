package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A panel that slides over the right of the window, for the detail behind a figure. It can go back through its pages. */
public final class Sheet extends StackPane {
    private final BorderPane panel = Ui.styled(new BorderPane(), "sheet");
    private final Label title = Ui.label("", "sheet-title");
    private final Button back = Ui.iconButton(text("kit.back"), Feather.ARROW_LEFT, this::back);
    private final Deque<Page> pages = new ArrayDeque<>();

    private final FocusKeeper focus = new FocusKeeper(this, this::back);

    /** One page of the sheet. {@code opener} is the control that had the focus on the page below. */
    private record Page(
            String title, Node content, @Nullable Node opener) {}

    public Sheet() {
        getStyleClass().add("scrim");
        setVisible(false);
        back.managedProperty().bind(back.visibleProperty());
        Node closer = Ui.withId("close-sheet", Ui.iconButton(text("kit.close"), Feather.X, this::close));
        panel.setTop(Ui.styled(new HBox(back, Ui.grow(title), closer), "sheet-header"));
        setAlignment(Pos.CENTER_RIGHT);
        getChildren().add(panel);
        sceneProperty().addListener((property, was, now) -> {
            if (now == null) {
                close();
            }
        });
        setOnMouseClicked(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
    }

    /** Shows a page, over any that is open. */
    public void open(String pageTitle, Node content) {
        pages.push(
                new Page(pageTitle, content, pages.isEmpty() ? null : getScene().getFocusOwner()));
        refresh();
    }

    public void close() {
        pages.clear();
        refresh();
    }

    public void back() {
        Page left = pages.poll();
        refresh();
        if (left != null && left.opener() != null) {
            left.opener().requestFocus();
        }
    }

    private void refresh() {
        Page page = pages.peek();
        if (page == null) {
            focus.leave();
        } else if (isVisible()) {
            // Leave any field on the closing page, so that it takes effect.
            requestFocus();
        }
        setVisible(page != null);
        back.setVisible(pages.size() > 1);
        panel.setCenter(page == null ? null : page.content());
        if (page != null) {
            title.setText(page.title());
            setAccessibleText(page.title());
            focus.enter(page.content());
        }
    }
}
