package org.liftplan.app.ui.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.liftplan.app.ui.kit.Ui;

/** Lets the arrow keys walk over a chart's marks, and Enter open one, as the mouse does. */
public final class PlotKeys {
    private final Region plot;
    private final List<Mark> marks = new ArrayList<>();
    private final Runnable hideTip;
    private int current = -1;
    private String title = "";

    /** {@code open} is null for a mark that leads nowhere. */
    public record Mark(
            Node area,
            Supplier<String> description,
            Runnable showTip,
            @Nullable Runnable open) {}

    public PlotKeys(Region plot, Runnable hideTip) {
        this.plot = plot;
        this.hideTip = hideTip;
        plot.getStyleClass().add("plot");
        plot.setFocusTraversable(true);
        plot.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        plot.setOnKeyPressed(this::pressed);
        plot.focusedProperty().addListener((property, was, focused) -> moveTo(focused && !marks.isEmpty() ? 0 : -1));
    }

    /** Forgets the marks, before a chart is drawn again. */
    public void restart(String chartTitle) {
        title = chartTitle;
        moveTo(-1);
        marks.clear();
    }

    public void add(Mark mark) {
        marks.add(mark);
    }

    private void pressed(KeyEvent event) {
        if (marks.isEmpty() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT, UP -> moveTo(Math.max(0, current - 1));
            case RIGHT, DOWN -> moveTo(Math.min(marks.size() - 1, current + 1));
            case HOME -> moveTo(0);
            case END -> moveTo(marks.size() - 1);
            case ENTER, SPACE ->
                Optional.ofNullable(current < 0 ? null : marks.get(current).open())
                        .ifPresent(Runnable::run);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveTo(int index) {
        if (current >= 0) {
            Ui.state(marks.get(current).area(), "current", false);
        }
        current = index;
        if (index < 0) {
            hideTip.run();
            plot.setAccessibleText(title);
        } else {
            Mark mark = marks.get(index);
            Ui.state(mark.area(), "current", true);
            mark.showTip().run();
            plot.setAccessibleText(title + "\n" + mark.description().get());
        }
    }
}
