package org.liftplan.app.ui.session;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.liftplan.core.task.Progress;

/** Runs one request at a time, and drops each that a newer one has overtaken. For use on the JavaFX thread. */
public final class Latest {
    private final Workers workers;
    private boolean busy;
    private volatile @Nullable Runnable waiting;

    private final Progress overtaken = new Progress() {
        @Override
        public void report(String stage, double fraction) {}

        @Override
        public boolean cancelled() {
            return waiting != null;
        }
    };

    Latest(Workers workers) {
        this.workers = workers;
    }

    public <T> void request(Supplier<T> work, Consumer<T> then) {
        request(work, then, workers::report);
    }

    public <T> void request(Supplier<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        requestCancellable(progress -> work.get(), then, failed);
    }

    /** The work's progress says that it is cancelled once a newer request waits. */
    public <T> void requestCancellable(Function<Progress, T> work, Consumer<T> then, Consumer<Throwable> failed) {
        waiting = () -> workers.compute(
                () -> work.apply(overtaken),
                result -> finish(() -> then.accept(result)),
                failure -> finish(() -> failed.accept(failure)));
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
