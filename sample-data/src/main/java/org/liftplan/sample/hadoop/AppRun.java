package org.liftplan.sample.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.liftplan.sample.Digits;

/** One application: who submitted it, and what it has held and done so far. */
final class AppRun {
    /** How an application ended, under the names of YARN's final statuses. */
    enum Ending {
        SUCCEEDED,
        FAILED,
        KILLED
    }

    /** A task for each core of a worker. The slowest takes from the start to the end. */
    record Batch(int stage, Container worker, long start, long end) {}

    final RecurringApp recurring;
    final TeamQueue queue;
    final String name;
    final String user;
    final long submitted;
    final String id;
    final String attemptId;

    /** Its containers, with the master's first. */
    final List<Container> containers = new ArrayList<>();

    final List<Batch> batches = new ArrayList<>();
    Ending ending = Ending.SUCCEEDED;
    long finished = Container.HELD;
    int heldMib;

    /** The node that is kept for its next container, which already has its id. */
    @Nullable
    WorkerNode reserved;

    String reservedId = "";

    private final String key;
    private int containerIds;

    AppRun(int sequence, RecurringApp recurring, String name, String user, long submitted) {
        this.recurring = recurring;
        queue = recurring.queue();
        this.name = name;
        this.user = user;
        this.submitted = submitted;
        key = HadoopSite.STARTED + "_" + Digits.padded(sequence, 4);
        id = "application_" + key;
        attemptId = "appattempt_" + key + "_000001";
    }

    String nextContainerId() {
        return "container_" + key + "_01_" + Digits.padded(++containerIds, 6);
    }

    Container master() {
        return containers.get(0);
    }

    long memoryMibSeconds() {
        return booked(Resources::memoryMib);
    }

    long vcoreSeconds() {
        return booked(Resources::vcores);
    }

    /** The resource-seconds of all its containers. The ResourceManager rounds each container's down. */
    private long booked(ToIntFunction<Resources> resource) {
        return containers.stream()
                .mapToLong(container -> resource.applyAsInt(container.room) * (container.end - container.start) / 1000)
                .sum();
    }
}
