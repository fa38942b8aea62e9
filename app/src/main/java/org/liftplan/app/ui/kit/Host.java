package org.liftplan.app.ui.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** The kind of desktop, where their habits differ. */
public enum Host {
    MAC("open"),
    WINDOWS("explorer.exe"),
    LINUX("xdg-open");

    private final String opener;

    Host(String opener) {
        this.opener = opener;
    }

    public static Host current() {
        String name = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        return name.startsWith("mac") ? MAC : name.startsWith("windows") ? WINDOWS : LINUX;
    }

    /** Opens a file or a folder as a double click would. False if there is no program for that. */
    public boolean open(Path path) {
        try {
            new ProcessBuilder(opener, path.toAbsolutePath().toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
