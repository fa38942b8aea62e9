package org.liftplan.core.support;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A large value that is worked out when first asked for, let go when memory runs short, and then worked out again. */
public final class SoftValue<T> {
    private volatile SoftReference<@Nullable T> known = new SoftReference<>(null);

    /** The work must give an equal value each time. Threads that ask at once share one result. */
    public T get(Supplier<T> work) {
        T value = known.get();
        return value == null ? workOut(work) : value;
    }

    private synchronized T workOut(Supplier<T> work) {
        T value = known.get();
        if (value == null) {
            value = work.get();
            known = new SoftReference<>(value);
        }
        return value;
    }
}
