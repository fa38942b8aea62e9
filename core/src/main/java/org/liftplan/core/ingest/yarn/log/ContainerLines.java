package org.liftplan.core.ingest.yarn.log;

import static org.liftplan.core.workload.yarn.Application.UNKNOWN;

import org.jspecify.annotations.Nullable;
import org.liftplan.core.ingest.yarn.LineScanner;
import org.liftplan.core.support.Words;
import org.liftplan.core.workload.yarn.Application.Stage;
import org.liftplan.core.workload.yarn.Container;
import org.liftplan.core.workload.yarn.YarnCluster;

/** The lines of a log that start, end or preempt a container. */
final class ContainerLines {
    private static final String PREFIX = "container_";
    private static final String AUDITED = "=" + PREFIX;
    private static final String TRANSITION = " Container Transitioned from ";

    private final OpenLog log;
    private long untimed;

    ContainerLines(OpenLog log) {
        this.log = log;
    }

    /** Reads a line that has a container's id at {@code id}, and returns whether nothing else need read it. */
    boolean read(String line, int id) {
        int after = line.indexOf(' ', id);
        boolean transition = line.startsWith(TRANSITION, after);
        if (transition && !isEnding(line, after + TRANSITION.length())) {
            return true;
        }
        boolean starts = LineScanner.isBefore(line, id, "Assigned container ");
        boolean ends = transition || LineScanner.isBefore(line, id, "Released container ");
        boolean preempted = LineScanner.isBefore(line, id, "containerId=") && line.contains("AM container preempted");
        if (!starts && !ends && !preempted) {
            if (LineScanner.isBefore(line, id, "Preempting container ") && line.contains(" from queue: ")) {
                log.findings.cluster().rules.offer(log.stamps.of(line, id), YarnCluster.PreemptionRules.NEW);
            }
            return false;
        }
        ContainerId container = containerAt(line, id + PREFIX.length());
        if (container != null) {
            AppLogState appState = log.logged(line, container.keyFrom(), container.keyTo());
            long stamp = preempted ? UNKNOWN : timeOfContainer(line, id);
            boolean master = preempted && !line.contains("Non-AM");
            add(appState, container, line, starts ? stamp : UNKNOWN, ends ? stamp : UNKNOWN, master, preempted);
        }
        return true;
    }

    /** Reads the container of an audit line. Its id comes after {@code from}, and its time before {@code operation}. */
    void readAudited(AppLogState appState, String line, int from, int operation, boolean starts) {
        int label = line.indexOf(AUDITED, from);
        ContainerId container = containerAt(line, label < 0 ? line.length() : label + AUDITED.length());
        if (container != null) {
            long stamp = timeOfContainer(line, operation);
            add(appState, container, line, starts ? stamp : UNKNOWN, starts ? UNKNOWN : stamp, false, false);
        }
    }

    void finish() {
        if (untimed > 0) {
            log.findings.note(log.file + " has " + Words.count(untimed, "container line")
                    + " with no date and time that can be read, so those containers are missing from the timelines.");
        }
    }

    /** In Hadoop 3 this is a container's only end where the audit lines go to a file of their own. */
    private static boolean isEnding(String line, int from) {
        int to = line.indexOf(' ', from) + " to ".length();
        return (line.startsWith("COMPLETED", to)
                        || line.startsWith("RELEASED", to)
                        || line.startsWith("KILLED", to)
                        || line.startsWith("EXPIRED", to))
                && (line.startsWith("RUNNING", from)
                        || line.startsWith("ACQUIRED", from)
                        || line.startsWith("ALLOCATED", from));
    }

    private @Nullable ContainerId containerAt(String line, int from) {
        ContainerId container = ContainerId.at(line, from);
        if (container == null) {
            log.reject("The line's container id is cut short or malformed.");
        }
        return container;
    }

    private long timeOfContainer(String line, int message) {
        long stamp = log.stamps.of(line, message);
        untimed += stamp == UNKNOWN ? 1 : 0;
        return stamp;
    }

    private static void add(
            AppLogState appState,
            ContainerId id,
            String line,
            long start,
            long end,
            boolean master,
            boolean preempted) {
        int size = line.indexOf('<', id.end());
        long memory = size < 0 ? UNKNOWN : LineScanner.numberAfter(line, "memory:", size);
        long vcores = size < 0 ? UNKNOWN : LineScanner.numberAfter(line, "vCores:", size);
        boolean sized = (memory | vcores) >>> 31 == 0 && line.indexOf('>', size) > 0;
        appState.live = true;
        appState.reach(Stage.RUNNING);
        appState.containers.add(new Container(
                id.attempt(),
                id.number(),
                start,
                end,
                sized ? (int) memory : UNKNOWN,
                sized ? (int) vcores : UNKNOWN,
                master,
                preempted));
    }
}
