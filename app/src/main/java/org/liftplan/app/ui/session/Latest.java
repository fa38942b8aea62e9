package org.liftplan.app.ui.session;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one request at a time, and drops each that a newer one has overtaken. For use on the JavaFX thread. */
public final class Latest {
    private final Workers workers;
    private boolean busy;
    private @Nullable Runnable waiting;

    Latest(Workers workers) {
        this.workers = workers;
    }

    public <T> void request(Supplier<T> work, Consumer<T> then) {
        request(work, then, workers::report);
    }

    public <T> void request(Supplier<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        waiting = () -> workers.compute(
                work, result -> finish(() -> then.accept(result)), failure -> finish(() -> failed.accept(failure)));
        if (!busy) {
            finish(() -> {});
        }
    }

    private void finish(Runnable deliver) {
        Runnable next = waiting;
        waiting = null;
        busy = next != null;
        (next == null ? deliver : next).run();
    }
}
