package org.liftplan.app.ui.kit;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;

/** A part of a form that folds away. It is made when first opened, which keeps its screen quick to appear. */
public final class FormSection {
    private FormSection() {}

    public static TitledPane of(String title, boolean open, Supplier<Node> content) {
        TitledPane pane = Ui.styled(new TitledPane(title, null), "section");
        pane.setAnimated(false);
        pane.setExpanded(open);
        Ui.watch(pane.expandedProperty(), (Boolean expanded) -> {
            if (expanded && pane.getContent() == null) {
                pane.setContent(content.get());
            }
        });
        return pane;
    }
}
