package org.liftplan.benchmark;

import static org.liftplan.benchmark.WindowDriver.find;
import static org.liftplan.benchmark.WindowDriver.lookUp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/** Uses the real window on ten million jobs, and reports how long its thread kept a heartbeat waiting. */
public final class WindowStalls {
    private static final double AIM_SECONDS = 0.1;
    private final WindowDriver window;

    private WindowStalls(WindowDriver window) {
        this.window = window;
    }

    static void run(Bench bench) throws Exception {
        if (!Files.exists(bench.store(Bench.TEN_MILLION))) {
            bench.importAfresh(Bench.TEN_MILLION);
        }
        WindowDriver.launch(WindowStalls.class, bench.copyOf(bench.store(Bench.TEN_MILLION)));
    }

    public static void main(String[] args) throws Exception {
        WindowDriver.drive(Path.of(args[0]), window -> new WindowStalls(window).use());
    }

    private void use() throws Exception {
        System.out.printf(
                Locale.ROOT, "%n%-62s %9s %9s %8s%n", "The window on 10,000,000 jobs", "Seconds", "Stall", "Aim");
        // Until the window is there, nothing can be seen to stall.
        Bench.row(
                "Start, until the window shows",
                Bench.seconds(() ->
                        window.await("the window", () -> lookUp(".sidebar").isPresent())));
        step("From then to the first estimate", () -> {}, WindowStalls::isPriced);
        Bench.Work edits = () -> {
            for (int edit = 1; edit <= 10; edit++) {
                String gib = String.valueOf(100 + edit);
                window.act(() -> enter("#egress-gibPerMonth", gib));
                window.rest(50);
            }
        };
        step("Ten edits in a row, up to the last one's estimate", edits, WindowStalls::isPriced);
        step(
                "Open the Workload screen",
                () -> window.act(() -> find("#nav-workload", Button.class).fire()),
                () -> lookUp("#total-runs").isPresent());
        Runnable select =
                () -> find(".tab-pane", TabPane.class).getSelectionModel().select(1);
        step(
                "Show the jobs",
                () -> window.act(select),
                () -> !table().getItems().isEmpty());
        Bench.Work scrolling = () -> {
            for (int place = 0; place < 20; place++) {
                int row = 5_000 * place;
                int page = 5 * place;
                window.act(() -> {
                    find("#job-page", Slider.class).setValue(page);
                    table().scrollTo(row);
                });
                window.rest(100);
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
                () -> window.act(() -> {
                    table().getItems().addListener((InvalidationListener) rows -> changed.set(true));
                    action.run();
                }),
                changed::get);
    }

    private void step(String name, Bench.Work work, BooleanSupplier done) throws Exception {
        WindowDriver.Timing took = window.time(name, work, done);
        System.out.printf(
                Locale.ROOT,
                "%-62s %9.3f %9.3f %8.2f%s%n",
                name,
                took.seconds(),
                took.stall(),
                AIM_SECONDS,
                took.stall() > AIM_SECONDS ? "  MISSED" : "");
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
}
