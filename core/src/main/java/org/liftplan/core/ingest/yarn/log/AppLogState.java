package org.liftplan.core.ingest.yarn.log;

import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.liftplan.core.workload.yarn.Application;
import org.liftplan.core.workload.yarn.Application.Source;
import org.liftplan.core.workload.yarn.Application.Stage;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.Containers;

/** What the lines of one log tell of one application. Its times are {@link Stamps}. */
final class AppLogState {
    /** Old schedulers report a reservation at every heartbeat of the node. */
    private static final long WAITS_APART_MILLIS = 5_000;

    final Containers.Joiner containers = new Containers.Joiner();
    final String id;
    String user = "";
    String queue = "";
    String outcome = "";
    Source source = Source.AUDIT_LINES;
    Stage stage = Stage.WAITING;
    long submitted = UNKNOWN;
    long ended = UNKNOWN;
    /** Whether the log was there from its submission on. */
    boolean fromStart;
    /** Whether it ran while the log was written, unlike one that a restarted ResourceManager only recalls. */
    boolean live;
    /** Whether its summary line already counts as this file's row for it. */
    boolean summarised;

    private final List<Long> waits = new ArrayList<>();

    AppLogState(String id) {
        this.id = id;
    }

    void submit(long stamp) {
        fromStart = true;
        submitted = submitted == UNKNOWN ? stamp : submitted;
    }

    void reach(Stage reached) {
        stage = reached.compareTo(stage) > 0 ? reached : stage;
    }

    void end(long stamp, String how) {
        stage = Stage.ENDED;
        ended = ended == UNKNOWN && (live || fromStart) ? stamp : ended;
        outcome = outcome.isEmpty() ? how : outcome;
    }

    void waitAt(long stamp) {
        if (stamp == UNKNOWN) {
            return;
        }

        if (waits.isEmpty() || Math.abs(Stamps.millis(stamp - waits.get(waits.size() - 1))) >= WAITS_APART_MILLIS) {
            waits.add(stamp);
        }
    }

    Application toApplication(LongUnaryOperator clock) {
        List<Container> timed = new ArrayList<>();
        int attempt = UNKNOWN;
        for (Container told : containers.joined()) {
            // A master is its attempt's first container, which is not number 1 if a reservation used that up.
            boolean master = told.attempt() != attempt && (fromStart || told.master() || (int) told.number() == 1);
            attempt = told.attempt();
            long start = clock.applyAsLong(told.startMillis());
            long end = clock.applyAsLong(told.endMillis());
            timed.add(new Container(
                    attempt, told.number(), start, end, told.memoryMib(), told.vcores(), master, told.preempted()));
        }
        return new Application(
                id,
                source,
                "",
                user,
                queue,
                "",
                stage,
                outcome,
                clock.applyAsLong(submitted),
                UNKNOWN,
                clock.applyAsLong(ended),
                null,
                UNKNOWN,
                Containers.of(timed),
                waits.stream().map(clock::applyAsLong).sorted().toList(),
                List.of());
    }

    boolean hasWallTimes() {
        return LongStream.concat(
                        LongStream.of(submitted, ended),
                        containers.joined().stream().mapToLong(told -> Math.max(told.startMillis(), told.endMillis())))
                .anyMatch(stamp -> stamp != UNKNOWN && !Stamps.isExact(stamp));
    }
}
