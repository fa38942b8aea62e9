package org.liftplan.core.estimate.placement;

import java.util.Arrays;

/** Events in order of time, without an object for each. */
final class EventHeap {
    private double[] times = new double[64];
    private long[] events = new long[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    double nextTime() {
        return times[0];
    }

    void add(double time, long event) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size * 2);
            events = Arrays.copyOf(events, size * 2);
        }
        int at = size++;
        while (at > 0 && times[(at - 1) / 2] > time) {
            at = move((at - 1) / 2, at);
        }
        times[at] = time;
        events[at] = event;
    }

    long take() {
        long first = events[0];
        size--;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            int earlier = child + 1 < size && times[child + 1] < times[child] ? child + 1 : child;
            if (times[earlier] >= times[size]) {
                break;
            }
            at = move(earlier, at);
        }
        move(size, at);
        return first;
    }

    private int move(int from, int to) {
        times[to] = times[from];
        events[to] = events[from];
        return from;
    }
}
