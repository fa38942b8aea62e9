package org.liftplan.core.estimate.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.liftplan.core.estimate.placement.Requests.Request;
import org.liftplan.core.task.Progress;
import org.liftplan.core.workload.columns.ColumnPages;

/**
 * Runs scheduled on fixed nodes by EASY backfill. They start in order of arrival, but a later run goes ahead if the time
 * limits show that it cannot delay the first. A run that has waited too long, or that the nodes could never hold, leaves.
 */
final class Backfill {
    /** How many different requests one pass looks at. Slurm bounds its own passes too, by default to 500 jobs. */
    private static final int DEEPEST = 2000;

    private final Requests runs;
    private final double longestWait;
    private final FixedNodes nodes;
    private final Reservation reservation;
    private final int[][] groupsOfKind;
    private final EventHeap ends = new EventHeap();

    /** When each run started or left the queue; infinite until then. */
    private final double[] dequeued;

    private final BitSet left = new BitSet();
    private final int[] hosts;

    /** The earliest waiting run of each request, packed above the request's number, in order of arrival. */
    private final long[] queue;

    private final boolean[] isQueued;
    private int queued;

    /** The queue up to here was found unable to start, and nothing has changed for it since. */
    private int examined;

    /** A request that found no room needs a node on which some has been freed since. These are the most on any such node. */
    private final boolean[] foundNoRoom;

    private final BitSet freed = new BitSet();
    private int freedCpus;
    private int freedMib;
    private int freedGpus;

    private boolean promised;
    private int arrived;
    private double now;

    /** {@code longestWait} is in seconds, and may be infinite. */
    Backfill(Requests runs, List<FixedNodes.Group> groups, double longestWait) {
        this.runs = runs;
        this.longestWait = longestWait;
        nodes = new FixedNodes(groups);
        hosts = new int[runs.firstHost[runs.size()]];
        reservation = new Reservation(runs, nodes, hosts);
        groupsOfKind = runs.kinds.stream().map(nodes::groupsFor).toArray(int[][]::new);
        dequeued = new double[runs.size()];
        Arrays.fill(dequeued, Double.POSITIVE_INFINITY);
        queue = new long[runs.kinds.size()];
        isQueued = new boolean[runs.kinds.size()];
        foundNoRoom = new boolean[runs.kinds.size()];
    }

    /** Plays every run. It gives up, with false, once more than {@code mostLate} have waited over {@code lateSeconds}. */
    boolean play(double lateSeconds, double mostLate, Progress progress) {
        int judged = 0;
        int late = 0;
        for (long instants = 0; arrived < runs.size() || queued > 0; instants++) {
            if (instants % ColumnPages.ROWS == 0) {
                progress.advance(Replay.STAGE, (double) arrived / runs.size());
            }
            now = nextInstant();
            for (; judged < arrived && (double) runs.arrivals[judged] + lateSeconds < now; judged++) {
                late += dequeued[judged] - (double) runs.arrivals[judged] > lateSeconds ? 1 : 0;
            }
            if (late > mostLate) {
                return false;
            }
            release();
            admit();
            schedule();
            if (queued > 0 && deadline() <= now) {
                while (queued > 0 && deadline() <= now) {
                    left.set(dequeue(0));
                }
                changed();
                schedule();
            }
        }
        return true;
    }

    /** When a run started, or when it {@link #hasLeft left}. */
    double dequeued(int run) {
        return dequeued[run];
    }

    boolean hasLeft(int run) {
        return left.get(run);
    }

    boolean couldHold(int run) {
        return groupsOfKind[runs.kindOf[run]].length > 0;
    }

    /** The nodes of every run, one run after another. Those of a run that left mean nothing. */
    int[] hosts() {
        return hosts;
    }

    private double nextInstant() {
        double next = arrived < runs.size() ? (double) runs.arrivals[arrived] : Double.POSITIVE_INFINITY;
        return queued == 0 ? next : Math.min(Math.min(next, deadline()), ends.nextTime());
    }

    private double deadline() {
        return (double) runs.arrivals[runAt(0)] + longestWait;
    }

