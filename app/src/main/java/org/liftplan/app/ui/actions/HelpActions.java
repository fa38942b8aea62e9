package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.liftplan.app.diagnostics.FaultLog;
import org.liftplan.app.ui.help.Glossary;
import org.liftplan.app.ui.help.HelpPages;
import org.liftplan.app.ui.kit.Dialogs;
import org.liftplan.app.ui.kit.Host;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.session.Session;

/** Help, all of which works offline. */
public record HelpActions(
        Window owner, UiAction glossary, UiAction openLogs, UiAction copyDiagnostics, UiAction about) {

    static HelpActions of(Window owner, Session session, FaultLog log, Host host) {
        UiAction glossary = UiAction.of("glossary", text("glossary.title"), null, () -> Glossary.show(owner));
        Runnable openLogs = () -> session.workers().latest().request(() -> host.open(log.folder()), opened -> {
            if (!opened) {
                Dialogs.tell(owner, text("actions.noFileManager"), text("actions.log", log.folder()));
            }
        });
        Runnable copy = () -> HelpPages.copyDiagnostics(
                log, () -> Dialogs.tell(owner, text("actions.diagnosticsClipboard"), text("help.whatDiagnosticsHold")));
        Runnable about = () -> HelpPages.about(owner, session.liftplan().dataFolder(), log);
        return new HelpActions(
                owner,
                host == Host.MAC ? glossary.shiftShortcut(KeyCode.SLASH) : glossary.functionKey(KeyCode.F1),
                UiAction.of("open-logs", text("actions.openLogFolder"), null, openLogs),
                UiAction.of("copy-diagnostics", text("help.copyDiagnostics"), null, copy),
                UiAction.of("about", text("help.aboutLiftplan"), null, about));
    }

    /** Lists what the menus hold, so that it cannot go out of date. */
    UiAction shortcuts(List<Menu> menus) {
        return UiAction.of("shortcuts", text("help.keyboardShortcuts"), null, () -> HelpPages.shortcuts(owner, menus))
                .shortcut(KeyCode.K);
    }
}
