package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.stream.IntStream;

/** When each node of a pool booted, was ready for work and stopped, in epoch seconds. */
public final class NodeTimes {
    private double[] booted = new double[16];
    private double[] ready = new double[16];
    private double[] stopped = new double[16];
    private int size;

    NodeTimes() {}

    int add(double bootTime, double readyTime) {
        if (size == booted.length) {
            booted = Arrays.copyOf(booted, size * 2);
            ready = Arrays.copyOf(ready, size * 2);
            stopped = Arrays.copyOf(stopped, size * 2);
        }
        booted[size] = bootTime;
        ready[size] = readyTime;
        return size++;
    }

    void stopNoSoonerThan(int node, double time) {
        stopped[node] = Math.max(stopped[node], time);
    }

    public int size() {
        return size;
    }

    public double booted(int node) {
        return booted[node];
    }

    public double ready(int node) {
        return ready[node];
    }

    public double stopped(int node) {
        return stopped[node];
    }

    public double upHours() {
        return IntStream.range(0, size)
                        .mapToDouble(node -> stopped[node] - booted[node])
                        .sum()
                / 3600;
    }
}
