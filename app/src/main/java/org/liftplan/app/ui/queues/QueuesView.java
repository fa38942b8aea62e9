package org.liftplan.app.ui.queues;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.BorderPane;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** The Queues screen. */
public final class QueuesView extends BorderPane {
    public QueuesView(Session session, Consumer<List<Path>> startImport) {
        setCenter(Ui.muted("This screen is not built yet."));
    }
}
