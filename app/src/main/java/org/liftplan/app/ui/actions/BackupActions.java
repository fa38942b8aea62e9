package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.nio.file.Path;
import java.util.Optional;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.UiAction;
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

    static void backUp(Window owner, Session session) {
        Dialogs.saveFile(owner, text("actions.saveABackup"), Backups.suggestedName())
                .ifPresent(file -> backUp(owner, session, file));
    }

    public static void backUp(Window owner, Session session, Path file) {
        session.work()
                .start(
                        progress -> session.liftplan().backups().write(file, true, progress),
                        written -> Dialogs.tell(owner, text("actions.backedUp"), text("actions.backedUpTo", written)),
                        session::report);
    }

    public static UiAction restoreAction(Window owner) {
        Runnable choose = () ->
                Dialogs.openFile(owner, text("actions.chooseABackup")).ifPresent(backup -> restore(owner, backup));
        return UiAction.of("restore", text("actions.restoreABackup"), Feather.ROTATE_CCW, choose);
    }

    public static void restore(Window owner, Path backup) {
        String question = text("actions.restoreQuestion", backup.getFileName());
        if (Dialogs.confirm(owner, question, text("actions.restoreConsequence"), text("actions.restoreButton"))) {
            Event.fireEvent(owner, new Restore(backup));
        }
    }

    public static void restored(Window owner, Path backup, Optional<Path> replaced) {
        String before =
                replaced.map(kept -> text("actions.replacedKept", kept)).orElse(text("actions.nothingStoredBefore"));
        Dialogs.tell(owner, text("actions.restored", backup.getFileName()), before);
    }
}
