package org.liftplan.app.ui.wizard;

import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.liftplan.app.ui.kit.Ui;

/** Why files cannot be read. Where the remedy is a command, which follows a blank line, it can be copied. */
final class RefusalView extends VBox {

    RefusalView(String message) {
        getStyleClass().addAll("notices", "grave");
        setId("refusal");
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        String[] parts = message.split("\n\n", 2);
        getChildren().add(Ui.paragraph(parts[0]));
        if (parts.length > 1) {
            getChildren().add(Ui.command(parts[1]));
        }
    }
}
