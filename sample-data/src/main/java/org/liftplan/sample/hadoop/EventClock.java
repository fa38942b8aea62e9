package org.liftplan.sample.hadoop;

import java.util.Comparator;
import java.util.PriorityQueue;

/** Simulated time, in epoch milliseconds, and what is due to happen. */
final class EventClock {
    private record Due(long time, long order, Runnable action) {}

    private final PriorityQueue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingLong(Due::order));
    private long now;
    private long planned;

    EventClock(long start) {
        now = start;
    }

    long now() {
        return now;
    }

    void at(long time, Runnable action) {
        agenda.add(new Due(time, planned++, action));
    }

    void after(long millis, Runnable action) {
        at(now + millis, action);
    }

    void runUntil(long end) {
        while (!agenda.isEmpty() && agenda.element().time() < end) {
            Due due = agenda.remove();
            now = Math.max(now, due.time());
            due.action().run();
        }
    }
}
