package org.liftplan.app.ui;

import static org.liftplan.app.ui.text.Texts.text;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.liftplan.app.ui.actions.ViewActions;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.kit.UiAction;
import org.liftplan.app.ui.session.Session;

/** The list of screens, and the switch between the light and the dark theme. */
final class Sidebar extends VBox {
    Sidebar(Session session, ViewActions view) {
        getStyleClass().add("sidebar");
        Label brand = Ui.label(text("window.title"), "brand");
        brand.setGraphic(Theme.logo(28));
        getChildren().add(brand);
        for (Session.Screen screen : Session.Screen.values()) {
            UiAction show = view.show(screen);
            Button button = Ui.withId(show.id(), Ui.styled(Ui.button(show.title(), show.icon(), show::run), "nav"));
            Ui.watch(session.screenProperty(), current -> {
                Ui.state(button, "current", current == screen);
                if (current == screen) {
                    button.requestFocus();
                }
            });
            getChildren().add(button);
        }
        Button theme = Ui.styled(view.darkTheme().button(), "nav");
        Ui.watch(session.darkProperty(), dark -> {
            theme.setText(dark ? text("window.lightTheme") : view.darkTheme().title());
            theme.setGraphic(new FontIcon(dark ? Feather.SUN : Feather.MOON));
        });
        getChildren().addAll(Ui.spacer(), theme);
    }
}
