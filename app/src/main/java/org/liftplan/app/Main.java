package org.liftplan.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.liftplan.app.cli.LiftplanCommand;
import org.liftplan.app.ui.LiftplanWindow;

/** Starts Liftplan. It does not extend JavaFX's Application, so commands need no display and JavaFX no module path. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java reads this once, before its first connection.
        System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(LiftplanCommand.run(args, out, err, Main::openWindow));
    }

    private static void openWindow(Path dataFolder) {
        Desktop.requireWindowSupport();
        LiftplanWindow.open(dataFolder);
    }
}
