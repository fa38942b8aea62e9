package org.liftplan.benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Window;
import org.liftplan.app.ui.LiftplanWindow;

/** Opens the real window, acts in it, and measures how long its thread keeps a heartbeat waiting. */
final class WindowDriver {
    private static final long BEAT_MILLIS = 5;
    private static final long TIMEOUT_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** Draws into memory, in software, so that it needs no display. */
    private static final List<String> HEADLESS = List.of(
            "-Dglass.platform=Monocle",
            "-Dmonocle.platform=Headless",
            "-Dheadless.geometry=1440x940-32",
            "-Dprism.order=sw",
            "-Duser.language=en");

    private static final Path LAUNCHER = Path.of("app", "target", "launcher").toAbsolutePath();

    private long longestNanos;

    private WindowDriver() {}

    /** An action's seconds, and the longest of them for which the window did not answer. */
    record Timing(double seconds, double stall) {}

    @FunctionalInterface
    interface Use {
        void of(WindowDriver window) throws Exception;
    }

    /** Runs a class in a process of its own, as the launcher would, since JavaFX starts once and the heap is another. */
    static void launch(Class<?> main, Path... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/java.options",
                "@config/window.options",
                "-XX:ActiveProcessorCount=2",
                "-Xmx4g"));
        command.addAll(HEADLESS);
        command.addAll(List.of(
                "-XX:SharedArchiveFile=" + LAUNCHER.resolve("classes.jsa"),
                "-cp",
                LAUNCHER.resolve("liftplan.jar") + File.pathSeparator + System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The window's part failed");
        }
    }

    /** Opens the window on a data folder, uses it, and ends the process. */
    static void drive(Path data, Use use) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        Platform.startup(started::countDown);
        started.await();
        Thread window = new Thread(() -> LiftplanWindow.open(data));
        window.start();
        try {
            use.of(new WindowDriver());
        } catch (Exception e) {
            System.err.println("The window's part failed: " + e);
            System.exit(1);
        }
        System.exit(0);
    }

    Timing time(String name, Bench.Work work, BooleanSupplier done) throws Exception {
        longestNanos = 0;
        double seconds = Bench.seconds(() -> {
            work.run();
            await(name, done);
        });
        rest(500);
        return new Timing(seconds, (double) longestNanos / 1e9);
    }

    void await(String what, BooleanSupplier done) throws Exception {
        long limit = System.nanoTime() + TIMEOUT_NANOS;
        while (!ask(done::getAsBoolean)) {
            if (System.nanoTime() > limit) {
                throw new TimeoutException(what);
            }
        }
    }

    void act(Runnable action) throws Exception {
        ask(() -> {
            action.run();
            return true;
        });
    }

    void rest(long millis) throws Exception {
        for (long rested = 0; rested < millis; rested += BEAT_MILLIS) {
            ask(() -> true);
        }
    }

    /** Has the window's thread answer, and notes how long that took. */
    <T> T ask(Supplier<T> question) throws Exception {
        long start = System.nanoTime();
        Thread.sleep(BEAT_MILLIS);
        T answer = CompletableFuture.supplyAsync(question, Platform::runLater).get();
        // The sleep is inside, so that a pause of the garbage collector counts wherever it falls.
        longestNanos = Math.max(longestNanos, System.nanoTime() - start - TimeUnit.MILLISECONDS.toNanos(BEAT_MILLIS));
        return answer;
    }

    static <T> T find(String selector, Class<T> type) {
        return type.cast(
                lookUp(selector).orElseThrow(() -> new IllegalStateException("The window has no " + selector)));
    }

    static Optional<Node> lookUp(String selector) {
        return Window.getWindows().stream()
                .findFirst()
                .map(window -> window.getScene().lookup(selector));
    }
}
