package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Warnings. The first few are always in view, and the rest are a click away. With none, it takes no room. */
public final class Notices extends VBox {
    private static final int ALWAYS_SHOWN = 4;

    public Notices(List<String> warnings) {
        getStyleClass().add("notices");
        setVisible(!warnings.isEmpty());
        setManaged(!warnings.isEmpty());
        List<Node> notes = warnings.stream()
                .map(warning -> Ui.note(Feather.ALERT_TRIANGLE, warning, "warning"))
                .toList();
        if (notes.size() <= ALWAYS_SHOWN + 1) {
            getChildren().setAll(notes);
        } else {
            getChildren().setAll(notes.subList(0, ALWAYS_SHOWN));
            getChildren()
                    .add(Ui.link(
                            text("kit.showMore", notes.size() - ALWAYS_SHOWN),
                            () -> getChildren().setAll(notes)));
        }
    }
}
