package org.liftplan.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import org.liftplan.app.ui.LiftplanWindow;

/** Uses the real window on ten million jobs, and reports how long its thread kept a heartbeat waiting. */
public final class WindowStalls {
    private static final double AIM_SECONDS = 0.1;
    private static final long BEAT_MILLIS = 5;
    private static final long TIMEOUT_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** Draws into memory, in software, so that it needs no display. */
    private static final List<String> HEADLESS = List.of(
            "-Dglass.platform=Monocle",
            "-Dmonocle.platform=Headless",
            "-Dheadless.geometry=1440x940-32",
            "-Dprism.order=sw",
            "-Duser.language=en");

    private long longestNanos;

    private WindowStalls() {}

    static void run(Bench bench) throws Exception {
        if (!Files.exists(bench.store(Bench.TEN_MILLION))) {
            bench.importAfresh(Bench.TEN_MILLION);
        }
        Path copy = bench.copyOf(bench.store(Bench.TEN_MILLION));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/java.options",
                "-XX:ActiveProcessorCount=2",
                "-Xmx4g"));
        command.addAll(HEADLESS);
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), WindowStalls.class.getName(), copy.toString()));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The window's part failed");
        }
    }

    /** A process of its own, since JavaFX starts once and the heap is another. */
    public static void main(String[] args) throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        Platform.startup(started::countDown);
        started.await();
        Thread window = new Thread(() -> LiftplanWindow.open(Path.of(args[0])));
        window.start();
        try {
            new WindowStalls().use();
        } catch (Exception e) {
            System.err.println("The window's part failed: " + e);
            System.exit(1);
        }
        System.exit(0);
    }

    private void use() throws Exception {
        System.out.printf(
                Locale.ROOT, "%n%-62s %9s %9s %8s%n", "The window on 10,000,000 jobs", "Seconds", "Stall", "Aim");
        // Until the window is there, nothing can be seen to stall.
        Bench.row(
                "Start, until the window shows",
                Bench.seconds(() -> await("the window", () -> lookUp(".sidebar").isPresent())));
        step("From then to the first estimate", () -> {}, WindowStalls::isPriced);
        Bench.Work edits = () -> {
            for (int edit = 1; edit <= 10; edit++) {
                String gib = String.valueOf(100 + edit);
                act(() -> enter("#egress-gibPerMonth", gib));
                rest(50);
            }
        };
        step("Ten edits in a row, up to the last one's estimate", edits, WindowStalls::isPriced);
        step(
                "Open the Workload screen",
                () -> act(() -> find("#nav-workload", Button.class).fire()),
                () -> lookUp("#total-runs").isPresent());
        Runnable select =
                () -> find(".tab-pane", TabPane.class).getSelectionModel().select(1);
        step("Show the jobs", () -> act(select), () -> !table().getItems().isEmpty());
        Bench.Work scrolling = () -> {
            for (int place = 0; place < 20; place++) {
                int row = 5_000 * place;
                int page = 5 * place;
                act(() -> {
                    find("#job-page", Slider.class).setValue(page);
                    table().scrollTo(row);
                });
                rest(100);
            }
        };
        step("Scroll to twenty places", scrolling, () -> true);
        for (String column : List.of("Run time", "Name", "Cost")) {
            changeRows("Sort by " + column, () -> sortBy(table(), column));
        }
        changeRows(
                "Search for a name", () -> find("#job-search", TextField.class).setText("iqtree"));
    }

    private void changeRows(String name, Runnable action) throws Exception {
        AtomicBoolean changed = new AtomicBoolean();
        step(
                name,
                () -> act(() -> {
                    table().getItems().addListener((InvalidationListener) rows -> changed.set(true));
                    action.run();
                }),
                changed::get);
    }

    private void step(String name, Bench.Work work, BooleanSupplier done) throws Exception {
        longestNanos = 0;
        double seconds = Bench.seconds(() -> {
            work.run();
            await(name, done);
        });
        rest(500);
        double stall = (double) longestNanos / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%-62s %9.3f %9.3f %8.2f%s%n",
                name,
                seconds,
                stall,
                AIM_SECONDS,
                stall > AIM_SECONDS ? "  MISSED" : "");
    }

    private void await(String what, BooleanSupplier done) throws Exception {
        long limit = System.nanoTime() + TIMEOUT_NANOS;
        while (!beat(done)) {
            if (System.nanoTime() > limit) {
                throw new TimeoutException(what);
            }
        }
    }

    private void act(Runnable action) throws Exception {
        beat(() -> {
            action.run();
            return true;
        });
    }

    private void rest(long millis) throws Exception {
        for (long rested = 0; rested < millis; rested += BEAT_MILLIS) {
            beat(() -> true);
        }
    }

    /** Has the window's thread answer, and notes how long that took. */
    private boolean beat(BooleanSupplier question) throws Exception {
        long start = System.nanoTime();
        Thread.sleep(BEAT_MILLIS);
        boolean answer = CompletableFuture.supplyAsync(question::getAsBoolean, Platform::runLater)
                .get();
        // The sleep is inside, so that a pause of the garbage collector counts wherever it falls.
        longestNanos = Math.max(longestNanos, System.nanoTime() - start - TimeUnit.MILLISECONDS.toNanos(BEAT_MILLIS));
        return answer;
    }

    private static boolean isPriced() {
        return lookUp(".top-figure")
                .filter(figure -> figure instanceof Label label
                        && label.getText() != null
                        && !label.getPseudoClassStates().contains(PseudoClass.getPseudoClass("stale")))
                .isPresent();
    }

    private static void enter(String field, String text) {
        find(field, TextField.class).setText(text);
        find(field, TextField.class).fireEvent(new ActionEvent());
    }

    private static <T> void sortBy(TableView<T> table, String title) {
        table.getSortOrder()
                .setAll(table.getColumns().stream()
                        .filter(column -> column.getText().equals(title))
                        .toList());
    }

    private static TableView<?> table() {
        return find(".jobs", TableView.class);
    }

    private static <T> T find(String selector, Class<T> type) {
        return type.cast(
                lookUp(selector).orElseThrow(() -> new IllegalStateException("The window has no " + selector)));
    }

    private static Optional<Node> lookUp(String selector) {
        return Window.getWindows().stream()
                .findFirst()
                .map(window -> window.getScene().lookup(selector));
    }
}
