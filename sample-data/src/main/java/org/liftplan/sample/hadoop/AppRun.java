package org.liftplan.sample.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.liftplan.sample.Digits;

/** One application: who submitted it, and what it has held and done so far. */
final class AppRun {
    /** The names are YARN's final statuses. */
    enum Ending {
        SUCCEEDED,
        FAILED,
        KILLED
    }

    /** A task for each core of a worker. The slowest takes from the start to the end. */
    record Batch(int stage, Lease worker, long start, long end) {}

    final Habit habit;
    final String name;
    final String user;
    final long submitted;
    final String id;
    final String attemptId;

    /** The master's first. */
    final List<Lease> leases = new ArrayList<>();

    final List<Batch> batches = new ArrayList<>();
    Ending ending = Ending.SUCCEEDED;
    long finished = Lease.HELD;
    int heldMib;

    private final String key;
    private int containerIds;

    AppRun(int sequence, Habit habit, String name, String user, long submitted) {
        this.habit = habit;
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

    Lease master() {
        return leases.get(0);
    }

    long memoryMibSeconds() {
        return booked(Room::memoryMib);
    }

    long vcoreSeconds() {
        return booked(Room::vcores);
    }

    /** The ResourceManager rounds each container down. */
    private long booked(ToIntFunction<Room> resource) {
        return leases.stream()
                .mapToLong(lease -> resource.applyAsInt(lease.room) * (lease.end - lease.start) / 1000)
                .sum();
    }
}
