package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.BitSet;
import org.liftplan.core.estimate.placement.Requests.Request;

/**
 * The promise that EASY backfill makes to the first run in the queue: the earliest time at which the time limits of the
 * running jobs leave it room, and what each node will have free then.
 */
final class Reservation {
    private static final int RUN_BITS = 31;

    private final Requests runs;
    private final FixedNodes nodes;
    private final int[] hosts;
    private final BitSet finished = new BitSet();

    /** Started runs, each packed under the second at which its limit ends. The first {@code sorted} are in order. */
    private long[] due = new long[64];

    private int sorted;
    private int size;
    private int running;

    /** What a node has free at the promised time. It is looked up when first needed, and holds while its stamp is the latest. */
    private final int[] laterCpus;

    private final int[] laterMib;
    private final int[] laterGpus;
    private final int[] stamps;
    private int stamp;

    private Request first = new Request(0, 0, 0, 0, 0, 0);
    private long time;
    private int spareNodes;

    Reservation(Requests runs, FixedNodes nodes, int[] hosts) {
        this.runs = runs;
        this.nodes = nodes;
        this.hosts = hosts;
        laterCpus = new int[nodes.size()];
        laterMib = new int[nodes.size()];
        laterGpus = new int[nodes.size()];
        stamps = new int[nodes.size()];
    }

    void started(int run, double now) {
        if (size == due.length) {
            due = Arrays.copyOf(due, size * 2);
        }
        due[size++] = (dueAt(runs.of(run), now) << RUN_BITS) | run;
        running++;
    }

    void finished(int run) {
        finished.set(run);
        if (--running < size / 2 - 8) {
            dropFinished();
        }
    }

    /** Makes the promise to a request for which too few nodes, {@code withRoom}, have room now. */
    void make(Request request, int withRoom) {
        first = request;
        stamp++;
        sortNewRuns();
        spareNodes = withRoom - request.nodes();
        // Every run that is due at the promised instant counts.
        for (int i = 0; i < size && (spareNodes < 0 || due[i] >> RUN_BITS == time); i++) {
            int run = runOf(due[i]);
            if (!finished.get(run)) {
                time = due[i] >> RUN_BITS;
                Request leaving = runs.of(run);
                for (int host = runs.firstHost[run]; host < runs.firstHost[run + 1]; host++) {
                    int node = hosts[host];
                    lookUp(node);
                    boolean had = holdsFirst(node, 0, 0, 0);
                    gain(node, leaving, 1);
                    spareNodes += !had && holdsFirst(node, 0, 0, 0) ? 1 : 0;
                }
            }
        }
    }

    boolean endsInTime(Request request, double now) {
        return dueAt(request, now) <= time;
    }

    /** How many nodes will hold the first run at the promised time, beyond those that it needs. */
    int spareNodes() {
        return spareNodes;
    }

    /** Whether a request that outlasts the promised time would keep the first run off a node that could have held it. */
    boolean spoils(int node, Request request) {
        lookUp(node);
        return holdsFirst(node, 0, 0, 0) && !holdsFirst(node, request.cpus(), request.mib(), request.gpus());
    }

    /** Keeps the promise true for a run that is about to take its room on a node. */
    void backfill(int node, Request request, double now) {
        lookUp(node);
        if (!endsInTime(request, now)) {
            spareNodes -= spoils(node, request) ? 1 : 0;
            gain(node, request, -1);
        }
    }

    /** A node that does not serve the first run's partition is given too few CPUs ever to hold it. */
    private void lookUp(int node) {
        if (stamps[node] != stamp) {
            stamps[node] = stamp;
            FreeRoom room = nodes.room(node);
            laterCpus[node] = nodes.serves(node, first) ? room.cpus(node) : Integer.MIN_VALUE / 2;
            laterMib[node] = room.mib(node);
            laterGpus[node] = room.gpus(node);
        }
    }

    private boolean holdsFirst(int node, int lessCpus, int lessMib, int lessGpus) {
        return laterCpus[node] - lessCpus >= first.cpus()
                && laterMib[node] - lessMib >= first.mib()
                && laterGpus[node] - lessGpus >= first.gpus();
    }

    private void gain(int node, Request request, int sign) {
        laterCpus[node] += sign * request.cpus();
        laterMib[node] += sign * request.mib();
        laterGpus[node] += sign * request.gpus();
    }

    /** The order is kept only when a promise needs it, which is seldom on a cluster with room. */
    private void sortNewRuns() {
        for (; sorted < size; sorted++) {
            long entry = due[sorted];
            int at = -Arrays.binarySearch(due, 0, sorted, entry) - 1;
            System.arraycopy(due, at, due, at + 1, sorted - at);
            due[at] = entry;
        }
    }

    private void dropFinished() {
        int kept = 0;
        int keptSorted = 0;
        for (int i = 0; i < size; i++) {
            if (!finished.get(runOf(due[i]))) {
                due[kept++] = due[i];
                keptSorted += i < sorted ? 1 : 0;
            }
        }
        size = kept;
        sorted = keptSorted;
    }

    /** In seconds from the first arrival, and capped so that it can be packed. */
    private long dueAt(Request request, double now) {
        return Math.min((1L << (63 - RUN_BITS)) - 1, (long) Math.ceil(now) - runs.arrivals[0] + request.limitSeconds());
    }

    private static int runOf(long entry) {
        return (int) (entry & Integer.MAX_VALUE);
    }
}
