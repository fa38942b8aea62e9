package org.liftplan.app.ui.kit;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Hyperlink;
import org.liftplan.core.scenario.Keys;
import org.liftplan.core.settings.Key;

/** A link to the control of a setting. It asks the window for the control by an event, so any screen can show one. */
public final class SettingLink extends Hyperlink {

    public static final EventType<Event> FOLLOWED = new EventType<>("SETTING_LINK_FOLLOWED");

    private final String path;
    private final Key<?> key;

    /** {@code path} is that of a key, or of something within one, such as a GPU type in {@code machines.gpus}. */
    public SettingLink(String path) {
        this.path = path;
        key = Keys.at(path);
        setText(text("kit.goTo", key.label()));
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> {
            setVisited(false);
            fireEvent(new Event(FOLLOWED));
        });
    }

    public String path() {
        return path;
    }

    public Key<?> key() {
        return key;
    }
}
