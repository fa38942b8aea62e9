package org.liftplan.app.diagnostics;

import java.util.Objects;

/** Which Liftplan this is, and what it runs on. */
public final class Versions {
    private Versions() {}

    public static String liftplan() {
        return Objects.requireNonNullElse(Versions.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    public static String java() {
        return System.getProperty("java.version") + " (" + System.getProperty("java.vendor") + ")";
    }

    /** Only the numbers of the system's version, since a kernel built on site may carry the site's name. */
    public static String system() {
        return System.getProperty("os.name") + " "
                + System.getProperty("os.version", "").replaceFirst("[^0-9.].*", "") + " "
                + System.getProperty("os.arch");
    }

    public static String inOneLine() {
        return "Liftplan " + liftplan() + ", Java " + java() + ", " + system();
    }
}
