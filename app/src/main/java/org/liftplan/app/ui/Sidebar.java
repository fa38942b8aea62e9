package org.liftplan.app.ui;

import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.liftplan.app.ui.kit.Theme;
import org.liftplan.app.ui.kit.Ui;
import org.liftplan.app.ui.session.Session;

/** The list of screens, and the switch between the light and the dark theme. */
final class Sidebar extends VBox {
    private final Session session;

    Sidebar(Session session) {
        this.session = session;
        getStyleClass().add("sidebar");
        javafx.scene.image.ImageView logo = new javafx.scene.image.ImageView(Theme.icon(56));
        logo.setFitWidth(28);
        logo.setFitHeight(28);
        Label brand = Ui.label("Liftplan", "brand");
        brand.setGraphic(logo);
        Button theme = Ui.styled(
                Ui.button(
                        "",
                        Feather.MOON,
                        () -> session.darkProperty().set(!session.darkProperty().get())),
                "nav");
        theme.setId("theme");
        Ui.watch(session.darkProperty(), dark -> {
            theme.setText(dark ? "Light theme" : "Dark theme");
            theme.setGraphic(new FontIcon(dark ? Feather.SUN : Feather.MOON));
        });
        getChildren()
                .addAll(
                        brand,
                        item(Session.Screen.WELCOME, "Welcome", Feather.HOME),
                        item(Session.Screen.WORKLOAD, "Workload", Feather.ACTIVITY),
                        item(Session.Screen.ESTIMATE, "Estimate", Feather.DOLLAR_SIGN),
                        item(Session.Screen.COMPARE, "Compare", Feather.COLUMNS),
                        item(Session.Screen.QUEUES, "Queues", Feather.SLIDERS),
                        item(Session.Screen.DATABRICKS, "Databricks", Feather.LAYERS),
                        item(Session.Screen.PRICES, "Prices", Feather.TAG),
                        Ui.spacer(),
                        theme);
    }

    private Button item(Session.Screen screen, String text, Ikon icon) {
        Button button =
                Ui.styled(Ui.button(text, icon, () -> session.screenProperty().set(screen)), "nav");
        button.setId("nav-" + screen.name().toLowerCase(Locale.ROOT));
        Ui.watch(session.screenProperty(), current -> Ui.state(button, "current", current == screen));
        return button;
    }
}
