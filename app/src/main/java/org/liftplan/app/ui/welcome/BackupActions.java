package org.liftplan.app.ui.welcome;

import java.nio.file.Path;
import java.util.Optional;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Alert;
import javafx.stage.Window;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.service.Backups;

/** Backup and Restore, for any button or menu item. */
public final class BackupActions {
    public static final EventType<Restore> RESTORE = new EventType<>(Event.ANY, "LIFTPLAN_RESTORE");

    private BackupActions() {}

    /** Asks the window to restore a backup. Only it can, since every screen must then start again. */
    public static final class Restore extends Event {
        private final transient Path backup;

        public Restore(Path backup) {
            super(RESTORE);
            this.backup = backup;
        }

        public Path backup() {
            return backup;
        }
    }

    public static void backUp(Window owner, Session session) {
        Dialogs.saveFile(owner, "Save a backup", Backups.suggestedName())
                .ifPresent(file -> backUp(owner, session, file));
    }

    public static void backUp(Window owner, Session session, Path file) {
        session.work()
                .start(
                        progress -> session.liftplan().backups().write(file, progress),
                        written -> tell(owner, "Backed up", "All that Liftplan stores is now also in " + written + "."),
                        session::report);
    }

    public static void restore(Window owner) {
        Dialogs.openFile(owner, "Choose a backup").ifPresent(backup -> restore(owner, backup));
    }

    public static void restore(Window owner, Path backup) {
        if (Dialogs.confirm(
                owner,
                "Restore “" + backup.getFileName() + "”?",
                "Its workloads, scenarios and prices take the place of all that is stored now. What it replaces is kept as a backup of its own.",
                "Restore")) {
            Event.fireEvent(owner, new Restore(backup));
        }
    }

    public static void restored(Window owner, Path backup, Optional<Path> replaced) {
        tell(
                owner,
                "Restored “" + backup.getFileName() + "”",
                replaced.map(kept -> "What it replaced is kept as " + kept + ".")
                        .orElse("Nothing was stored before."));
    }

    private static void tell(Window owner, String title, String message) {
        Alert alert = Dialogs.problem(owner, title, message);
        alert.setAlertType(Alert.AlertType.INFORMATION);
        alert.show();
    }
}
