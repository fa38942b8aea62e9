package org.liftplan.app.ui.session;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.liftplan.app.diagnostics.Fault;

/** The window's background threads. Results come back on the JavaFX thread. */
public final class Workers implements AutoCloseable {
    /** One thread, so that saves and loads happen in the order in which the user asked for them. */
    private final ExecutorService store = Executors.newSingleThreadExecutor(Workers::daemon);

    private final ExecutorService compute = Executors.newCachedThreadPool(Workers::daemon);
    private final Consumer<Throwable> onFailure;
    private volatile boolean closed;

    Workers(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** Reads or changes what is stored, after all that was asked for before. */
    public <T> void store(Supplier<T> work, Consumer<T> then) {
        run(store, work, then, onFailure);
    }

    public void store(Runnable work) {
        store(
                () -> {
                    work.run();
                    return true;
                },
                done -> {});
    }

    /** A place for work of which only the newest request matters. */
    public Latest latest() {
        return new Latest(this);
    }

    /** A place for work that shows its progress and can be cancelled. */
    public LongWork longWork() {
        return new LongWork(this, compute);
    }

    LongWork longStoreWork() {
        return new LongWork(this, store);
    }

    <T> void compute(Supplier<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        run(compute, work, then, failed);
    }

    void report(Throwable failure) {
        onFailure.accept(failure);
    }

    boolean isClosed() {
        return closed;
    }

    <T> void run(Executor executor, Supplier<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        if (closed) {
            return;
        }
        executor.execute(() -> {
            try {
                T result = work.get();
                onWindow(() -> then.accept(result));
            } catch (RuntimeException | Error failure) {
                onWindow(() -> {
                    failed.accept(failure);
                    if (Fault.isUnexpected(failure)) {
                        // A screen may only note it in a corner, or drop it for a newer request.
                        onFailure.accept(failure);
                    }
                });
            }
        });
    }

    /** Waits for edits that are still being saved. */
    @Override
    public void close() {
        closed = true;
        compute.shutdown();
        store.shutdown();
        try {
            store.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void onWindow(Runnable action) {
        Platform.runLater(() -> {
            if (!closed) {
                action.run();
            }
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "liftplan-worker");
        thread.setDaemon(true);
        return thread;
    }
}
