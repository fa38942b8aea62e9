package org.liftplan.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Where the system's file choosers open: each in the folder that it last used, or that any last used, or else at home. */
public record Choosers(Map<String, String> remembered) {
    private static final String FOLDER = "folder/";

    /** Gives the choosers of a window and its dialogs a map in which to remember their folders. */
    public static void rememberIn(Window window, Map<String, String> remembered) {
        window.getProperties().put(Choosers.class, new Choosers(remembered));
    }

    static Choosers of(Window owner) {
        Object known = Dialogs.mainWindow(owner).getProperties().get(Choosers.class);
        return known instanceof Choosers choosers ? choosers : new Choosers(new HashMap<>());
    }

    /** The folder in which a chooser opens; null if not even the home folder is there. */
    @Nullable
    File start(String title) {
        return Stream.of(remembered.get(FOLDER + title), remembered.get(FOLDER), System.getProperty("user.home"))
                .filter(Objects::nonNull)
                .map(File::new)
                .filter(File::isDirectory)
                .findFirst()
                .orElse(null);
    }

    Optional<Path> chosen(String title, @Nullable File file) {
        if (file != null && file.getParent() != null) {
            remembered.put(FOLDER + title, file.getParent());
            remembered.put(FOLDER, file.getParent());
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
