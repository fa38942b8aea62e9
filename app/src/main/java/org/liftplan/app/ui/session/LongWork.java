package org.liftplan.app.ui.session;

import static org.liftplan.app.ui.text.Texts.text;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.liftplan.core.task.Progress;

/** Work that shows its progress and can be cancelled. Starting another piece cancels the one before. */
public final class LongWork {
    private final Workers workers;
    private final Executor executor;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper stage = new ReadOnlyStringWrapper("");
    private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper();
    private Watcher current = new Watcher();

    LongWork(Workers workers, Executor executor) {
        this.workers = workers;
        this.executor = executor;
    }

    /** {@code then} hears of all work that finishes, even if Cancel came too late to stop it. */
    public <T> void start(Function<Progress, T> work, Consumer<T> then, Consumer<Throwable> failed) {
        cancel();
        Watcher watcher = new Watcher();
        current = watcher;
        stage.set(text("session.starting"));
        fraction.set(0);
        running.set(true);
        workers.run(
                executor,
                () -> work.apply(watcher),
                result -> watcher.end(() -> then.accept(result)),
                failure -> watcher.end(() -> {
                    if (!(failure instanceof CancellationException)) {
                        failed.accept(failure);
                    }
                }));
    }

    public void cancel() {
        current.cancelled = true;
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty stageProperty() {
        return stage.getReadOnlyProperty();
    }

    public ReadOnlyDoubleProperty fractionProperty() {
        return fraction.getReadOnlyProperty();
    }

    private final class Watcher implements Progress {
        private volatile boolean cancelled;

        @Override
        public void report(String stageNow, double fractionNow) {
            Platform.runLater(() -> {
                if (equals(current)) {
                    stage.set(stageNow);
                    fraction.set(fractionNow);
                }
            });
        }

        @Override
        public boolean cancelled() {
            return cancelled || workers.isClosed();
        }

        void end(Runnable deliver) {
            if (equals(current)) {
                running.set(false);
                deliver.run();
            }
        }
    }
}
