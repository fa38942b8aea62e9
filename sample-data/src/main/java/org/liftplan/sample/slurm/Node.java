package org.liftplan.sample.slurm;

import java.util.ArrayList;
import java.util.List;

/**
 * One machine, which starts its jobs in the order that they were booked. Nothing starts before the latest booking, so
 * only the jobs that are running at that moment need to be remembered.
 */
final class Node {
    private record Booking(Resources held, long end) {}

    private final List<Booking> byEnd = new ArrayList<>();
    final int number;
    private Resources free;
    private long latestStart;

    Node(int number, Resources capacity) {
        this.number = number;
        this.free = capacity;
    }

    long earliestStart(Resources need, long notBefore) {
        long start = Math.max(notBefore, latestStart);
        Resources available = free;
        for (int next = 0; !available.covers(need); next++) {
            Booking ending = byEnd.get(next);
            available = available.plus(ending.held());
            start = Math.max(start, ending.end());
        }
        return start;
    }

    /** Books a job. {@code start} must not be before {@link #earliestStart}. */
    void book(Resources need, long start, long end) {
        while (!byEnd.isEmpty() && byEnd.get(0).end() <= start) {
            free = free.plus(byEnd.remove(0).held());
        }
        int position = 0;
        while (position < byEnd.size() && byEnd.get(position).end() <= end) {
            position++;
        }
        byEnd.add(position, new Booking(need, end));
        free = free.minus(need);
        latestStart = start;
    }
}
