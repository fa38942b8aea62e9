package org.liftplan.app.ui.databricks;

import javafx.scene.layout.BorderPane;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** The Databricks screen. */
public final class DatabricksView extends BorderPane {
    public DatabricksView(Session session) {
        setCenter(Ui.muted("This screen is not built yet."));
    }
}
