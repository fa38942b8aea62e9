package org.liftplan.core.task;

import java.util.concurrent.CancellationException;

/** Watches long work and may cancel it. Cancelling is a flag, because an interrupt closes any file that the thread is using. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, fraction) -> {};

    /** Called from any thread, with how far the named stage has come, from 0 to 1. */
    void report(String stage, double fraction);

    default boolean cancelled() {
        return false;
    }

    /** For a step whose own stages are of no interest: it reports nothing, and is cancelled with this. */
    default Progress silent() {
        return reportingTo(NONE);
    }

    /** For a step whose reports {@code listener} turns into those of the whole work. It is cancelled with this. */
    default Progress reportingTo(Progress listener) {
        Progress whole = this;
        return new Progress() {
            @Override
            public void report(String stage, double fraction) {
                listener.report(stage, fraction);
            }

            @Override
            public boolean cancelled() {
                return whole.cancelled();
            }
        };
    }

    /** Reports, and ends the work here if it has been cancelled. */
    default void advance(String stage, double fraction) {
        if (cancelled()) {
            throw new CancellationException(stage);
        }
        report(stage, fraction);
    }
}
