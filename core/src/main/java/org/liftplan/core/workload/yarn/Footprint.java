package org.liftplan.core.workload.yarn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What one application held over time, from the best evidence that there is. Stretches may overlap. */
public record Footprint(Basis basis, List<Stretch> stretches) {
    private static final Footprint NONE = new Footprint(Basis.NONE, List.of());

    /** Complete container lines rebuild the memory total within 0.1%, apart from each container's part of a second. */
    private static final double TOLERANCE = 0.02;

    /** What the stretches were made from. */
    public enum Basis {
        /** A stretch for each container, as booked. */
        CONTAINERS,
        /** One stretch: the booked totals spread over the application's life, which hides its peaks. */
        AVERAGE,
        /** A stretch for each Spark executor and application master, as requested. YARN booked at least that. */
        EXECUTORS,
        NONE
    }

    /** {@code master} marks an application master. */
    public record Stretch(long startMillis, long endMillis, double memoryMib, double vcores, boolean master) {
        public double seconds() {
            return (endMillis - startMillis) / 1000.0;
        }
    }

    /** As YARN booked it where that is known, and otherwise as Spark asked for it. */
    public static Footprint of(Application application) {
        return of(application, Application.UNKNOWN);
    }

    /** The same, where an application without an end is known to have run up to a time, or {@link Application#UNKNOWN}. */
    public static Footprint of(Application application, long runsUntil) {
        boolean open = application.endMillis() == Application.UNKNOWN && !application.hasEnded();
        long end = open ? runsUntil : application.endMillis();
        Application.Booked booked = application.booked();
        long start = startOf(application);
        Footprint seen = ofContainers(application);
        if (seen.basis == Basis.NONE && booked != null && start != Application.UNKNOWN && end > start) {
            double seconds = (end - start) / 1000.0;
            return new Footprint(
                    Basis.AVERAGE,
                    List.of(new Stretch(
                            start, end, booked.memoryMibSeconds() / seconds, booked.vcoreSeconds() / seconds, false)));
        }
        seen = seen.basis == Basis.NONE ? ofExecutors(application) : seen;
        return open ? seen.heldUntil(runsUntil) : seen;
    }

    /** From the event logs alone, with the executors' real cores. */
    public static Footprint ofExecutors(Application application) {
        List<Stretch> stretches = new ArrayList<>();
        for (SparkAttempt attempt : application.spark()) {
            SparkShape shape = attempt.shape();
            if (attempt.startMillis() != Application.UNKNOWN && attempt.lastMillis() > attempt.startMillis()) {
                stretches.add(new Stretch(
                        attempt.startMillis(),
                        attempt.lastMillis(),
                        (double) shape.master().memoryMib(),
                        shape.master().cores(),
                        true));
            }
            for (SparkAttempt.Executor executor : attempt.executors()) {
                stretches.add(new Stretch(
                        executor.startMillis(),
                        executor.endMillis(),
                        (double) shape.executor().memoryMib(),
                        executor.cores(),
                        false));
            }
        }
        return stretches.isEmpty() ? NONE : new Footprint(Basis.EXECUTORS, stretches);
    }

    /** When an application began to hold something, or failing that was submitted. */
    public static long startOf(Application application) {
        return application.startMillis() == Application.UNKNOWN
                ? application.submitMillis()
                : application.startMillis();
    }

    /** When the last stretch ends; {@link Application#UNKNOWN} where there is none. */
    public long endMillis() {
        return stretches.stream().mapToLong(Stretch::endMillis).max().orElse(Application.UNKNOWN);
    }

    /** The footprint of an unfinished application that is taken to have kept what it held when it was last seen. */
    public Footprint heldUntil(long millis) {
        long last = endMillis();
        UnaryOperator<Stretch> held = each -> each.endMillis < last || millis <= last
                ? each
                : new Stretch(each.startMillis, millis, each.memoryMib, each.vcores, each.master);
        return new Footprint(basis, stretches.stream().map(held).toList());
    }

    public double memoryMibSeconds() {
        return stretches.stream()
                .mapToDouble(stretch -> stretch.memoryMib() * stretch.seconds())
                .sum();
    }

    /** None where a container lacks its start or size, or the log missed some, so that they fall short of the total. */
    private static Footprint ofContainers(Application application) {
        long last = application.endMillis();
        for (Container container : last == Application.UNKNOWN ? application.containers() : Containers.NONE) {
            last = Math.max(last, Math.max(container.startMillis(), container.endMillis()));
        }
        List<Stretch> stretches = new ArrayList<>(application.containers().size());
        double slack = 0;
        for (Container container : application.containers()) {
            if (container.startMillis() == Application.UNKNOWN || container.memoryMib() == Application.UNKNOWN) {
                return NONE;
            }
            long end = container.endMillis() == Application.UNKNOWN ? last : container.endMillis();
            stretches.add(new Stretch(
                    container.startMillis(),
                    Math.max(container.startMillis(), end),
                    container.memoryMib(),
                    Math.max(0, container.vcores()),
                    container.master()));
            slack += container.memoryMib();
        }
        Footprint footprint = stretches.isEmpty() ? NONE : new Footprint(Basis.CONTAINERS, stretches);
        Application.Booked booked = application.booked();
        return booked != null
                        && application.stage() == Application.Stage.ENDED
                        && Math.abs(footprint.memoryMibSeconds() - (double) booked.memoryMibSeconds())
                                > slack + TOLERANCE * (double) booked.memoryMibSeconds()
                ? NONE
                : footprint;
    }
}
