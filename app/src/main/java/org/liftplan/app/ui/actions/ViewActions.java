package org.liftplan.app.ui.actions;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.session.Session;
import org.liftplan.core.settings.Setting;

/** Going to a screen, and changing the theme. */
public record ViewActions(Session session, Map<Session.Screen, UiAction> screens, UiAction darkTheme) {

    static ViewActions of(Session session, ObservableValue<Boolean> idle) {
        Map<Session.Screen, UiAction> screens = new EnumMap<>(Session.Screen.class);
        for (Session.Screen screen : Session.Screen.values()) {
            UiAction show = UiAction.of(
                    "nav-" + Setting.wordFor(screen),
                    title(screen),
                    icon(screen),
                    () -> session.screenProperty().set(screen));
            KeyCode digit = KeyCode.getKeyCode(String.valueOf(screens.size() + 1));
            screens.put(screen, show.shortcut(digit).onlyWhile(idle));
        }
        BooleanProperty dark = session.darkProperty();
        UiAction theme = UiAction.of("theme", text("actions.darkTheme"), Feather.MOON, () -> dark.set(!dark.get()));
        return new ViewActions(session, screens, theme.shiftShortcut(KeyCode.D));
    }

    public UiAction show(Session.Screen screen) {
        return Objects.requireNonNull(screens.get(screen));
    }

    private static String title(Session.Screen screen) {
        return switch (screen) {
            case WELCOME -> text("actions.welcome");
            case WORKLOAD -> text("actions.workload");
            case ESTIMATE -> text("actions.estimate");
            case COMPARE -> text("actions.compare");
            case QUEUES -> text("actions.queues");
            case DATABRICKS -> text("actions.databricks");
            case PRICES -> text("actions.prices");
        };
    }

    private static Ikon icon(Session.Screen screen) {
        return switch (screen) {
            case WELCOME -> Feather.HOME;
            case WORKLOAD -> Feather.ACTIVITY;
            case ESTIMATE -> Feather.DOLLAR_SIGN;
            case COMPARE -> Feather.COLUMNS;
            case QUEUES -> Feather.SLIDERS;
            case DATABRICKS -> Feather.LAYERS;
            case PRICES -> Feather.TAG;
        };
    }
}
