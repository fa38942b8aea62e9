package org.liftplan.app.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.AnimationTimer;

/**
 * Spreads the building of a screen over frames. JavaFX styles and lays out all that is new before it answers the user
 * again, which for a whole screen would be long enough to feel.
 */
public final class Frames extends AnimationTimer {
    private static final Frames TIMER = new Frames();

    private final Deque<Runnable> waiting = new ArrayDeque<>();

    private Frames() {}

    /** Runs a step in a frame of its own, after those that are already waiting. */
    public static void next(Runnable step) {
        TIMER.waiting.add(step);
        TIMER.start();
    }

    @Override
    public void handle(long now) {
        Runnable step = waiting.poll();
        if (step == null) {
            stop();
        } else {
            step.run();
        }
    }
}
