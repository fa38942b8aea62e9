package org.liftplan.core.workload;

import java.util.Arrays;
import java.util.List;
import org.liftplan.core.support.Notice;

/** The two kinds of work that a history can hold, with the words and groupings in which they differ. */
public enum WorkKind {
    RUNS("Slurm", "run", "allocated", Measure.CPU_SECONDS, Grouping.PARTITION),
    APPLICATIONS("YARN", "application", "booked", Measure.MEMORY_MIB_SECONDS, Grouping.QUEUE);

    private final String scheduler;
    private final String noun;
    private final String held;
    private final Measure size;
    private final Grouping queues;

    WorkKind(String scheduler, String noun, String held, Measure size, Grouping queues) {
        this.scheduler = scheduler;
        this.noun = noun;
        this.held = held;
        this.size = size;
        this.queues = queues;
    }

    /** The kinds of which a workload has any record. */
    public static List<WorkKind> in(Workload workload) {
        return Arrays.stream(values())
                .filter(kind -> kind == RUNS ? workload.hasRuns() : workload.hasApplications())
                .toList();
    }

    public String scheduler() {
        return scheduler;
    }

    /** What one piece of this work is called. */
    public String noun() {
        return noun;
    }

    /** The scheduler's word for resources that it set aside, whether or not they were used. */
    public String held() {
        return held;
    }

    /** The measure by which groups of this work are ranked. YARN's is memory, since its vcores are often wrong. */
    public Measure size() {
        return size;
    }

    /** The grouping by the scheduler's queues, under the name that it gives them. */
    public Grouping queues() {
        return queues;
    }

    /** What the files of this work lack. Those of the runs are the whole workload's. */
    public List<Notice> notices(Workload workload) {
        if (this == APPLICATIONS) {
            return YarnShortcomings.of(workload.yarn());
        }
        // A workload keeps its own notices, but they are those of both kinds.
        return workload.yarn().isEmpty() ? workload.notices() : Shortcomings.of(workload);
    }

    /** The measures of a plain total of this work. */
    public List<Measure> totals() {
        return this == RUNS
                ? List.of(Measure.CPU_SECONDS, Measure.GPU_SECONDS, Measure.NODE_SECONDS, Measure.MEMORY_MIB_SECONDS)
                : List.of(
                        Measure.VCORE_SECONDS,
                        Measure.MEMORY_MIB_SECONDS,
                        Measure.PREEMPTED_CONTAINERS,
                        Measure.MEASURED_CPU_MILLIS,
                        Measure.USED_CPU_MILLIS);
    }
}
