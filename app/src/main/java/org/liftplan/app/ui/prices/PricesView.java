package org.liftplan.app.ui.prices;

import javafx.scene.layout.BorderPane;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** The Prices screen. */
public final class PricesView extends BorderPane {
    public PricesView(Session session) {
        setCenter(Ui.muted("This screen is not built yet."));
    }
}
