package org.liftplan.core.estimate.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Runs as a scheduler sees them, in order of arrival. Runs that ask for the same thing share one {@link Request}, so a
 * scheduler that cannot start the first of them need not look at the others.
 */
final class Requests {
    static final int NONE = Integer.MAX_VALUE;

    final long[] arrivals;
    final double[] seconds;
    final List<Request> kinds = new ArrayList<>();
    final int[] kindOf;

    /** The next run with the same request, or {@link #NONE}. */
    final int[] nextAlike;

    /** Where each run's nodes begin in a list of the nodes of every run. The last entry is that list's length. */
    final int[] firstHost;

    /** What a run asks of each of its nodes, and for how long at most. {@code partition} is any number that names one. */
    record Request(int nodes, int cpus, int mib, int gpus, long limitSeconds, int partition) {}

    Requests(long[] arrivals, double[] seconds, IntFunction<Request> ofRun) {
        this.arrivals = arrivals;
        this.seconds = seconds;
        kindOf = new int[arrivals.length];
        firstHost = new int[arrivals.length + 1];
        Map<Request, Integer> known = new HashMap<>();
        for (int run = 0; run < arrivals.length; run++) {
            Request request = ofRun.apply(run);
            boolean repeats = run > 0 && request.equals(of(run - 1));
            kindOf[run] = repeats ? kindOf[run - 1] : known.computeIfAbsent(request, this::add);
            firstHost[run + 1] = firstHost[run] + request.nodes();
        }
        nextAlike = new int[arrivals.length];
        int[] next = new int[kinds.size()];
        Arrays.fill(next, NONE);
        for (int run = arrivals.length - 1; run >= 0; run--) {
            nextAlike[run] = next[kindOf[run]];
            next[kindOf[run]] = run;
        }
    }

    /**
     * The limit by which a run is scheduled. One that a run outlasted is raised to its time. Where none was recorded, the
     * run's time rounded up to a power of two of minutes stands in, since users ask for more than they need.
     */
    static long limitSeconds(int recordedMinutes, double seconds) {
        long minutes = Math.max(1, (long) Math.ceil(seconds / 60));
        return 60 * (recordedMinutes > 0 ? Math.max(recordedMinutes, minutes) : Long.highestOneBit(2 * minutes - 1));
    }

    int size() {
        return arrivals.length;
    }

    Request of(int run) {
        return kinds.get(kindOf[run]);
    }

    private int add(Request request) {
        kinds.add(request);
        return kinds.size() - 1;
    }
}
