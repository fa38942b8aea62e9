package org.liftplan.sample.hadoop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Fair Scheduler under the sample's allocation file. Free room goes to the queue that holds the least for its
 * weight, and there to the application that holds the least. The file sets no timeout, so nothing is ever preempted.
 */
final class FairAllocator {
    private static final int HEARTBEAT_MILLIS = 437;

    private final List<WorkerNode> nodes;
    private final EventClock clock;
    private final RmLogWriter log;
    private final List<AppMaster> active = new ArrayList<>();

    private final Map<TeamQueue, Long> queueMib = new EnumMap<>(TeamQueue.class);
    private final Comparator<AppMaster> neediestFirst = Comparator.<AppMaster>comparingDouble(
                    app -> (double) heldBy(app.run.queue) / app.run.queue.weight)
            .thenComparingInt(app -> app.run.heldMib);
    private int nextNode;
    private boolean heartbeatDue;

    FairAllocator(List<WorkerNode> nodes, EventClock clock, RmLogWriter log) {
        this.nodes = nodes;
        this.clock = clock;
        this.log = log;
    }

    void admit(AppMaster app) {
        active.add(app);
        log.submitted(app.run, active.size());
        reconsider();
    }

    /** Takes back all that an application still holds, its master last. */
    void dismiss(AppMaster app) {
        AppRun run = app.run;
        active.remove(app);
        log.ending(run);
        unreserve(run);
        for (int i = run.containers.size() - 1; i >= 0; i--) {
            if (run.containers.get(i).end == Container.HELD) {
                release(run, run.containers.get(i));
            }
        }
        log.ended(run);
    }

    void release(AppRun run, Container container) {
        container.end = clock.now();
        container.node.used = container.node.used.minus(container.room);
        container.node.containers--;
        charge(run, -container.room.memoryMib());
        log.released(run, container);
        reconsider();
    }

    /** Schedules another round of allocation. Call it when demand has changed. */
    void reconsider() {
        if (!heartbeatDue) {
            heartbeatDue = true;
            clock.after(HEARTBEAT_MILLIS, this::heartbeat);
        }
    }

    private void heartbeat() {
        heartbeatDue = false;
        active.stream().filter(app -> app.wanted() == null).forEach(app -> unreserve(app.run));
        boolean granted = true;
        while (granted) {
            active.sort(neediestFirst);
            granted = grantOne();
        }
    }

    private boolean grantOne() {
        for (AppMaster app : active) {
            Resources wanted = app.wanted();
            if (wanted == null || heldBy(app.run.queue) + wanted.memoryMib() > mostFor(app.run.queue)) {
                continue;
            }
            WorkerNode node = nodeWithRoom(app.run, wanted);
            if (node != null) {
                grant(app, node, wanted);
                return true;
            }
            if (app.run.reserved == null && app.run.heldMib < shareOf(app)) {
                reserve(app.run);
            }
        }
        return false;
    }

    /** Finds a node for a container. Nodes are tried in turn, which spreads an application over them. */
    private @Nullable WorkerNode nodeWithRoom(AppRun run, Resources wanted) {
        if (run.reserved != null && run.reserved.free().covers(wanted)) {
            return run.reserved;
        }
        for (int tried = 0; tried < nodes.size(); tried++) {
            nextNode = (nextNode + 1) % nodes.size();
            WorkerNode node = nodes.get(nextNode);
            if (node.reservedFor == null && node.free().covers(wanted)) {
                return node;
            }
        }
        return null;
    }

    private void grant(AppMaster app, WorkerNode node, Resources room) {
        AppRun run = app.run;
        boolean wasReserved = node.equals(run.reserved);
        String id = wasReserved ? run.reservedId : run.nextContainerId();
        var container = new Container(id, node, room, clock.now());
        run.containers.add(container);
        app.granted(container);
        if (wasReserved || app.wanted() == null) {
            unreserve(run);
        }
        node.used = node.used.plus(room);
        node.containers++;
        charge(run, room.memoryMib());
        log.allocated(run, container);
    }

    private void reserve(AppRun run) {
        // The master must be the first container, so only a running application reserves.
        if (run.containers.isEmpty()) {
            return;
        }
        nodes.stream()
                .filter(node -> node.reservedFor == null)
                .min(Comparator.comparingInt(node -> node.used.memoryMib()))
                .ifPresent(node -> {
                    node.reservedFor = run;
                    run.reserved = node;
                    run.reservedId = run.nextContainerId();
                    log.reserved(run, node, run.reservedId);
                });
    }

    private void unreserve(AppRun run) {
        if (run.reserved != null) {
            run.reserved.reservedFor = null;
            log.unreserved(run, run.reserved);
            run.reserved = null;
        }
    }

    /** The application's instantaneous share. The one maximum binds only when its queue is almost alone. */
    private long shareOf(AppMaster app) {
        TeamQueue queue = app.run.queue;
        int weights = active.stream()
                .map(other -> other.run.queue)
                .distinct()
                .mapToInt(other -> other.weight)
                .sum();
        long siblings =
                active.stream().filter(other -> other.run.queue == queue).count();
        return Math.min(mostFor(queue), clusterMib() * queue.weight / weights) / siblings;
    }

    private long mostFor(TeamQueue queue) {
        return clusterMib() * queue.mostPercent / 100;
    }

    private long clusterMib() {
        return (long) nodes.size() * HadoopSite.NODE.memoryMib();
    }

    private long heldBy(TeamQueue queue) {
        return queueMib.getOrDefault(queue, 0L);
    }

    private void charge(AppRun run, int mib) {
        run.heldMib += mib;
        queueMib.merge(run.queue, (long) mib, Long::sum);
    }
}
