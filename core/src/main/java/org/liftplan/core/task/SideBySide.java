package org.liftplan.core.task;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Does a few long pieces of work on all cores. Each core takes the next piece when it is free, since they differ in length. */
public final class SideBySide {
    private SideBySide() {}

    /** The results in the order of the items. If any fails, no more are begun, and the failure of the first is thrown. */
    public static <T, R> List<R> map(List<T> items, String stage, Progress progress, Function<T, R> work) {
        return map(items, items.size(), stage, progress, work);
    }

    /** The same, with a limit on the pieces in hand, for those that need much memory. */
    public static <T, R> List<R> map(List<T> items, int atOnce, String stage, Progress progress, Function<T, R> work) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        AtomicReferenceArray<RuntimeException> failures = new AtomicReferenceArray<>(items.size());
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        IntStream.range(
                        0,
                        Math.min(
                                Math.min(atOnce, items.size()),
                                Runtime.getRuntime().availableProcessors()))
                .parallel()
                .forEach(core -> {
                    for (int item = next.getAndIncrement(); item < items.size(); item = next.getAndIncrement()) {
                        try {
                            progress.advance(stage, (double) done.get() / items.size());
                            results.set(item, work.apply(items.get(item)));
                            done.incrementAndGet();
                        } catch (RuntimeException failure) {
                            failures.set(item, failure);
                            next.set(items.size());
                        }
                    }
                });
        for (int item = 0; item < items.size(); item++) {
            if (failures.get(item) != null) {
                throw failures.get(item);
            }
        }
        progress.advance(stage, 1);
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }
}
