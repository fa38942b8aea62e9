package org.liftplan.benchmark;

import static org.liftplan.benchmark.WindowDriver.find;
import static org.liftplan.benchmark.WindowDriver.lookUp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.apache.commons.lang3.ThreadUtils;
import org.liftplan.core.support.Words;

/** Opens every screen and tab of the window, and starts their long actions, on a small history and on ten times that. */
public final class Screens {
    private static final List<String> SCREENS = List.of("estimate", "workload", "compare", "queues", "prices");

    /** Some work follows a pause of half a second, so the window must be at rest for longer to count as done. */
    private static final double REST_SECONDS = 0.7;

    private final WindowDriver window;
    private final List<String> rows = new ArrayList<>();
    private long lastBusy;

    private Screens(WindowDriver window) {
        this.window = window;
    }

    static void run(Bench bench) throws Exception {
        String costs = Speed.STAYING.strip().replace("onPrem: ", "onPrem=");
        table(bench, "The window on 100,000 jobs", factor -> {
            Path store = Shapes.stored(bench, "screens", bench.export(100_000 * factor));
            Bench.liftplan("workloads", "costs", Bench.WORKLOAD, "--set", costs, "--db", store);
            return store;
        });
        table(
                bench,
                "The window on 20,000 applications",
                factor -> Shapes.stored(bench, "screens", new Inputs(bench).applications(0, 20_000 * factor)));
    }

    @FunctionalInterface
    private interface Store {
        Path times(int factor) throws Exception;
    }

    private static void table(Bench bench, String title, Store store) throws Exception {
        List<String> small = tour(bench, store.times(1));
        List<String> large = tour(bench, store.times(10));
        System.out.printf(Locale.ROOT, "%n%-52s %9s %9s %9s %9s%n", title, "Seconds", "Stall", "Ten times", "Stall");
        for (int row = 0; row < small.size(); row++) {
            System.out.println(small.get(row) + large.get(row).substring(52));
        }
    }

    private static List<String> tour(Bench bench, Path store) throws Exception {
        Path rows = bench.file("screens.txt");
        WindowDriver.launch(Screens.class, store, rows);
        return Files.readAllLines(rows);
    }

    public static void main(String[] args) throws Exception {
        WindowDriver.drive(Path.of(args[0]), window -> Files.write(Path.of(args[1]), new Screens(window).tour()));
    }

    private List<String> tour() throws Exception {
        window.await("the window", () -> lookUp(".sidebar").isPresent());
        step("Open the workload", () -> {});
        press("Databricks", "#nav-databricks");
        if (window.ask(
                () -> lookUp("#propose-default").filter(Screens::canBeUsed).isPresent())) {
            press("  Propose clusters", "#propose-default");
        }
        for (String screen : SCREENS) {
            press(Words.capitalized(screen), "#nav-" + screen);
            for (Tab tab : window.ask(Screens::otherTabs)) {
                step(
                        "  " + tab.getText(),
                        () -> tab.getTabPane().getSelectionModel().select(tab));
                if (tab.getId().equals("tab-optimize")) {
                    press("  Find savings", "#optimize");
                }
            }
        }
        return rows;
    }

    private static List<Tab> otherTabs() {
        return lookUp(".tab-pane").filter(Screens::canBeUsed).stream()
                .flatMap(tabs -> ((TabPane) tabs).getTabs().stream())
                .filter(tab -> !tab.isSelected() && !tab.isDisabled())
                .toList();
    }

    private static boolean canBeUsed(Node node) {
        return !node.isDisabled()
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private void press(String name, String button) throws Exception {
        step(name, () -> find(button, Button.class).fire());
    }

    /** An action lasts until all the work that it set off has ended. */
    private void step(String name, Runnable action) throws Exception {
        WindowDriver.Timing took = window.time(
                name,
                () -> {
                    window.act(action);
                    lastBusy = System.nanoTime();
                },
                this::isAtRest);
        rows.add(String.format(
                Locale.ROOT,
                "%-52s %9.3f %9.3f",
                name,
                Math.max(took.stall(), took.seconds() - REST_SECONDS),
                took.stall()));
    }

    private boolean isAtRest() {
        if (ThreadUtils.getAllThreads().stream()
                .anyMatch(thread -> thread.getName().matches("liftplan-worker|ForkJoinPool.*")
                        && thread.getState() == Thread.State.RUNNABLE)) {
            lastBusy = System.nanoTime();
        }
        return (double) (System.nanoTime() - lastBusy) / 1e9 > REST_SECONDS;
    }
}
