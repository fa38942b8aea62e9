package org.liftplan.core.workload.yarn;

import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

import java.util.Comparator;
import java.util.List;
import org.liftplan.core.workload.yarn.Application.Source;

/** Puts right a log that was imported alone and read in the wrong zone, once another import gives the same event in epoch time. */
final class LogShift {
    private static final long QUARTER_HOUR = 900_000;

    /** How long after an event its line may have been written. */
    private static final long LAG = 120_000;

    /** Between the zones that are furthest apart. */
    private static final long FURTHEST = 26 * 4 * QUARTER_HOUR;

    private LogShift() {}

    static List<Application> aligned(List<Application> sightings) {
        Application exact = sightings.stream()
                .filter(LogShift::isExact)
                .max(Comparator.comparing(Application::stage).thenComparing(Application::source))
                .orElse(null);
        return exact == null
                ? sightings
                : sightings.stream()
                        .map(seen -> isExact(seen) ? seen : aligned(seen, exact))
                        .toList();
    }

    static long of(long time, long shift) {
        return time == UNKNOWN ? UNKNOWN : time + shift;
    }

    private static boolean isExact(Application seen) {
        return seen.source().compareTo(Source.STATUS) >= 0;
    }

    private static Application aligned(Application seen, Application exact) {
        // An event log's end is exact. It has no time of submission, so any is a log's.
        boolean endIsLogged = seen.source() != Source.EVENT_LOG;
        long shift = seen.submitMillis() != UNKNOWN
                ? between(seen.submitMillis(), exact.submitMillis())
                : endIsLogged ? between(seen.endMillis(), exact.endMillis()) : 0;
        return shift == 0
                ? seen
                : new Application(
                        seen.id(),
                        seen.source(),
                        seen.name(),
                        seen.user(),
                        seen.queue(),
                        seen.type(),
                        seen.stage(),
                        seen.outcome(),
                        of(seen.submitMillis(), shift),
                        seen.spark().isEmpty() ? of(seen.startMillis(), shift) : seen.startMillis(),
                        endIsLogged ? of(seen.endMillis(), shift) : seen.endMillis(),
                        seen.booked(),
                        seen.preemptedContainers(),
                        Containers.of(seen.containers().stream()
                                .map(one -> one.shifted(shift))
                                .toList()),
                        seen.waits().stream().map(time -> time + shift).toList(),
                        seen.spark());
    }

    /** Zero unless the two differ as zones do. */
    private static long between(long logged, long exact) {
        long shift = Math.round((double) (exact - logged) / QUARTER_HOUR) * QUARTER_HOUR;
        boolean fits = Math.abs(exact - logged - shift) <= LAG && Math.abs(shift) <= FURTHEST;
        return logged != UNKNOWN && exact != UNKNOWN && fits ? shift : 0;
    }
}
