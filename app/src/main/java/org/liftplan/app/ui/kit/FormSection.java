package org.liftplan.app.ui.kit;

import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import org.liftplan.core.settings.Section;

/** A part of a form that folds away. It is made when first opened, which keeps its screen quick to appear. */
public final class FormSection {
    private FormSection() {}

    /** The id of the part that holds a section's settings, by which a link to one of them finds it. */
    public static String id(Section section) {
        return "section-" + section;
    }

    /** Until the form is on screen, each of these that is open is filled in a frame of its own. */
    public static TitledPane of(Section section, String title, boolean open, Supplier<Node> content) {
        return Ui.withId(id(section), of(title, open, content, Frames::next));
    }

    public static TitledPane of(String title, boolean open, Supplier<Node> content) {
        return of(title, open, content, Runnable::run);
    }

    private static TitledPane of(String title, boolean open, Supplier<Node> content, Executor beforeShown) {
        TitledPane pane = Ui.styled(new TitledPane(title, null), "section");
        pane.setAnimated(false);
        pane.setExpanded(open);
        Runnable fill = () -> {
            if (pane.getContent() == null) {
                pane.setContent(content.get());
            }
        };
        Ui.watch(pane.expandedProperty(), (Boolean expanded) -> {
            if (expanded && pane.getScene() == null) {
                beforeShown.execute(fill);
            } else if (expanded) {
                fill.run();
            }
        });
        return pane;
    }
}
