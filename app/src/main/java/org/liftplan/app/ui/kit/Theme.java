package org.liftplan.app.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.image.Image;
import javafx.scene.text.Font;

/** The light and the dark look, and the font and icon that go with both. */
public final class Theme {
    public static final String STYLESHEET = resource("liftplan.css");

    static {
        // Bundled, so that labels have the same widths on every system.
        for (String weight : List.of("Regular", "Bold")) {
            Font.loadFont(resource("/fonts/ttf/OpenSans/OpenSans-" + weight + ".ttf"), 13);
        }
    }

    private Theme() {}

    public static void use(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    public static Image icon() {
        return icon(256);
    }

    public static Image icon(int pixels) {
        return new Image(resource("liftplan.png"), pixels, pixels, true, true);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
