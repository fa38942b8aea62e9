package org.liftplan.core.queues.doctor;

import java.util.List;
import org.liftplan.core.queues.config.QueueSetting;
import org.liftplan.core.queues.config.QueueSpec;
import org.liftplan.core.queues.config.QueueTree;
import org.liftplan.core.queues.scheduler.QueueCase;
import org.liftplan.core.queues.scheduler.Settled;

/** What must be open before anything is preempted for an application. Both the findings and the remedies ask. */
final class Gates {
    private Gates() {}

    static boolean waitsForRoom(Settled.App app) {
        return app.waitsFor() == Settled.Wait.NO_ROOM
                || app.waitsFor() == Settled.Wait.VCORES
                || app.waitsFor() == Settled.Wait.RESERVED_NODE;
    }

    static boolean isTooEmpty(QueueCase setup, Settled today) {
        return (float) today.used().dominantShareOf(today.cluster())
                <= setup.site().utilizationThreshold();
    }

    /** A utilisation threshold that today's cluster is well above. */
    static String thresholdBelow(Settled today) {
        return QueueWords.plain(Math.max(0, Math.ceil(today.used().dominantShareOf(today.cluster()) * 10) - 2) / 10, 1);
    }

    /** The queues whose {@code allowPreemptionFrom} shields one of the holders. The old rules have no such setting. */
    static List<String> protectors(QueueCase setup, List<Settled.Leaf> holders) {
        QueueTree tree = setup.tree();
        return holders.stream()
                .filter(holder -> !setup.hasOldRules())
                .flatMap(holder -> tree.lineage(holder.queue()).stream().map(QueueSpec::name))
                .filter(queue -> !setup.allocations()
                        .declared(queue, QueueSetting.PREEMPTABLE)
                        .map(Boolean::valueOf)
                        .orElse(true))
                .distinct()
                .toList();
    }
}