    private void release() {
        while (!ends.isEmpty() && ends.nextTime() <= now) {
            int run = (int) ends.take();
            for (int host = runs.firstHost[run]; host < runs.firstHost[run + 1]; host++) {
                int node = hosts[host];
                nodes.free(node, runs.of(run), 1);
                freed.set(node);
            }
            reservation.finished(run);
            changed();
        }
    }

    private void admit() {
        for (; arrived < runs.size() && (double) runs.arrivals[arrived] <= now; arrived++) {
            int kind = runs.kindOf[arrived];
            if (groupsOfKind[kind].length == 0) {
                dequeued[arrived] = (double) runs.arrivals[arrived];
                left.set(arrived);
            } else if (!isQueued[kind]) {
                isQueued[kind] = true;
                foundNoRoom[kind] = false;
                queue[queued++] = ((long) arrived << 32) | kind;
            }
        }
    }

    private void changed() {
        examined = 0;
        promised = false;
    }

    private void schedule() {
        int place = examined;
        measureFreed();
        while (place < Math.min(queued, DEEPEST)) {
            if (canStart(place)) {
                start(place);
                measureFreed();
            } else {
                place++;
            }
        }
        examined = place;
        freed.clear();
    }

    private void measureFreed() {
        freedCpus = -1;
        freedMib = -1;
        freedGpus = -1;
        for (int node = queued == 0 ? -1 : freed.nextSetBit(0); node >= 0; node = freed.nextSetBit(node + 1)) {
            freedCpus = Math.max(freedCpus, nodes.room(node).cpus(node));
            freedMib = Math.max(freedMib, nodes.room(node).mib(node));
            freedGpus = Math.max(freedGpus, nodes.room(node).gpus(node));
        }
    }

    /** Leaves the nodes that it found among the run's hosts. */
    private boolean canStart(int place) {
        int kind = (int) queue[place];
        Request request = runs.kinds.get(kind);
        if (foundNoRoom[kind]
                && (request.cpus() > freedCpus || request.mib() > freedMib || request.gpus() > freedGpus)) {
            return false;
        }
        int run = runAt(place);
        foundNoRoom[kind] = find(run, FreeRoom.ANY) < request.nodes();
        if (foundNoRoom[kind] || place == 0) {
            return !foundNoRoom[kind];
        }
        if (!promised) {
            Request first = runs.of(runAt(0));
            reservation.make(first, first.nodes() == 1 ? 0 : find(runAt(0), FreeRoom.ANY));
            promised = true;
        }
        if (reservation.endsInTime(request, now)) {
            return true;
        }
        int[] spare = {reservation.spareNodes()};
        return find(run, node -> !reservation.spoils(node, request) || spare[0]-- > 0) == request.nodes();
    }

    private int find(int run, IntPredicate allowed) {
        return nodes.find(runs.of(run), groupsOfKind[runs.kindOf[run]], allowed, hosts, runs.firstHost[run]);
    }

    private void start(int place) {
        int run = dequeue(place);
        for (int host = runs.firstHost[run]; host < runs.firstHost[run + 1]; host++) {
            if (place > 0) {
                reservation.backfill(hosts[host], runs.of(run), now);
            }
            nodes.free(hosts[host], runs.of(run), -1);
        }
        reservation.started(run, now);
        ends.add(now + runs.seconds[run], run);
    }

    /** Takes a run off the queue, where the next with the same request takes its own place. */
    private int dequeue(int place) {
        int run = runAt(place);
        int kind = (int) queue[place];
        dequeued[run] = now;
        int next = runs.nextAlike[run];
        if (next < arrived) {
            long entry = ((long) next << 32) | kind;
            int at = -Arrays.binarySearch(queue, place + 1, queued, entry) - 2;
            System.arraycopy(queue, place + 1, queue, place, at - place);
            queue[at] = entry;
            // It may now lie too deep for a pass, which would then miss room that is freed.
            foundNoRoom[kind] = false;
        } else {
            System.arraycopy(queue, place + 1, queue, place, --queued - place);
            isQueued[kind] = false;
        }
        return run;
    }

    private int runAt(int place) {
        return (int) (queue[place] >> 32);
    }
}
