package org.liftplan.core.estimate.placement;

import java.util.Arrays;

/** Events in order of time, without an object for each. */
final class EventHeap {
    /** The bits of each time, which are in the same order as the times, and can be compared without a branch. */
    private long[] times = new long[64];

    private long[] events = new long[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    double nextTime() {
        return Double.longBitsToDouble(times[0]);
    }

    /** No time is negative. */
    void add(double time, long event) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size * 2);
            events = Arrays.copyOf(events, size * 2);
        }
        raise(size++, Double.doubleToRawLongBits(time), event);
    }

    /** Moves the gap down to a leaf and the last event up from there, since no processor can foresee which child is earlier. */
    long take() {
        long first = events[0];
        int last = --size;
        int at = 0;
        for (int child = 1; child < last; child = 2 * at + 1) {
            int right = Math.min(child + 1, last - 1);
            at = move(child + (int) ((times[right] - times[child]) >>> 63), at);
        }
        raise(at, times[last], events[last]);
        return first;
    }

    private void raise(int gap, long time, long event) {
        int at = gap;
        while (at > 0 && times[(at - 1) >> 1] > time) {
            at = move((at - 1) >> 1, at);
        }
        times[at] = time;
        events[at] = event;
    }

    private int move(int from, int to) {
        times[to] = times[from];
        events[to] = events[from];
        return from;
    }
}
