package org.liftplan.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Lets files be dropped on a node, which has the {@code dropping} state while they hover over it. */
public final class FileDrop {
    public static final EventType<Dropped> DROPPED = new EventType<>(Event.ANY, "LIFTPLAN_DROPPED");

    private FileDrop() {}

    /** Goes to the main window's scene, which tells a history from a scenario, a plan, a catalog or a backup. */
    public static final class Dropped extends Event {
        private final transient List<Path> files;
        private final transient @Nullable Consumer<List<Path>> historyTaker;

        public Dropped(List<Path> files, @Nullable Consumer<List<Path>> historyTaker) {
            super(DROPPED);
            this.files = files;
            this.historyTaker = historyTaker;
        }

        public List<Path> files() {
            return files;
        }

        /** Empty unless the files fell on a part of the window that has its own use for a cluster's files. */
        public Optional<Consumer<List<Path>>> historyTaker() {
            return Optional.ofNullable(historyTaker);
        }
    }

    /** For the root of a window. */
    public static void accept(Node target) {
        listen(target, null);
    }

    /** For a part that takes a cluster's files itself. */
    public static void accept(Node target, Consumer<List<Path>> historyTaker) {
        target.getProperties().put(FileDrop.class, new Dropped(List.of(), historyTaker));
        listen(target, historyTaker);
    }

    /** What the first such part within a node does with a cluster's files. */
    public static Optional<Consumer<List<Path>>> historyTakerIn(Node node) {
        if (node.hasProperties() && node.getProperties().get(FileDrop.class) instanceof Dropped part) {
            return part.historyTaker();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> historyTakerIn(child).stream())
                        .findFirst()
                : Optional.empty();
    }

    private static void listen(Node target, @Nullable Consumer<List<Path>> historyTaker) {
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
            Window window = Dialogs.mainWindow(target.getScene().getWindow());
            event.setDropCompleted(!files.isEmpty());
            event.consume();
            // The drag must end before a dialog opens, or the file manager hangs until it closes.
            Platform.runLater(() -> Event.fireEvent(window.getScene(), new Dropped(files, historyTaker)));
        });
    }
}
