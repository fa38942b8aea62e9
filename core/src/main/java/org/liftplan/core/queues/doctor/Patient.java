package org.liftplan.core.queues.doctor;

import java.util.List;
import org.liftplan.core.queues.config.QueueSpec;
import org.liftplan.core.queues.config.Resources;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.QueueJob;
import org.liftplan.core.queues.scheduler.Settled;

/** One starved queue, with all that its blockers are judged by. */
record Patient(QueueCase setup, Settled today, Dues dues, List<Fix> fixes, Settled.Leaf leaf, QueueSpec spec) {
    static Patient of(QueueCase setup, Settled today, Dues dues, List<Fix> fixes, String queue) {
        return new Patient(
                setup, today, dues, fixes, today.leaf(queue), setup.tree().get(queue));
    }

    String name() {
        return leaf.queue();
    }

    Resources share() {
        return dues.of(name());
    }

    /** Its applications that more room would help. */
    List<Settled.App> waiting() {
        return today.appsIn(name()).stream().filter(Gates::waitsForRoom).toList();
    }

    /** Where the container's size comes from, if not from the job. */
    String rounding() {
        for (QueueJob job : setup.jobs()) {
            QueueJob.Spark spark = job.spark();
            long asked = job.executor().memoryMib();
            if (job.queue().equals(name())
                    && spark != null
                    && asked < leaf.nextMib()
                    && setup.site().rounded(job.executor()).memoryMib() == leaf.nextMib()) {
                return " The executor asks for " + QueueWords.memory(asked - spark.overheadMib()) + " of heap and "
                        + QueueWords.memory(spark.overheadMib()) + " of overhead, and YARN rounds that "
                        + QueueWords.memory(asked) + " up in steps of "
                        + QueueWords.memory(setup.site().increment()) + ".";
            }
        }
        return "";
    }
}
