package org.liftplan.app.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.liftplan.app.ui.kit.Ui;

/** Where the window is on the desktop. The bounds are those that it has while it is not maximised. */
record WindowPlace(Rectangle2D bounds, boolean maximized) {
    private static final String KEY = "window";
    private static final Dimension2D FIRST = new Dimension2D(1440, 940);
    private static final Dimension2D LEAST = new Dimension2D(1180, 640);
    private static final Pattern STORED =
            Pattern.compile("(-?\\d{1,6}) (-?\\d{1,6}) (\\d{1,6}) (\\d{1,6}) (true|false)");

    /** Puts a window that is about to open where it last was. */
    static void restore(Stage stage, Map<String, String> remembered) {
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        WindowPlace place = of(
                remembered.getOrDefault(KEY, ""),
                primary,
                Screen.getScreens().stream().map(Screen::getVisualBounds).toList());
        stage.setX(place.bounds.getMinX());
        stage.setY(place.bounds.getMinY());
        stage.setWidth(place.bounds.getWidth());
        stage.setHeight(place.bounds.getHeight());
        stage.setMinWidth(Math.min(LEAST.getWidth(), place.bounds.getWidth()));
        stage.setMinHeight(Math.min(LEAST.getHeight(), place.bounds.getHeight()));
        stage.setMaximized(place.maximized);
        stage.getProperties().put(WindowPlace.class, place);
    }

    /** Remembers the place whenever the window comes to rest, for as long as it shows its present scene. */
    static void follow(Stage stage, Map<String, String> remembered) {
        Scene scene = stage.getScene();
        Runnable remember = () -> {
            if (scene.equals(stage.getScene()) && !stage.isIconified() && !stage.isFullScreen()) {
                Rectangle2D bounds =
                        stage.isMaximized() && stage.getProperties().get(WindowPlace.class) instanceof WindowPlace last
                                ? last.bounds
                                : new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
                WindowPlace place = new WindowPlace(bounds, stage.isMaximized());
                stage.getProperties().put(WindowPlace.class, place);
                remembered.put(KEY, place.stored());
            }
        };
        // A window grows before it says that it is maximised.
        PauseTransition rest = new PauseTransition(javafx.util.Duration.seconds(1));
        rest.setOnFinished(event -> remember.run());
        Ui.onChange(rest::playFromStart, stage.xProperty(), stage.yProperty());
        Ui.onChange(rest::playFromStart, stage.widthProperty(), stage.heightProperty(), stage.maximizedProperty());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            rest.stop();
            remember.run();
        });
    }

    /** The stored place, moved and shrunk until it is wholly on a screen. If its screen is gone, it is in the middle of the primary. */
    static WindowPlace of(String stored, Rectangle2D primary, List<Rectangle2D> screens) {
        Matcher parts = STORED.matcher(stored);
        if (!parts.matches()) {
            return new WindowPlace(centred(FIRST.getWidth(), FIRST.getHeight(), primary), false);
        }
        Rectangle2D wanted = new Rectangle2D(
                Integer.parseInt(parts.group(1)),
                Integer.parseInt(parts.group(2)),
                Math.max(LEAST.getWidth(), Integer.parseInt(parts.group(3))),
                Math.max(LEAST.getHeight(), Integer.parseInt(parts.group(4))));
        return new WindowPlace(
                screens.stream()
                        .filter(wanted::intersects)
                        .max(Comparator.comparingDouble(screen -> overlap(wanted, screen)))
                        .map(screen -> within(wanted, screen))
                        .orElseGet(() -> centred(wanted.getWidth(), wanted.getHeight(), primary)),
                Boolean.parseBoolean(parts.group(5)));
    }

    String stored() {
        return DoubleStream.of(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight())
                .mapToObj(number -> Math.round(number) + " ")
                .collect(Collectors.joining("", "", String.valueOf(maximized)));
    }

    private static Rectangle2D centred(double width, double height, Rectangle2D screen) {
        double x = screen.getMinX() + (screen.getWidth() - width) / 2;
        double y = screen.getMinY() + (screen.getHeight() - height) / 2;
        return within(new Rectangle2D(x, y, width, height), screen);
    }

    private static Rectangle2D within(Rectangle2D wanted, Rectangle2D screen) {
        double width = Math.min(wanted.getWidth(), screen.getWidth());
        double height = Math.min(wanted.getHeight(), screen.getHeight());
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(wanted.getMinX(), screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(wanted.getMinY(), screen.getMaxY() - height)),
                width,
                height);
    }

    private static double overlap(Rectangle2D a, Rectangle2D b) {
        return (Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()))
                * (Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()));
    }
}
