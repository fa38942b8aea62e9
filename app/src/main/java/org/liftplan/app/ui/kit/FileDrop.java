package org.liftplan.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Lets files be dropped on a node, which has the {@code dropping} state while they hover over it. */
public final class FileDrop {
    private FileDrop() {}

    public static void accept(Node target, Consumer<List<Path>> dropped) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                Ui.state(target, "dropping", true);
            }
        });
        target.setOnDragExited(event -> Ui.state(target, "dropping", false));
        target.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!files.isEmpty());
            event.consume();
            // The drag must end before a dialog opens, or the file manager hangs until it closes.
            Platform.runLater(() -> dropped.accept(files));
        });
    }
}
