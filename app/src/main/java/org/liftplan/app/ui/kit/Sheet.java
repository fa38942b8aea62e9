package org.liftplan.app.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** A panel that slides over the right of the window, for the detail behind a figure. It keeps a way back. */
public final class Sheet extends StackPane {
    private final BorderPane panel = Ui.styled(new BorderPane(), "sheet");
    private final Label title = Ui.label("", "sheet-title");
    private final Button back = Ui.iconButton("Back", Feather.ARROW_LEFT, this::back);
    private final Deque<Page> pages = new ArrayDeque<>();

    private record Page(String title, Node content) {}

    public Sheet() {
        getStyleClass().add("scrim");
        setVisible(false);
        back.managedProperty().bind(back.visibleProperty());
        panel.setTop(Ui.styled(
                new HBox(
                        back, Ui.grow(title), Ui.withId("close-sheet", Ui.iconButton("Close", Feather.X, this::close))),
                "sheet-header"));
        setAlignment(Pos.CENTER_RIGHT);
        getChildren().add(panel);
        setOnMouseClicked(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                back();
            }
        });
    }

    /** Shows a page, over any that is open. */
    public void open(String pageTitle, Node content) {
        pages.push(new Page(pageTitle, content));
        refresh();
    }

    public void close() {
        pages.clear();
        refresh();
    }

    public void back() {
        pages.poll();
        refresh();
    }

    private void refresh() {
        Page page = pages.peek();
        setVisible(page != null);
        back.setVisible(pages.size() > 1);
        panel.setCenter(page == null ? null : page.content());
        if (page != null) {
            title.setText(page.title());
            panel.requestFocus();
        }
    }
}
